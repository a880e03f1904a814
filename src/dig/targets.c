/* A target is the nearest of its kind to the heart in a straight line, which
 * need not be the nearest to dig to, or be reachable at all. One that fails
 * is tried again by exponential back-off. */
#include "dig/targets.h"

#include <limits.h>

#include "dig/prospects.h"

enum {
    FIRST_REST = 200, /* frames */
    MOST_DOUBLINGS = 20,
    AWAITED_RETRIES = 2, /* a run does not wait for any after these */
    NEAREST_BLOCK = 4,   /* slabs from the heart, for a new room */
    FARTHEST_BLOCK = 12
};

/* Three by three of untouched earth, clear of other rooms. */
static bool is_block(const Map *map, Square middle, int keeper)
{
    EACH_SQUARE (offset, 5, 5) {
        Square at = {middle.x + offset.x - 2, middle.y + offset.y - 2};
        Slab slab = map_get(map, at);
        bool is_inside = square_distance(at, middle) < 2;
        bool is_untouched =
            slab.kind == SLAB_EARTH && !slab_is_marked(slab, keeper);
        if ((is_inside && !is_untouched) || slab.kind >= SLAB_FLOOR)
            return false;
    }
    return true;
}

static bool is_empty_floor(const Map *map, Square middle, int keeper)
{
    EACH_SQUARE (offset, 3, 3)
        if (!slab_same(map_get(map, (Square){middle.x + offset.x - 1,
                                             middle.y + offset.y - 1}),
                       slab_new(SLAB_FLOOR, keeper)))
            return false;
    return true;
}

static bool is_target(const World *world, int keeper, TaskKind kind, Square at)
{
    Slab slab = *map_slab(&world->map, at);
    int from_heart = square_distance(at, world->keepers[keeper].heart);

    if (kind == TASK_PASSAGE)
        return is_empty_floor(&world->map, at, keeper) ||
               (from_heart >= NEAREST_BLOCK && from_heart <= FARTHEST_BLOCK &&
                is_block(&world->map, at, keeper));
    return kind != TASK_ROUTE && task_kind_for(slab, keeper) == kind &&
           slab.owner != keeper && !slab_is_marked(slab, keeper);
}

static bool is_open_target(const World *world, int keeper, TaskKind kind,
                           Square at)
{
    Rest rest = world->keepers[keeper].rests[map_index(&world->map, at)];

    return is_target(world, keeper, kind, at) && rest.until <= world->frame &&
           !(rest.needs_bridgehead &&
             map_lacks_bridgehead(&world->map, rest.gap, keeper));
}

/* Empty floor comes before any earth. */
static Square find_block(const World *world, int keeper)
{
    Square best = NOWHERE;
    int nearest = INT_MAX;

    EACH_SQUARE (at, world->map.width, world->map.height) {
        int rank =
            square_distance2(at, world->keepers[keeper].heart) +
            (map_slab(&world->map, at)->kind == SLAB_FLOOR ? 0 : INT_MAX / 2);
        if (rank < nearest && is_open_target(world, keeper, TASK_PASSAGE, at)) {
            nearest = rank;
            best = at;
        }
    }
    return best;
}

Square targets_find(const World *world, int keeper, TaskKind kind)
{
    if (kind == TASK_PASSAGE)
        return find_block(world, keeper);
    LIST_EACH (const Square, at, world->keepers[keeper].prizes)
        if (is_open_target(world, keeper, kind, *at))
            return kind == TASK_GOLD ? *at : map_middle(&world->map, *at);
    return NOWHERE;
}

Square targets_nearest_room(const Map *map, int keeper, Square target)
{
    Square heart = map_heart(map, keeper);
    Square best = NOWHERE;
    Prospects prospects = prospects_new(map, keeper, heart);
    int nearest = INT_MAX;

    EACH_SQUARE (at, map->width, map->height) {
        Slab slab = *map_slab(map, at);
        if (slab.owner == keeper &&
            (heart.x < 0 || prospects_reach(&prospects, at)) &&
            (slab.kind == SLAB_ROOM || slab.kind == SLAB_HEART) &&
            square_distance2(at, target) < nearest) {
            nearest = square_distance2(at, target);
            best = at;
        }
    }
    prospects_free(&prospects);
    return nearest < INT_MAX ? map_middle(map, best) : NOWHERE;
}

/* The slabs that count as one target: a vein, a room or a block. */
static Squares whole_target(const Map *map, const Task *task)
{
    Slab slab = *map_slab(map, task->first_target);
    Squares region = {0};

    if (slab_is_treasure(slab) || slab.kind >= SLAB_ROOM)
        return map_region(map, task->first_target);
    EACH_SQUARE (offset, 5, 5) {
        Square at = {task->first_target.x + offset.x - 2,
                     task->first_target.y + offset.y - 2};
        if (map_contains(map, at) && map_slab(map, at)->kind == slab.kind)
            LIST_PUSH(region, at);
    }
    return region;
}

void targets_rest(World *world, const Task *task)
{
    Keeper *keeper = &world->keepers[task->request.keeper];
    bool failed = task->phase == PHASE_FAILED;
    /* A vein that is done has been marked, unless the flags forbade it. */
    bool lasting =
        task->kind != TASK_GOLD || !(task->request.flags & FLAG_GOLD);

    if (!map_contains(&world->map, task->first_target) ||
        task->kind == TASK_SIMULATE || task->kind == TASK_ROUTE ||
        (!failed && !lasting))
        return;
    Rest rest = {
        .until = INT_MAX,
        .failures =
            keeper->rests[map_index(&world->map, task->first_target)].failures};
    if (failed) {
        rest.until = world->frame +
                     (FIRST_REST << int_min(rest.failures, MOST_DOUBLINGS));
        rest.failures++;
    }
    if (task->failure == FAILURE_NO_BRIDGEHEAD) {
        rest.needs_bridgehead =
            rest.failures > 1 || keeper_knows_gap(keeper, task->wait.at);
        rest.gap = task->wait.at;
        if (!keeper_knows_gap(keeper, rest.gap))
            LIST_PUSH(keeper->gaps, rest.gap);
    }
    if (failed && rest.failures <= AWAITED_RETRIES && !rest.needs_bridgehead)
        keeper->last_retry = int_max(keeper->last_retry, rest.until);
    Squares region = whole_target(&world->map, task);
    LIST_EACH (const Square, at, region)
        keeper->rests[map_index(&world->map, *at)] = rest;
    free(region.items);
}
