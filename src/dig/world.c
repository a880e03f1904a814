#include "dig/keeper.h"

static bool has_orders(const Dungeon *dungeon, int number)
{
    LIST_EACH (const NamedOrder, named, dungeon->orders)
        if (named->order.keeper == number)
            return true;
    return false;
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
        keeper->plays = (has_heart && owner_is_keeper(number)) ||
                        has_orders(dungeon, number);
        if (keeper->plays)
            keeper->rests = xcalloc(map_area(&world->map), sizeof(Rest));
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
            LIST_UNSHARE(task->traveller.plan);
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
        if (keeper->rests)
            keeper->rests =
                xmemdup(keeper->rests, sizeof(Rest) * map_area(&world->map));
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
    }
    free(world->imps.items);
    free(world->map.slabs);
    free(world);
}

void world_advance(World *world, DigEvents *events)
{
    int told = events->count;

    world->frame++;
    for (int number = 0; number < OWNER_COUNT; number++)
        if (world->keepers[number].plays)
            keeper_act(world, number, events);
    for (; told < events->count; told++)
        if (events->items[told].kind <= DIG_ROOM)
            world->changed_at = world->frame;
    imps_act(world);
}

bool world_is_finished(const World *world)
{
    for (int number = 0; number < OWNER_COUNT; number++)
        if (world->keepers[number].plays && !world->keepers[number].idle)
            return false;
    /* What is still to be dug may pay for a room, and is worth seeing. */
    LIST_EACH (const Imp, imp, world->imps) {
        if (imp->looked_at < world->changed_at || imp->job == JOB_DIG ||
            (imp->job == JOB_CLAIM &&
             !owner_is_keeper(map_slab(&world->map, imp->site)->owner)) ||
            (!imp->job && !imp->toil))
            return false;
    }
    return true;
}

static void toggle_rock(World *world, Square at)
{
    Slab *slab = map_slab(&world->map, at);

    if (slab->kind != SLAB_HEART)
        *slab = slab_new(slab->kind == SLAB_ROCK ? SLAB_EARTH : SLAB_ROCK,
                         OWNER_NEUTRAL);
    LIST_EACH (Imp, imp, world->imps) {
        if (square_equal(imp->at, at))
            *imp = (Imp){.at = world->keepers[imp->keeper].heart,
                         .keeper = imp->keeper};
    }
}

void world_meddle(World *world, Meddling meddling, DigEvents *events)
{
    Keeper *keeper = &world->keepers[meddling.keeper];
    Order order = order_new(TASK_ROUTE, meddling.keeper);

    if (!keeper->rests)
        keeper->rests = xcalloc(map_area(&world->map), sizeof(Rest));
    keeper->plays = true;
    keeper->idle = false;
    keeper->next_look = 0;
    switch (meddling.kind) {
    case MEDDLE_TARGET:
        order.to = meddling.at;
        keeper_insist(world, order, events);
        return;
    case MEDDLE_ROCK:
        toggle_rock(world, meddling.at);
        world->changed_at = world->frame + 1;
        return;
    case MEDDLE_PLANNER:
        keeper->setup.planner = planner_after(keeper->setup.planner);
        break;
    case MEDDLE_FLAGS:
        keeper->flags = keeper->flags ? keeper->flags - 1 : FLAGS_USUAL;
        break;
    }
    for (int i = 0; i < MOST_TASKS; i++)
        if (keeper->tasks[i].id)
            task_reconsider(world, &keeper->tasks[i]);
}
