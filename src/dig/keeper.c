/* Which tasks a keeper runs, by a fixed list of priorities, and whose turn
 * it is at the map action, round robin. It has no plan beyond that, and
 * takes no notice of its rivals. */
#include "dig/keeper.h"
#include "dig/targets.h"
#include "dig/task_advance.h"
#include "dig/task_begin.h"

enum {
    POOR = 2000,              /* with less gold, mining comes first */
    MOST_NEW_ROOMS = 4,       /* or gems would keep a run going for ever */
    FRAMES_BETWEEN_LOOKS = 16 /* after finding nothing: a look scans the map */
};

/* Moves a task that has ended to the list of those remembered. */
static void retire(World *world, Keeper *keeper, Task *task)
{
    if (!task->id || !task_has_ended(task))
        return;
    targets_rest(world, task);
    task_free(&keeper->ended[REMEMBERED_TASKS - 1]);
    memmove(keeper->ended + 1, keeper->ended,
            sizeof(Task) * (REMEMBERED_TASKS - 1));
    keeper->ended[0] = *task;
    *task = (Task){0};
    keeper->next_look = 0;
}

static Task *free_place(Keeper *keeper)
{
    for (int i = 0; i < MOST_TASKS; i++)
        if (!keeper->tasks[i].id)
            return &keeper->tasks[i];
    return NULL;
}

static bool is_running(const Keeper *keeper, TaskKind kind)
{
    for (int i = 0; i < MOST_TASKS; i++)
        if (keeper->tasks[i].id && keeper->tasks[i].kind == kind)
            return true;
    return false;
}

static void begin(World *world, Task *task, Order order, bool ordered,
                  DigEvents *events)
{
    Keeper *keeper = &world->keepers[order.keeper];

    assert(task && !task->id);
    task_begin(world, task, order, events);
    task->ordered = ordered;
    if (order.kind == TASK_PASSAGE && !task_has_ended(task))
        keeper->rooms_begun++;
    keeper->idle = false;
    retire(world, keeper, task);
}

/* Orders run one at a time. Returns whether one still has the keeper. */
static bool obey(World *world, int number, DigEvents *events)
{
    Keeper *keeper = &world->keepers[number];

    for (int i = 0; i < MOST_TASKS; i++)
        if (keeper->tasks[i].ordered)
            return true;
    while (keeper->next_order < world->dungeon->orders.count) {
        Order order = world->dungeon->orders.items[keeper->next_order].order;
        keeper->next_order++;
        if (order.keeper == number) {
            begin(world, free_place(keeper), order, true, events);
            return true;
        }
    }
    return false;
}

static bool pick_task(World *world, int number, DigEvents *events)
{
    Keeper *keeper = &world->keepers[number];

    const struct {
        TaskKind kind;
        bool wanted;
    } wishes[] = {
        {TASK_GOLD, keeper->gold < POOR},
        {TASK_ENTRANCE, true},
        {TASK_NEUTRAL, true},
        {TASK_PASSAGE, keeper->gold >= ROOM_SLABS * ROOM_SLAB_PRICE &&
                           keeper->rooms_begun < MOST_NEW_ROOMS},
        {TASK_ATTACK, true},
        {TASK_GOLD, keeper->gold >= POOR},
    };

    if (world->dungeon->lesson.point ||
        !map_contains(&world->map, keeper->heart))
        return false;
    for (int i = 0; i < COUNT_OF(wishes); i++) {
        Order order = order_new(wishes[i].kind, number);
        if (!wishes[i].wanted || is_running(keeper, order.kind))
            continue;
        order.to = targets_find(world, number, order.kind);
        if (map_contains(&world->map, order.to)) {
            begin(world, free_place(keeper), order, false, events);
            return true;
        }
    }
    return false;
}

static void find_work(World *world, int number, DigEvents *events)
{
    Keeper *keeper = &world->keepers[number];

    if (obey(world, number, events) || !free_place(keeper) ||
        world->frame < keeper->next_look || pick_task(world, number, events))
        return;
    keeper->next_look = world->frame + FRAMES_BETWEEN_LOOKS;
    keeper->idle =
        world->frame >= keeper->last_retry || world->dungeon->lesson.point;
    for (int i = 0; i < MOST_TASKS; i++)
        if (keeper->tasks[i].id)
            keeper->idle = false;
}

void keeper_act(World *world, int number, DigEvents *events)
{
    Keeper *keeper = &world->keepers[number];

    find_work(world, number, events);
    for (int tries = 0; tries < MOST_TASKS; tries++) {
        Task *task = &keeper->tasks[keeper->next_to_act];
        keeper->next_to_act = (keeper->next_to_act + 1) % MOST_TASKS;
        bool acted = task->id && task_advance(world, task, events);
        retire(world, keeper, task);
        if (acted)
            return;
    }
}

void keeper_insist(World *world, Order order, DigEvents *events)
{
    Keeper *keeper = &world->keepers[order.keeper];

    for (int i = 0; i < MOST_TASKS; i++) {
        Task *task = &keeper->tasks[i];
        if (task->ordered || (i == MOST_TASKS - 1 && !free_place(keeper))) {
            task_end(task, events, FAILURE_ABANDONED);
            retire(world, keeper, task);
        }
    }
    begin(world, free_place(keeper), order, true, events);
}
