/* What the steps of drawing a floor have in common. */
#include "raid/site.h"

enum { SMALLEST_HALL = 30 };

Site site_new(const Recipe *recipe, Planner planner, Rng *rng)
{
    Site site = {.floor = {.room = room_new(FLOOR_WIDTH, FLOOR_HEIGHT),
                           .depth = recipe->depth,
                           .stairs = {NOWHERE, NOWHERE},
                           .planner = planner,
                           .gap = USUAL_GAP,
                           .lure = NOWHERE},
                 .recipe = recipe,
                 .rng = rng};

    EACH_SQUARE (at, FLOOR_WIDTH, FLOOR_HEIGHT) {
        site_tile(&site, at)->terrain = EL_WALL;
        bitboard_put(&site.floor.rock, at, !site_is_inner(at));
    }
    return site;
}

static bool anywhere(const void *context, Square from, Square to)
{
    (void)context;
    (void)from;
    (void)to;
    return true;
}

static void measure_from_hall(Site *site)
{
    flood_free(&site->from_hall);
    site->from_hall = flood_from_all((FloodRules){{FLOOR_WIDTH, FLOOR_HEIGHT},
                                                  FLOOD_SIDES_AND_CORNERS,
                                                  anywhere,
                                                  NULL},
                                     site->hall);
}

Site site_clone(const Site *site)
{
    Site copy = {.floor = raid_floor_clone(&site->floor),
                 .recipe = site->recipe,
                 .rng = site->rng,
                 .hall = site->hall,
                 .pool = site->pool};

    LIST_UNSHARE(copy.hall);
    measure_from_hall(&copy);
    return copy;
}

void site_free(Site *site)
{
    raid_floor_free(&site->floor);
    LIST_FREE(site->hall);
    flood_free(&site->from_hall);
}

void site_measure_hall(Site *site)
{
    site->hall.count = 0;
    EACH_INNER_SQUARE (at)
        if (site_tile(site, at)->terrain == EL_FLOOR)
            LIST_PUSH(site->hall, at);
    measure_from_hall(site);
}

static bool is_floor(const void *site, Square from, Square to)
{
    (void)from;
    return site_tile(site, to)->terrain == EL_FLOOR;
}

bool site_hall_is_whole(const Site *site)
{
    Flood joined = flood_from(
        (FloodRules){{FLOOR_WIDTH, FLOOR_HEIGHT}, FLOOD_SIDES, is_floor, site},
        site->hall.items[0]);
    bool is_joined = joined.squares.count == site->hall.count;

    flood_free(&joined);
    return is_joined && site->hall.count >= SMALLEST_HALL;
}

bool site_is_near(const Site *site, Square at, int distance, Element terrain)
{
    EACH_SQUARE (offset, 2 * distance + 1, 2 * distance + 1) {
        Square near = {at.x + offset.x - distance, at.y + offset.y - distance};
        if (site_is_inner(near) && site_tile(site, near)->terrain == terrain)
            return true;
    }
    return false;
}

Square site_take_any(const Site *site, Squares *squares)
{
    if (!squares->count)
        return NOWHERE;
    int index = rng_below(site->rng, squares->count);
    Square taken = squares->items[index];

    LIST_REMOVE(*squares, index);
    return taken;
}

int chamber_distance(const Chamber *chamber, Square at)
{
    return pocket_distance(
        &(Pocket){.first = chamber->first, .last = chamber->last}, at);
}
