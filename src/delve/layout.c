/* The keeper joins the chambers by wallhug. What it digs becomes floor, and the
 * rest wall. */
#include "delve/site.h"

#include "dig/generate.h"

enum { LONGEST_ROUTE = 70 };

static Square chamber_middle(const Plot *plot)
{
    return (Square){plot->chamber.x + plot->chamber_size.x / 2,
                    plot->chamber.y + plot->chamber_size.y / 2};
}

static void lay_chamber(Site *site, Plot *plot)
{
    Rng *rng = site->rng;

    if (!plot->has_lair) {
        plot->chamber_size.x = rng_between(rng, 3, 6);
        plot->chamber_size.y = rng_between(rng, 3, 5);
        plot->chamber.x =
            plot->corner.x + rng_below(rng, PLOT_WIDTH - plot->chamber_size.x);
        plot->chamber.y =
            plot->corner.y + rng_below(rng, PLOT_HEIGHT - plot->chamber_size.y);
    }
    EACH_SQUARE (in, plot->chamber_size.x, plot->chamber_size.y) {
        Square at = {plot->chamber.x + in.x, plot->chamber.y + in.y};
        *map_slab(&site->floor.site->map, at) =
            slab_new(plot == site->plots ? SLAB_FLOOR : SLAB_PATH, 0);
        room_tile(site->floor.room, at)->terrain = EL_FLOOR;
    }
}

static void lay_plots(Site *site)
{
    int across = int_min(2 + site->depth / 4, 4);
    int down = site->depth < 2 ? 1 : 2;
    int lairs = site->depth < FLOOR_FIRST_LAIR_DEPTH
                    ? 0
                    : int_min(1 + site->depth / 7, 3);
    Dungeon *dungeon = site->floor.site =
        dungeon_new(across * PLOT_WIDTH + 1, down * PLOT_HEIGHT + 2);
    Room *room = site->floor.room =
        room_new(dungeon->map.width, dungeon->map.height);

    EACH_SQUARE (at, room->width, room->height)
        room_tile(room, at)->terrain = EL_WALL;
    EACH_SQUARE (at, across, down) {
        int other = rng_below(site->rng, ++site->plot_count);
        site->plots[site->plot_count - 1] = site->plots[other];
        site->plots[other] =
            (Plot){.corner = {1 + at.x * PLOT_WIDTH, 1 + at.y * PLOT_HEIGHT}};
    }
    for (int i = 1; i <= lairs; i++) {
        LairKind kind = i == 1 ? site->lair : lair_pick(site->depth, site->rng);
        const char *rumour =
            lair_build(room, &dungeon->map, &site->plots[i],
                       site->plots[i].corner.y > 1, kind, site->rng);
        if (i == 1)
            text_add(&site->about, rumour);
    }
    for (int i = 0; i < site->plot_count; i++)
        lay_chamber(site, &site->plots[i]);
    room->start = chamber_middle(site->plots);
    *map_slab(&dungeon->map, room->start) = slab_new(SLAB_HEART, 0);
}

static void roughen(Site *site)
{
    Map *map = &site->floor.site->map;

    for (int i = 0; i < site->plot_count; i++) {
        Square from = generate_spot(map, site->rng, 2);
        generate_ridge(map, site->rng, SLAB_ROCK, from,
                       (Direction)(2 * rng_below(site->rng, 4)), 6);
    }
    for (int i = 0; i < site->style->puddles * site->plot_count / 4; i++) {
        Square middle = generate_spot(map, site->rng, 2);
        generate_blob(map, site->rng, site->style->liquid, middle,
                      rng_between(site->rng, 4, 12));
    }
    EACH_SQUARE (at, map->width, map->height)
        if (slab_is_liquid(*map_slab(map, at)))
            room_tile(site->floor.room, at)->terrain =
                map_slab(map, at)->kind == SLAB_WATER ? EL_WATER : EL_PIT;
}

static bool dig(Site *site, const Plot *from, const Plot *to)
{
    RouteSteps *steps = &site->floor.steps;
    int first = steps->count;
    /* Spelt out, so that no change to the usual values reaches Delve's floors.
     */
    static const Planner wallhug = {&wallhug_planner,
                                    .parameters = {[PARAMETER_ROUNDS] = 150,
                                                   [PARAMETER_HAND] = 1,
                                                   [PARAMETER_FIRST] = 1}};
    Route route =
        route_simulate(&site->floor.site->map, &wallhug, chamber_middle(from),
                       (RouteRequest){.flags = FLAG_DIG | FLAG_BRIDGE,
                                      .target = chamber_middle(to)},
                       steps);

    for (int i = first; i < steps->count; i++) {
        Tile *tile = room_tile(site->floor.room, steps->items[i].at);
        if (tile->terrain != EL_FLOOR)
            LIST_PUSH(site->passages, steps->items[i].at);
        tile->terrain = EL_FLOOR;
    }
    return route.result == RESULT_REACHED && route.steps <= LONGEST_ROUTE;
}

/* Each chamber is dug to from the nearest before it, and one more route makes
 * a loop to run round. */
static bool dig_passages(Site *site)
{
    for (const Plot *plot = site->plots + 1;
         plot < site->plots + site->plot_count; plot++) {
        const Plot *nearest = site->plots;
        for (const Plot *other = site->plots; other < plot; other++)
            if (square_distance2(chamber_middle(other), chamber_middle(plot)) <
                square_distance2(chamber_middle(nearest), chamber_middle(plot)))
                nearest = other;
        if (!dig(site, nearest, plot))
            return false;
    }
    return site->plot_count < 4 ||
           dig(site, &site->plots[site->plot_count - 1], site->plots);
}

static bool is_buried(const Site *site, Square at)
{
    for (Direction way = DIR_N; way <= DIR_NONE; way++) {
        Square next = square_step(at, way);
        if (!room_contains(site->floor.room, next) ||
            room_tile(site->floor.room, next)->terrain != EL_WALL)
            return false;
    }
    return map_slab(&site->floor.site->map, at)->kind == SLAB_EARTH;
}

/* In an alcove behind a green door, so that nobody leaves too soon. */
static bool add_stairs(Site *site)
{
    Room *room = site->floor.room;
    Square door = NOWHERE;
    Square stairs = room->start;

    EACH_SQUARE (at, room->width, room->height) {
        for (Direction way = DIR_N; way < DIR_NONE && is_buried(site, at);
             way += 2) {
            Square beside = square_step(at, way);
            Square beyond = square_step(beside, way);
            if (room_contains(room, beyond) &&
                room_tile(room, beyond)->terrain == EL_FLOOR &&
                square_distance2(at, room->start) >
                    square_distance2(stairs, room->start)) {
                stairs = at;
                door = beside;
            }
        }
    }
    if (door.x < 0)
        return false;
    room_tile(room, stairs)->terrain = EL_STAIRS;
    room_tile(room, door)->terrain = EL_GREEN_DOOR;
    return true;
}

bool site_dig(Site *site)
{
    lay_plots(site);
    roughen(site);
    return dig_passages(site) && add_stairs(site);
}
