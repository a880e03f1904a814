/* Fills in what an order leaves open, and tries the route in a dry run
 * before any slab is marked. The map may change afterwards, so a task that
 * begins may still fail. */
#include "dig/task_begin.h"

#include "dig/route.h"
#include "dig/targets.h"

/* Enough of a failed route to see it circle. */
enum { LONGEST_GHOST_TRAIL = 600 };

/* The watcher's choice comes first, then the order's, then the task's own. */
static Flags flags_for(const Keeper *keeper, TaskKind kind, Flags ordered)
{
    Flags flags = keeper->flags != FLAGS_USUAL ? keeper->flags
                  : ordered != FLAGS_USUAL     ? ordered
                  : kind == TASK_GOLD          ? FLAGS_ALL
                                               : FLAG_DIG | FLAG_BRIDGE;
    return keeper->setup.bridges ? flags : flags & ~FLAG_BRIDGE;
}

/* A dry run, again through gold if need be. The trail of one that goes nowhere
 * is kept, so that a watcher can see why. */
static Result simulate(const Map *map, Task *task)
{
    const Traveller *traveller = &task->traveller;
    RouteSteps steps = {0};
    Result result = route_simulate(map, traveller->planner, traveller->at,
                                   task->request, &steps)
                        .result;

    if (result != RESULT_REACHED && !(task->request.flags & FLAG_GOLD)) {
        task->request.flags |= FLAG_GOLD;
        steps.count = 0;
        result = route_simulate(map, traveller->planner, traveller->at,
                                task->request, &steps)
                     .result;
    }
    for (int i = 0; (result != RESULT_REACHED || task->kind == TASK_SIMULATE) &&
                    i < int_min(steps.count, LONGEST_GHOST_TRAIL);
         i++)
        LIST_PUSH(task->trail, (Track){steps.items[i].at, steps.items[i].how});
    free(steps.items);
    return result;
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
    Arrival arrival = order.kind == TASK_ENTRANCE ? ARRIVE_IN_ITS_REGION
                      : order.kind == TASK_ATTACK ? ARRIVE_BY_ITS_OWNERS_LAND
                                                  : ARRIVE_ON_TARGET;

    *task = (Task){.id = ++world->tasks_begun,
                   .kind = order.kind,
                   .request = {order.keeper,
                               flags_for(keeper, order.kind, order.flags), to,
                               arrival},
                   .first_target = to,
                   .began = world->frame};
    if (!map_contains(map, to))
        task->first_target =
            map_contains(map, keeper->heart) ? keeper->heart : (Square){0, 0};
    task_set_out(task, order.planner ? order.planner : keeper->setup.planner,
                 from, to);
    task_announce(task, events, DIG_START, task->first_target);
    if (!map_contains(map, to) || !map_contains(map, from)) {
        task_end(task, events,
                 map_contains(map, to) ? FAILURE_NO_ROOM : FAILURE_NO_TARGET);
        return;
    }
    Result result = simulate(map, task);
    if (result != RESULT_REACHED || order.kind == TASK_SIMULATE)
        task_end(task, events,
                 result == RESULT_REACHED ? FAILURE_NONE : failure_of(result));
}

void task_reconsider(World *world, Task *task)
{
    const Keeper *keeper = &world->keepers[task->request.keeper];
    Slab under = *map_slab(&world->map, task->traveller.at);

    if (task->phase > PHASE_AWAITING_CLAIM)
        return;
    task->request.flags =
        flags_for(keeper, task->kind, FLAGS_USUAL) |
        (keeper->flags == FLAGS_USUAL ? task->request.flags & FLAG_GOLD : 0);
    task_set_out(task, keeper->setup.planner,
                 slab_is_liquid(under) ? task->traveller.before
                                       : task_foothold(&world->map, task),
                 task->request.target);
}
