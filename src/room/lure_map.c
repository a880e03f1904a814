/* The monster is walked once for each square, which costs one pathmap. */
#include "room/lure_map.h"

#include "room/settle.h"

bool lure_square_is_free(const Board *board, const State *state, Square at)
{
    return !(board->blocked[cell_at(at)] & BLOCKS_WALKERS) &&
           state_creature_at(state, at) < 0;
}

/* By their squares in turn, and then the one that has fewer. */
static int compare_haunts(const Squares *a, const Squares *b)
{
    for (int i = 0; i < a->count && i < b->count; i++) {
        int order = square_compare(&a->items[i], &b->items[i]);
        if (order)
            return order;
    }
    return a->count - b->count;
}

static int compare_zones(const void *left, const void *right)
{
    const Zone *a = left;
    const Zone *b = right;

    if (a->size != b->size)
        return b->size - a->size;
    return compare_haunts(&a->haunt, &b->haunt);
}

static int find_zone(const LureMap *map, const Squares *haunt)
{
    /* The squares just before are the likeliest to have led to the same. */
    for (int zone = map->zones.count - 1; zone >= 0; zone--)
        if (!compare_haunts(&map->zones.items[zone].haunt, haunt))
            return zone;
    return NO_ZONE;
}

/* Takes the haunt, and returns its zone. */
static int add_to_zone(LureMap *map, Squares haunt)
{
    int zone = find_zone(map, &haunt);

    if (zone == NO_ZONE) {
        zone = map->zones.count;
        LIST_PUSH(map->zones, (Zone){.haunt = haunt});
    } else {
        free(haunt.items);
    }
    map->zones.items[zone].size++;
    return zone;
}

static void sort_zones(LureMap *map)
{
    int count = map->zones.count;
    int16_t place[ROOM_MOST_SQUARES];

    if (!count)
        return;
    Zone *found = xmalloc(sizeof *found * count);
    memcpy(found, map->zones.items, sizeof *found * count);
    LIST_SORT(map->zones, compare_zones);
    for (int zone = 0; zone < count; zone++)
        place[zone] = (int16_t)find_zone(map, &found[zone].haunt);
    for (int i = 0; i < ROOM_MOST_SQUARES; i++)
        if (map->zone_at[i] != NO_ZONE)
            map->zone_at[i] = place[map->zone_at[i]];
    free(found);
}

LureMap *lure_map_new(Workspace *workspace, const State *state,
                      Creature monster, Rule rule, bool brained)
{
    const Room *room = workspace->board.room;
    LureMap *map = xcalloc(1, sizeof *map);

    for (int i = 0; i < ROOM_MOST_SQUARES; i++)
        map->zone_at[i] = NO_ZONE;
    EACH_SQUARE (at, room->width, room->height) {
        if (!lure_square_is_free(workspace_board(workspace, state), state, at))
            continue;
        Settling way = settle(workspace, state, monster, at, rule, brained);
        map->zone_at[room_index(room, at)] =
            (int16_t)add_to_zone(map, settling_haunt(&way));
        bitboard_put(&map->deadly, at,
                     settling_steps_to_strike(&way, &workspace->board,
                                              monster.kind, at) >= 0);
        free(way.path.items);
    }
    sort_zones(map);
    return map;
}

void lure_map_free(LureMap *map)
{
    if (!map)
        return;
    LIST_EACH (Zone, zone, map->zones)
        free(zone->haunt.items);
    free(map->zones.items);
    free(map);
}

char zone_letter(int zone)
{
    return (char)(zone < LETTERED_ZONES ? 'A' + zone : '*');
}
