/* What moves in once a floor is dug: obstacles, orbs and monsters. */
#include "delve/site.h"

enum { SAFE_DISTANCE = 5 };

/* A free square of a chamber, or NOWHERE. */
static Square find_lodging(Site *site, const Plot *plot, int from_start)
{
    const Room *room = site->floor.room;

    for (int tries = 0; tries < 20; tries++) {
        int x = rng_below(site->rng, plot->chamber_size.x);
        int y = rng_below(site->rng, plot->chamber_size.y);
        Square at = {plot->chamber.x + x, plot->chamber.y + y};
        if (!room_tile(room, at)->item && room_creature_at(room, at) < 0 &&
            square_distance(at, room->start) >= from_start)
            return at;
    }
    return NOWHERE;
}

static void add_litter(Site *site)
{
    Room *room = site->floor.room;
    Element litter = site->style->litter;

    for (int i = 0; litter && site->passages.count &&
                    i < (litter == EL_YELLOW_DOOR ? 2 : site->plot_count);
         i++) {
        Square at =
            site->passages.items[rng_below(site->rng, site->passages.count)];
        Square orb = litter == EL_YELLOW_DOOR
                         ? find_lodging(site, &site->plots[i], 2)
                         : NOWHERE;
        if (litter == EL_YELLOW_DOOR && orb.x < 0)
            continue;
        room_tile(room, at)->terrain = litter;
        if (orb.x >= 0) {
            room_tile(room, orb)->item = EL_ORB;
            LIST_PUSH(room->wires, (Wire){orb, VERB_OPEN, at});
        }
    }
}

static void lodge(Site *site, const Plot *plot, Element kind)
{
    Square at = find_lodging(site, plot, SAFE_DISTANCE);
    Direction facing =
        kind == EL_EYE ? (Direction)rng_below(site->rng, 8) : DIR_S;

    if (at.x >= 0)
        room_add_creature(site->floor.room, at, kind, facing);
}

static int by_reading_order(const void *a, const void *b)
{
    return ((const Creature *)a)->cell - ((const Creature *)b)->cell;
}

static void add_monsters(Site *site, int count)
{
    Room *room = site->floor.room;
    Element favourite = site->style->favourite;
    int favourites = favourite == EL_QUEEN || favourite == EL_GOBLIN
                         ? 1 + site->depth / 12
                         : count / 2;

    if (site->plots[1].has_lair)
        lodge(site, &site->plots[1], EL_BRAIN);
    for (int i = 0; i < count; i++) {
        const Plot *plot =
            &site->plots[rng_between(site->rng, 1, site->plot_count - 1)];
        Element kind = EL_ROACH;
        if (i < int_min(favourites, favourite == EL_EYE ? 12 : 3))
            kind = favourite;
        else if (site->depth > 4 && rng_percent(site->rng, 20))
            kind = EL_EYE;
        lodge(site, plot, kind);
    }
    LIST_SORT(room->creatures, by_reading_order);
}

void site_populate(Site *site, int monsters)
{
    add_litter(site);
    add_monsters(site, monsters);
}
