/* Generate, check, try again: ridges are random walks and lakes are grown
 * from a seed slab. A dungeon is kept once wallhug can reach the rival and
 * has to hug a few walls on the way. Its other prizes may be out of reach. */
#include "dig/generate.h"

#include "dig/route.h"

enum { WIDTH = 52, HEIGHT = 34, FEWEST_HUGS = 2 };

static void paint(Map *map, Square at, SlabKind kind)
{
    if (map_get(map, at).kind == SLAB_EARTH)
        *map_slab(map, at) = slab_new(kind, OWNER_NEUTRAL);
}

Square generate_spot(const Map *map, Rng *rng, int margin)
{
    int x = rng_between(rng, margin, map->width - 1 - margin);
    return (Square){x, rng_between(rng, margin, map->height - 1 - margin)};
}

void generate_ridge(Map *map, Rng *rng, SlabKind kind, Square from,
                    Direction way, int length)
{
    for (int i = 0; i < length; i++) {
        int bend = rng_percent(rng, 50) ? 2 : -2;
        paint(map, from, kind);
        if (rng_percent(rng, 8))
            way = direction_turn(way, bend);
        from = square_step(
            from, rng_percent(rng, 22) ? direction_turn(way, bend) : way);
    }
}

void generate_blob(Map *map, Rng *rng, SlabKind kind, Square middle, int size)
{
    Squares blob = {0};

    LIST_PUSH(blob, middle);
    paint(map, middle, kind);
    for (int tries = 0; tries < 20 * size && blob.count < size; tries++) {
        Square from = blob.items[rng_below(rng, blob.count)];
        Square to = square_step(from, (Direction)(2 * rng_below(rng, 4)));
        if (map_get(map, to).kind == SLAB_EARTH) {
            paint(map, to, kind);
            LIST_PUSH(blob, to);
        }
    }
    free(blob.items);
}

static void stamp(Map *map, Square middle, int radius, Slab slab)
{
    EACH_SQUARE (offset, 2 * radius + 1, 2 * radius + 1)
        *map_slab(map, (Square){middle.x + offset.x - radius,
                                middle.y + offset.y - radius}) = slab;
}

static Square found_keep(Map *map, Rng *rng, int keeper)
{
    int x = rng_between(rng, 5, 8);
    int y = rng_between(rng, 6, HEIGHT - 7);
    Square heart = {keeper ? WIDTH - 1 - x : x, y};

    stamp(map, heart, 3, slab_new(SLAB_EARTH, OWNER_NEUTRAL));
    stamp(map, heart, 1, slab_new(SLAB_FLOOR, keeper));
    stamp(map, heart, 0, slab_new(SLAB_HEART, keeper));
    return heart;
}

static void scatter(Map *map, Rng *rng, SlabKind kind, int count, int smallest,
                    int largest)
{
    while (count-- > 0) {
        Square middle = generate_spot(map, rng, 2);
        generate_blob(map, rng, kind, middle,
                      rng_between(rng, smallest, largest));
    }
}

static void shape_land(Map *map, Rng *rng)
{
    for (int ridges = rng_between(rng, 9, 13); ridges; ridges--) {
        Square from = generate_spot(map, rng, 4);
        Direction way =
            (Direction)(rng_percent(rng, 70) ? 4 * rng_below(rng, 2)
                                             : 2 + 4 * rng_below(rng, 2));
        generate_ridge(map, rng, SLAB_ROCK, from, way,
                       rng_between(rng, 10, 24));
    }
    scatter(map, rng, SLAB_ROCK, 5, 6, 16);
    scatter(map, rng, SLAB_WATER, rng_between(rng, 2, 3), 20, 50);
    scatter(map, rng, SLAB_LAVA, rng_between(rng, 1, 2), 14, 36);
    scatter(map, rng, SLAB_GOLD, rng_between(rng, 6, 8), 4, 9);
    scatter(map, rng, SLAB_GEMS, 1, 1, 2);
    for (int prizes = 0; prizes < 5; prizes++) {
        Square at = generate_spot(map, rng, 3);
        at.x = 13 + at.x * (WIDTH - 26) / WIDTH;
        stamp(map, at, 1,
              slab_new(prizes < 3 ? SLAB_PATH : SLAB_ROOM, OWNER_NEUTRAL));
        if (prizes < 3)
            stamp(map, at, 0, slab_new(SLAB_ENTRANCE, OWNER_NEUTRAL));
    }
}

static bool is_worth_watching(const Map *map, Square home, Square rival)
{
    RouteSteps steps = {0};
    Planner wallhug = planner_usual(&wallhug_planner);
    Route route = route_simulate(
        map, &wallhug, home,
        (RouteRequest){.flags = FLAG_DIG | FLAG_BRIDGE, .target = rival},
        &steps);
    int hugs = 0;

    LIST_EACH (const RouteStep, step, steps)
        if (step->robot_round >= 0)
            hugs++;
    free(steps.items);
    return route.result == RESULT_REACHED && hugs >= FEWEST_HUGS &&
           route.steps < 4 * WIDTH;
}

Dungeon *dungeon_generate(uint64_t seed)
{
    Rng rng = {seed};

    for (;;) {
        Dungeon *dungeon = dungeon_new(WIDTH, HEIGHT);
        shape_land(&dungeon->map, &rng);
        Square home = found_keep(&dungeon->map, &rng, 0);
        Square rival = found_keep(&dungeon->map, &rng, 1);
        if (is_worth_watching(&dungeon->map, home, rival)) {
            dungeon->name = xformat("Dungeon %llu", (unsigned long long)seed);
            dungeon->keepers[0].imps = 6;
            return dungeon;
        }
        dungeon_free(dungeon);
    }
}
