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

/* What a dry run has come to. It owns its lists. */
typedef struct {
    Result result;
    RouteSteps steps;
    Deeds deeds;
} DryRun;

static void try_route(const Map *map, Task *task, Planner planner, DryRun *run)
{
    run->steps.count = 0;
    run->deeds.count = 0;

    Route route = route_record(map, &planner, task->traveller.at, task->request,
                               &run->steps, &run->deeds);
    run->result = route.result;
    task->dry_steps = route.steps;
    task->ending = route.ending;
}

/* Again through gold if need be. A rehearsal shows less than the route will do,
 * so one that goes well is followed by a dry run in earnest. */
static DryRun dry_run(const Map *map, Task *task)
{
    Planner planner = task->traveller.planner;
    DryRun run = {0};

    try_route(map, task, planner, &run);
    if (!result_is_success(run.result) && !(task->request.flags & FLAG_GOLD)) {
        task->request.flags |= FLAG_GOLD;
        try_route(map, task, planner, &run);
    }
    if (result_is_success(run.result) && planner.parameters[PARAMETER_REHEARSE])
        try_route(map, task, planner_in_earnest(planner), &run);
    return run;
}

/* Makes the map as the deeds would leave it, with path for each bridge, and
 * returns the funds that are left, which are negative if they ran out. */
static int64_t do_deeds(Map *map, int keeper, const Deeds *deeds, int64_t funds)
{
    for (int i = 0; i < deeds->count && funds >= 0; i++) {
        Slab *slab = map_slab(map, deeds->items[i].at);
        if (deeds->items[i].action == SLAB_ACTION_BRIDGE) {
            funds -= BRIDGE_PRICE;
            *slab = slab_new(SLAB_PATH, OWNER_NEUTRAL);
        } else {
            if (slab->kind == SLAB_GOLD)
                funds += treasure_pay(*slab);
            slab_mark(slab, keeper);
        }
    }
    return funds;
}

/* The first bridge that the keeper's land would never get to, or has been
 * waited for in vain, or NOWHERE. */
static Square find_gap(const World *world, const Prospects *then,
                       const Deeds *deeds)
{
    LIST_EACH (const Deed, deed, *deeds)
        if (deed->action == SLAB_ACTION_BRIDGE &&
            map_lacks_bridgehead(&world->map, deed->at, then->keeper) &&
            (prospects_claims(then, deed->at) == NO_PROSPECT ||
             keeper_knows_gap(&world->keepers[then->keeper], deed->at)))
            return deed->at;
    return NOWHERE;
}

/* What would keep the task from its reward, were all its route dug and bridged.
 */
static Failure foresee(const World *world, Task *task, const DryRun *run)
{
    int keeper = task->request.keeper;
    Square heart = world->keepers[keeper].heart;
    Square end = run->steps.items[run->steps.count - 1].at;
    Map map = map_clone(&world->map);
    Prospects now = prospects_in(world, &world->map, keeper);
    int64_t funds =
        do_deeds(&map, keeper, &run->deeds, waiting_funds(world, task, &now));

    if (task_marks_its_target(task, *map_slab(&map, end)))
        slab_mark(map_slab(&map, end), keeper);

    Prospects then = prospects_in(world, &map, keeper);
    Failure failure = FAILURE_NONE;
    if (funds < 0 && task->kind != TASK_ROUTE)
        failure = FAILURE_NO_GOLD;
    else if (heart.x >= 0 && !prospects_reward(&then, task->kind, end))
        failure = prospects_reach(&then, end) ? FAILURE_CANNOT_CLAIM
                                              : FAILURE_OUT_OF_REACH;
    Square gap = failure || heart.x < 0 || task->kind == TASK_ROUTE
                     ? NOWHERE
                     : find_gap(world, &then, &run->deeds);
    if (gap.x >= 0) {
        failure = FAILURE_NO_BRIDGEHEAD;
        task->wait = (Wait){.failure = failure, .at = gap};
    }
    prospects_free(&then);
    prospects_free(&now);
    free(map.slabs);
    return failure;
}

/* The trail of a dry run that goes nowhere is kept, so that a watcher can see
 * why. */
static Failure simulate(const World *world, Task *task)
{
    DryRun run = dry_run(&world->map, task);
    const RouteStep *steps = run.steps.items;
    Failure failure = FAILURE_NONE;

    if (run.result != RESULT_REACHED)
        failure = failure_of(run.result);
    else if (task->kind != TASK_SIMULATE)
        failure = foresee(world, task, &run);
    for (int i = 0; i < run.steps.count; i++) {
        if (!failure && task->kind != TASK_SIMULATE)
            LIST_PUSH(task->dry_run, steps[i].at);
        else if (i < LONGEST_GHOST_TRAIL)
            LIST_PUSH(task->trail, (Track){steps[i].at, steps[i].how,
                                           i + 1 < run.steps.count &&
                                               steps[i + 1].robot_round >= 0});
    }
    free(run.steps.items);
    free(run.deeds.items);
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
