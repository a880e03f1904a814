/* A state machine over Phase. On each frame a task calls its planner at most
 * once, and reacts to the result. */
#include "dig/task_advance.h"

#include "dig/prospects.h"
#include "dig/route.h"
#include "dig/site.h"

enum {
    ATTACK_PATIENCE =
        7500, /* frames for a whole attack, which waits at every slab */
    FRAMES_BETWEEN_REVIEWS = 16, /* of whether any route is left */
    GOLD_BATCH = 5 /* slabs of gold to mark before the imps must catch up */
};

static void see(Observer *observer, const PlannerEvent *seen)
{
    Worker *worker = (Worker *)observer;

    task_announce(worker->task, worker->events, DIG_PLANNER, seen->at)->seen =
        *seen;
    if (seen->kind == PLANNER_STEP)
        LIST_PUSH(worker->task->trail, (Track){seen->at, seen->how, false});
    if (seen->kind == PLANNER_WALL && worker->task->trail.count)
        worker->task->trail.items[worker->task->trail.count - 1].at_wall = true;
}

/* A rival may have walled off what was marked on the way. */
static bool will_be_rewarded(const Worker *worker)
{
    const Task *task = worker->task;
    Prospects prospects =
        prospects_in(worker->world, &worker->world->map, task->request.keeper);
    bool rewarded =
        worker->keeper->heart.x < 0 ||
        prospects_reward(&prospects, task->kind, task->traveller.at);

    prospects_free(&prospects);
    return rewarded;
}

static void arrive(Worker *worker)
{
    Task *task = worker->task;

    if (task->kind == TASK_GOLD &&
        worker_slab(worker, task->traveller.at).kind == SLAB_GEMS)
        worker_enter(worker, PHASE_RINGING_GEMS);
    else if (task->kind == TASK_GOLD)
        site_seek_gold(worker, FAILURE_TARGET_GONE);
    else if (!will_be_rewarded(worker))
        task_end(task, worker->events, FAILURE_CUT_OFF);
    else if (task->kind == TASK_PASSAGE)
        worker_enter(worker, PHASE_MARKING_BLOCK);
    else
        task_end(task, worker->events, FAILURE_NONE);
}

static bool build_bridge(Worker *worker)
{
    Square at = worker->task->traveller.at;
    bool wanted = slab_is_liquid(worker_slab(worker, at));

    if (wanted && !worker_bridge(worker, at))
        return false;
    worker_enter(worker, PHASE_TRAVELLING);
    return wanted;
}

static void note_mark(Worker *worker)
{
    Task *task = worker->task;
    Slab slab = worker_slab(worker, task->traveller.at);

    task_announce(task, worker->events, DIG_MARK, task->traveller.at);
    if (slab_is_treasure(slab))
        task->gold_marked++;
    if (task->kind == TASK_ATTACK)
        worker_enter(worker, PHASE_AWAITING_CLAIM);
    else if (task->kind == TASK_GOLD && slab.kind == SLAB_GOLD &&
             task->gold_marked % GOLD_BATCH == 0)
        worker_enter(worker, PHASE_AWAITING_DIG);
}

/* A* cannot speak for a planner that goes by footings, which in any case gives
 * up soon enough by itself. */
static bool has_route(const Worker *worker)
{
    const Map *map = &worker->world->map;

    return planner_goes_by_footings(&worker->task->traveller.planner) ||
           route_best(map, task_foothold(map, worker->task),
                      worker->task->request)
                   .result != RESULT_NO_ROUTE;
}

static void lose_way(Worker *worker, Failure failure)
{
    if (worker->task->kind == TASK_GOLD)
        site_seek_gold(worker, failure);
    else
        task_end(worker->task, worker->events, failure);
}

static bool target_has_gone(const Task *task, Slab target)
{
    if (task->kind == TASK_ROUTE || slab_same(target, task->sought) ||
        square_equal(task->traveller.at, task->request.target))
        return false;
    if (task->kind == TASK_GOLD)
        return slab_is_treasure(task->sought);
    if (task->kind == TASK_PASSAGE)
        return target.kind == SLAB_ROCK ||
               (slab_kinds[target.kind].ownable &&
                target.owner != task->request.keeper);
    return task->kind == TASK_NEUTRAL || target.kind != task->sought.kind;
}

/* Ends a task on its way, or turns it aside, if there is no more point in it.
 * Returns whether it did. */
static bool review(Worker *worker)
{
    Task *task = worker->task;
    Slab target = worker_slab(worker, task->request.target);
    int frames = worker->world->frame - task->began + 1;

    if ((task->kind == TASK_ENTRANCE || task->kind == TASK_NEUTRAL) &&
        target.kind == task->sought.kind &&
        target.owner == task->request.keeper &&
        task->sought.owner != target.owner)
        task_end(task, worker->events, FAILURE_NONE);
    else if (target_has_gone(task, target))
        lose_way(worker, FAILURE_TARGET_GONE);
    else if (frames % FRAMES_BETWEEN_REVIEWS == 0 && !has_route(worker))
        lose_way(worker, FAILURE_CUT_OFF);
    else
        return false;
    return true;
}

static bool travel(Worker *worker)
{
    Task *task = worker->task;
    SlabCheck check = check_real(&worker->world->map, task->request);
    bool there = task->traveller.started &&
                 check_verdict(&check, task->traveller.at).weight &&
                 check_arrived(&check, task->traveller.at);
    Result result = there ? RESULT_REACHED
                          : traveller_advance(&task->traveller, &check.grid,
                                              &worker->observer);

    check_free(&check);
    task->ending = traveller_ending(&task->traveller);
    if (result == RESULT_REACHED &&
        task_marks_its_target(task, worker_slab(worker, task->traveller.at))) {
        slab_mark(map_slab(&worker->world->map, task->traveller.at),
                  task->request.keeper);
        result = RESULT_MARKED;
    }
    if (result == RESULT_MARKED) {
        note_mark(worker);
        return true;
    }
    if (result == RESULT_BRIDGE_WANTED) {
        worker_enter(worker, PHASE_AWAITING_BRIDGE);
        return build_bridge(worker);
    }
    if (result == RESULT_STEPPED_BACK)
        task_announce(task, worker->events, DIG_STEPPED_BACK,
                      task->traveller.at);
    else if (result == RESULT_REACHED)
        arrive(worker);
    else
        lose_way(worker, result == RESULT_TOO_LONG && !has_route(worker)
                             ? FAILURE_CUT_OFF
                             : failure_of(result));
    return false;
}

/* A slab that has lost its mark undug is for the traveller to step back
 * from. */
static bool await_imps(Worker *worker)
{
    Task *task = worker->task;
    Slab slab = worker_slab(worker, task->traveller.at);
    bool claiming = task->phase == PHASE_AWAITING_CLAIM;

    if (slab.kind == SLAB_GEMS ||
        (!slab_is_marked(slab, task->request.keeper) &&
         (!claiming || slab.kind != SLAB_PATH))) {
        worker_enter(worker, PHASE_TRAVELLING);
        return travel(worker);
    }
    worker_wait_for(worker, claiming ? FAILURE_NOT_CLAIMED : FAILURE_NOT_DUG,
                    task->traveller.at);
    return false;
}

bool task_advance(World *world, Task *task, DigEvents *events)
{
    Worker worker = {{see, INTEREST_ROBOTS},
                     world,
                     &world->keepers[task->request.keeper],
                     task,
                     events};

    if (task->kind == TASK_ATTACK &&
        world->frame - task->began >= ATTACK_PATIENCE)
        task_end(task, events, FAILURE_TOO_SLOW);
    if (task->phase <= PHASE_AWAITING_CLAIM && review(&worker))
        return false;
    switch (task->phase) {
    case PHASE_TRAVELLING:
        return travel(&worker);
    case PHASE_AWAITING_BRIDGE:
        return build_bridge(&worker);
    case PHASE_AWAITING_DIG:
    case PHASE_AWAITING_CLAIM:
        return await_imps(&worker);
    case PHASE_RINGING_GEMS:
        return site_open_gems(&worker);
    case PHASE_MARKING_BLOCK:
        if (site_mark_round(&worker, task->request.target))
            return true;
        worker_enter(&worker, PHASE_LAYING_ROOM);
        return false;
    case PHASE_LAYING_ROOM:
        return site_lay_room(&worker);
    default:
        return false;
    }
}
