/* The largest zones get letters first. One whose haunt overlaps a lure's joins
 * that lure, so that no square needs two letters, but only while the lure still
 * names one spot. Along a shore, overlaps would chain all the zones into one.
 */
#include "room/lure_guide.h"

#include "room/reach.h"

/* The last of each is for the stands that are left when the rest are used. */
static const char capitals[] = "ACDFHJLMPVYZ+", smalls[] = "acdfhjknquvy-";

enum { LETTER_COUNT = sizeof capitals - 2, WIDEST_SPOT = 3 };

Range range_of(const Board *board, Square beethro)
{
    Range range;

    reach_by_foot(board, beethro, REACH_AS_IT_STANDS, &range.walkable);
    range.struck = reach_by_sword(board->room, &range.walkable);
    return range;
}

Exposure exposure_of(const Range *range, const Squares *haunt)
{
    int struck = 0;

    LIST_EACH (const Square, at, *haunt)
        if (bitboard_has(&range->struck, *at))
            struck++;
    if (struck == haunt->count)
        return EXPOSED_ALWAYS;
    return struck ? EXPOSED_AT_TIMES : EXPOSED_NEVER;
}

static void unite(Squares *squares, const Squares *more)
{
    LIST_EACH (const Square, at, *more)
        if (!squares_include(*squares, *at))
            LIST_PUSH(*squares, *at);
    LIST_SORT(*squares, square_compare);
}

/* With only the stands that are `allowed`, or all if that is NULL. */
static Lures lures_of_zones(const LureMap *map, const Room *room,
                            const Range *range, const Bitboard *allowed)
{
    Lures lures = {0};

    for (int zone = 0; zone < map->zones.count; zone++) {
        const Squares *haunt = &map->zones.items[zone].haunt;
        Lure lure = {.letter = zone_letter(zone),
                     .exposure = exposure_of(range, haunt)};
        unite(&lure.haunt, haunt);
        EACH_SQUARE (at, room->width, room->height)
            if (map->zone_at[room_index(room, at)] == zone &&
                (!allowed || bitboard_has(allowed, at)))
                LIST_PUSH(lure.stands, at);
        LIST_PUSH(lures, lure);
    }
    return lures;
}

Lures lures_all(const LureMap *map, const Room *room, const Range *range)
{
    return lures_of_zones(map, room, range, NULL);
}

static Exposure best_exposure(const Lures *lures)
{
    Exposure best = EXPOSED_AT_TIMES;

    LIST_EACH (const Lure, lure, *lures)
        if (lure->stands.count && lure->exposure > best)
            best = lure->exposure;
    return best;
}

static int count_shared(const Squares *a, const Squares *b)
{
    int shared = 0;

    LIST_EACH (const Square, at, *a)
        if (squares_include(*b, *at))
            shared++;
    return shared;
}

/* The lure that a zone is to be part of, which may be a new one, or NULL. */
static Lure *find_place(Lures *lures, const Lure *zone, const char *letters)
{
    Lure *place = NULL;

    LIST_EACH (Lure, lure, *lures) {
        int shared = count_shared(&lure->haunt, &zone->haunt);
        if (!shared)
            continue;
        if (place ||
            lure->haunt.count + zone->haunt.count - shared > WIDEST_SPOT)
            return NULL;
        place = lure;
    }
    if (place || lures->count == LETTER_COUNT)
        return place;
    Lure fresh = {.letter = letters[lures->count], .exposure = zone->exposure};
    LIST_PUSH(*lures, fresh);
    return &lures->items[lures->count - 1];
}

/* Of the zones that have stands, and are exposed at least so much. */
static Lures give_letters(const Lures *zones, Exposure least,
                          const char *letters)
{
    Lure rest = {.letter = letters[LETTER_COUNT], .exposure = least};
    Lures lures = {0};

    LIST_EACH (const Lure, zone, *zones) {
        if (!zone->stands.count || zone->exposure < least)
            continue;
        Lure *lure = find_place(&lures, zone, letters);
        if (!lure) {
            unite(&rest.stands, &zone->stands);
            continue;
        }
        lure->varies = lure->stands.count > 0;
        unite(&lure->stands, &zone->stands);
        unite(&lure->haunt, &zone->haunt);
    }
    if (rest.stands.count)
        LIST_PUSH(lures, rest);
    return lures;
}

Lures lures_best(const LureMap *map, const Room *room, const Range *range)
{
    Lures zones = lures_of_zones(map, room, range, &range->walkable);
    Lures lures = give_letters(&zones, best_exposure(&zones), capitals);

    lures_free(&zones);
    return lures;
}

Lures lures_besides(const Lures *best, const LureMap *map, const Room *room,
                    const Range *range)
{
    Bitboard left = range->walkable;

    LIST_EACH (const Lure, lure, *best)
        LIST_EACH (const Square, at, lure->stands)
            bitboard_put(&left, *at, false);

    Lures zones = lures_of_zones(map, room, range, &left);
    Lures lures = give_letters(&zones, EXPOSED_NEVER, smalls);
    lures_free(&zones);
    return lures;
}

void lures_free(Lures *lures)
{
    LIST_EACH (Lure, lure, *lures) {
        free(lure->stands.items);
        free(lure->haunt.items);
    }
    LIST_FREE(*lures);
}
