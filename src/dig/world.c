/* Making, copying and freeing a world. A keeper plays if it has a heart or
 * orders, and has imps only if it has a heart. */
#include "dig/world.h"

static bool has_orders(const Dungeon *dungeon, int number)
{
    LIST_EACH (const NamedOrder, named, dungeon->orders)
        if (named->order.keeper == number)
            return true;
    return false;
}

typedef struct {
    int distance;
    Square at;
} Prize;

static int nearest_first(const void *first, const void *second)
{
    const Prize *a = first, *b = second;

    if (a->distance != b->distance)
        return a->distance - b->distance;
    if (a->at.y != b->at.y)
        return a->at.y - b->at.y;
    return a->at.x - b->at.x;
}

void world_enlist(World *world, Keeper *keeper)
{
    LIST(Prize) prizes = {0};

    if (keeper->plays)
        return;
    keeper->plays = true;
    keeper->rests = xcalloc(map_area(&world->map), sizeof(Rest));
    EACH_SQUARE (at, world->map.width, world->map.height) {
        Slab slab = *map_slab(&world->map, at);
        if (slab_is_treasure(slab) || slab.kind == SLAB_ENTRANCE ||
            slab.kind == SLAB_HEART || slab.kind == SLAB_ROOM)
            LIST_PUSH(prizes, (Prize){square_distance2(at, keeper->heart), at});
    }
    LIST_SORT(prizes, nearest_first);
    LIST_EACH (const Prize, prize, prizes)
        LIST_PUSH(keeper->prizes, prize->at);
    free(prizes.items);
}

World *world_new(const Dungeon *dungeon)
{
    World *world = xcalloc(1, sizeof *world);

    world->dungeon = dungeon;
    world->map = map_clone(&dungeon->map);
    for (int number = 0; number < OWNER_COUNT; number++) {
        Keeper *keeper = &world->keepers[number];
        *keeper = (Keeper){.setup = dungeon->keepers[number],
                           .flags = FLAGS_USUAL,
                           .heart = map_heart(&world->map, number),
                           .gold = dungeon->keepers[number].gold};
        bool has_heart = map_contains(&world->map, keeper->heart);
        if ((has_heart && owner_is_keeper(number)) ||
            has_orders(dungeon, number))
            world_enlist(world, keeper);
        for (int i = 0; keeper->plays && has_heart && i < keeper->setup.imps;
             i++)
            LIST_PUSH(world->imps,
                      (Imp){.at = keeper->heart, .keeper = number});
    }
    return world;
}

static void unshare_tasks(Task *tasks, int count)
{
    for (Task *task = tasks; task < tasks + count; task++) {
        if (task->id) {
            LIST_UNSHARE(task->trail);
            LIST_UNSHARE(task->dry_run);
            traveller_unshare(&task->traveller);
        }
    }
}

World *world_clone(const World *world)
{
    World *copy = xmemdup(world, sizeof *world);

    copy->map = map_clone(&world->map);
    LIST_UNSHARE(copy->imps);
    for (Keeper *keeper = copy->keepers; keeper < copy->keepers + OWNER_COUNT;
         keeper++) {
        LIST_UNSHARE(keeper->gaps);
        if (keeper->rests)
            keeper->rests =
                xmemdup(keeper->rests, sizeof(Rest) * map_area(&world->map));
        if (keeper->notes)
            keeper->notes = xmemdup(keeper->notes, map_area(&world->map));
        LIST_UNSHARE(keeper->sites);
        LIST_UNSHARE(keeper->prizes);
        unshare_tasks(keeper->tasks, MOST_TASKS);
        unshare_tasks(keeper->ended, REMEMBERED_TASKS);
    }
    return copy;
}

void world_free(World *world)
{
    if (!world)
        return;
    for (Keeper *keeper = world->keepers; keeper < world->keepers + OWNER_COUNT;
         keeper++) {
        for (int i = 0; i < MOST_TASKS; i++)
            task_free(&keeper->tasks[i]);
        for (int i = 0; i < REMEMBERED_TASKS; i++)
            task_free(&keeper->ended[i]);
        free(keeper->rests);
        free(keeper->gaps.items);
        free(keeper->prizes.items);
        free(keeper->sites.items);
        free(keeper->notes);
    }
    free(world->imps.items);
    free(world->map.slabs);
    free(world);
}

const Task *keeper_task(const Keeper *keeper, int id)
{
    for (int i = 0; id && i < MOST_TASKS + REMEMBERED_TASKS; i++) {
        const Task *task =
            i < MOST_TASKS ? &keeper->tasks[i] : &keeper->ended[i - MOST_TASKS];
        if (task->id == id)
            return task;
    }
    return NULL;
}

bool keeper_knows_gap(const Keeper *keeper, Square at)
{
    return squares_include(keeper->gaps, at);
}
