/* Fills in what an order leaves open, and tries the route in a dry run
 * before any slab is marked. The map may change afterwards, so a task that
 * begins may still fail. */
#include "dig/task_begin.h"

#include "dig/prospects.h"
#include "dig/route.h"
#include "dig/targets.h"
#include "dig/waiting.h"

/* Enough of a failed route to see it circle. */
enum { LONGEST_GHOST_TRAIL = 600 };

/* The watcher's choice comes first, then the order's, then the task's own. */
static Flags flags_for(const Keeper *keeper, TaskKind kind, Flags ordered)
{
    Flags flags = keeper->flags;

    if (flags == FLAGS_USUAL)
        flags = ordered;
    if (flags == FLAGS_USUAL)
        flags = task_usual_flags(kind, &keeper->setup);
    return keeper->setup.bridges ? flags : flags & ~FLAG_BRIDGE;
}

static Result dry_run(const Map *map, Task *task, RouteSteps *steps)
{
    Route route = route_go_on(map, &task->traveller, task->request, steps);

    if (route.result != RESULT_REACHED && !(task->request.flags & FLAG_GOLD)) {
        task->request.flags |= FLAG_GOLD;
        steps->count = 0;
        route = route_go_on(map, &task->traveller, task->request, steps);
    }
    task->dry_steps = route.steps;
    return route.result;
}

/* What would keep the task from its reward, were all those steps dug and
 * bridged. */
static Failure foresee(const World *world, const Task *task,
                       const RouteSteps *steps)
{
    int keeper = task->request.keeper;
    Square heart = world->keepers[keeper].heart;
    Map map = map_clone(&world->map);
    Prospects now = prospects_in(world, &world->map, keeper);
    int64_t funds = waiting_funds(world, task, &now);

    for (int i = 0; i < steps->count && funds >= 0; i++) {
        Slab *slab = map_slab(&map, steps->items[i].at);
        if (steps->items[i].verdict.action == SLAB_ACTION_BRIDGE) {
            funds -= BRIDGE_PRICE;
            *slab = slab_new(SLAB_PATH, OWNER_NEUTRAL);
        } else if (steps->items[i].verdict.action == SLAB_ACTION_DIG) {
            if (slab->kind == SLAB_GOLD)
                funds += GOLD_PAY;
            slab_mark(slab, keeper);
        }
    }
    Prospects then = prospects_in(world, &map, keeper);
    Square end = steps->items[steps->count - 1].at;
    Failure failure = FAILURE_NONE;
    if (funds < 0 && task->kind != TASK_ROUTE)
        failure = FAILURE_NO_GOLD;
    else if (heart.x >= 0 && !prospects_reward(&then, task->kind, end))
        failure = prospects_reach(&then, end) ? FAILURE_CANNOT_CLAIM
                                              : FAILURE_OUT_OF_REACH;
    prospects_free(&then);
    prospects_free(&now);
    free(map.slabs);
    return failure;
}

/* A dry run, again through gold if need be. The trail of one that goes nowhere
 * is kept, so that a watcher can see why. */
static Failure simulate(const World *world, Task *task)
{
    RouteSteps steps = {0};
    Result result = dry_run(&world->map, task, &steps);
    Failure failure = FAILURE_NONE;

    if (result != RESULT_REACHED)
        failure = failure_of(result);
    else if (task->kind != TASK_SIMULATE)
        failure = foresee(world, task, &steps);
    for (int i = 0; i < steps.count; i++) {
        if (!failure && task->kind != TASK_SIMULATE)
            LIST_PUSH(task->dry_run, steps.items[i].at);
        else if (i < LONGEST_GHOST_TRAIL)
            LIST_PUSH(task->trail,
                      (Track){steps.items[i].at, steps.items[i].how,
                              i + 1 < steps.count &&
                                  steps.items[i + 1].robot_round >= 0});
    }
    free(steps.items);
    return failure;
}

static Arrival arrival_for(TaskKind kind)
{
    if (kind == TASK_ENTRANCE)
        return ARRIVE_IN_ITS_REGION;
    return kind == TASK_ATTACK ? ARRIVE_BY_ITS_OWNERS_LAND : ARRIVE_ON_TARGET;
}

void task_begin(World *world, Task *task, Order order, DigEvents *events)
{
    const Keeper *keeper = &world->keepers[order.keeper];
    const Map *map = &world->map;
    Square to = map_contains(map, order.to)
                    ? order.to
                    : targets_find(world, order.keeper, order.kind);
    Square from = map_contains(map, order.from)
                      ? order.from
                      : targets_nearest_room(map, order.keeper, to);

    *task = (Task){.id = ++world->tasks_begun,
                   .kind = order.kind,
                   .request = {order.keeper,
                               flags_for(keeper, order.kind, order.flags), to,
                               arrival_for(order.kind)},
                   .ordered_flags = order.flags,
                   .first_target = to,
                   .began = world->frame};
    if (!map_contains(map, to))
        task->first_target =
            map_contains(map, keeper->heart) ? keeper->heart : (Square){0, 0};
    task_set_out(task, map,
                 order.planner.type ? order.planner : keeper->setup.planner,
                 from, to);
    task_announce(task, events, DIG_START, task->first_target);
    if (!map_contains(map, to) || !map_contains(map, from)) {
        task_end(task, events,
                 map_contains(map, to) ? FAILURE_NO_ROOM : FAILURE_NO_TARGET);
        return;
    }
    Failure failure = simulate(world, task);
    if (failure || order.kind == TASK_SIMULATE)
        task_end(task, events, failure);
}

void task_reconsider(World *world, Task *task)
{
    const Keeper *keeper = &world->keepers[task->request.keeper];
    Slab under = *map_slab(&world->map, task->traveller.at);

    if (task->phase > PHASE_AWAITING_CLAIM)
        return;
    task->request.flags =
        flags_for(keeper, task->kind, task->ordered_flags) |
        (keeper->flags == FLAGS_USUAL ? task->request.flags & FLAG_GOLD : 0);
    task_set_out(task, &world->map, keeper->setup.planner,
                 slab_is_liquid(under) ? task->traveller.before
                                       : task_foothold(&world->map, task),
                 task->request.target);
}
