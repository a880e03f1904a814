/* A state machine over Phase. On each frame a task calls its planner at most
 * once, and reacts to the result. Every wait has an end, so no task hangs,
 * but one may wait a long time to fail. */
#include "dig/task_advance.h"
#include "dig/route.h"

enum {
    PATIENCE = 1200,        /* frames that any one wait may take */
    ATTACK_PATIENCE = 7500, /* and a whole attack, which waits at every slab */
    GOLD_BATCH = 5 /* slabs of gold to mark before the imps must catch up */
};

/* A task at work, as its traveller's observer. */
typedef struct {
    Observer observer;
    World *world;
    Keeper *keeper;
    Task *task;
    DigEvents *events;
} Worker;

/* Outward from the middle of a block. */
static const Direction spiral[ROOM_SLABS] = {
    DIR_NONE, DIR_N, DIR_NE, DIR_E, DIR_SE, DIR_S, DIR_SW, DIR_W, DIR_NW};

static void see(Observer *observer, const PlannerEvent *seen)
{
    Worker *worker = (Worker *)observer;

    task_announce(worker->task, worker->events, DIG_PLANNER, seen->at)->seen =
        *seen;
    if (seen->kind == PLANNER_STEP)
        LIST_PUSH(worker->task->trail, (Track){seen->at, seen->how});
}

static void enter(Worker *worker, Phase phase)
{
    worker->task->phase = phase;
    worker->task->waiting_since = worker->world->frame;
}

static void wait_or_fail(Worker *worker, Failure failure)
{
    if (worker->world->frame - worker->task->waiting_since >= PATIENCE)
        task_end(worker->task, worker->events, failure);
}

static Slab slab_at(const Worker *worker, Square at)
{
    return map_get(&worker->world->map, at);
}

static bool mark(Worker *worker, Square at)
{
    int keeper = worker->task->request.keeper;

    if (!slab_is_diggable(slab_at(worker, at), keeper) ||
        slab_is_marked(slab_at(worker, at), keeper))
        return false;
    map_slab(&worker->world->map, at)->marks |= 1U << keeper;
    task_announce(worker->task, worker->events, DIG_MARK, at);
    return true;
}

static bool build(Worker *worker, Square at, SlabKind kind, int price)
{
    assert(worker->keeper->gold >= price);
    worker->keeper->gold -= price;
    *map_slab(&worker->world->map, at) =
        slab_new(kind, worker->task->request.keeper);
    task_announce(worker->task, worker->events,
                  kind == SLAB_BRIDGE ? DIG_BRIDGE : DIG_ROOM, at);
    worker->task->waiting_since = worker->world->frame;
    return true;
}

/* Sets out for the nearest treasure within two slabs that a dry run reaches. */
static bool seek_gold_round(Worker *worker, Square centre)
{
    const Map *map = &worker->world->map;
    Task *task = worker->task;
    Square from = task_foothold(map, task);
    RouteRequest request = task->request;

    for (int steps = 0; steps <= 4; steps++) {
        EACH_SQUARE (offset, 5, 5) {
            request.target =
                (Square){centre.x + offset.x - 2, centre.y + offset.y - 2};
            Slab slab = map_get(map, request.target);
            if (square_straight_steps(request.target, centre) != steps ||
                !slab_is_treasure(slab) || slab_is_marked(slab, request.keeper))
                continue;
            if (route_simulate(map, task->traveller.planner, from, request,
                               NULL)
                    .result == RESULT_REACHED) {
                task_set_out(task, task->traveller.planner, from,
                             request.target);
                return true;
            }
        }
    }
    return false;
}

/* Or ends the task: well if it has marked any gold, and else for `failure`. */
static void seek_more_gold(Worker *worker, Failure failure)
{
    Task *task = worker->task;

    if (task->request.flags & FLAG_GOLD &&
        (seek_gold_round(worker, task->traveller.at) ||
         seek_gold_round(worker, task->first_target)))
        return;
    task_end(task, worker->events, task->gold_marked ? FAILURE_NONE : failure);
}

static void arrive(Worker *worker)
{
    Task *task = worker->task;

    if (task->kind == TASK_PASSAGE)
        enter(worker, PHASE_MARKING_BLOCK);
    else if (task->kind != TASK_GOLD)
        task_end(task, worker->events, FAILURE_NONE);
    else if (slab_at(worker, task->traveller.at).kind == SLAB_GEMS)
        enter(worker, PHASE_RINGING_GEMS);
    else
        seek_more_gold(worker, FAILURE_NONE);
}

static bool build_bridge(Worker *worker)
{
    Square at = worker->task->traveller.at;
    bool wanted = slab_is_liquid(slab_at(worker, at)),
         paid = worker->keeper->gold >= BRIDGE_PRICE;

    if (wanted && (!paid || !map_borders_land(&worker->world->map, at,
                                              worker->task->request.keeper))) {
        wait_or_fail(worker, paid ? FAILURE_NO_BRIDGEHEAD : FAILURE_NO_GOLD);
        return false;
    }
    enter(worker, PHASE_TRAVELLING);
    return wanted && build(worker, at, SLAB_BRIDGE, BRIDGE_PRICE);
}

static void note_mark(Worker *worker)
{
    Task *task = worker->task;
    Slab slab = slab_at(worker, task->traveller.at);

    task_announce(task, worker->events, DIG_MARK, task->traveller.at);
    task->gold_marked += slab_is_treasure(slab);
    if (task->kind == TASK_ATTACK)
        enter(worker, PHASE_AWAITING_CLAIM);
    else if (task->kind == TASK_GOLD && slab.kind == SLAB_GOLD &&
             task->gold_marked % GOLD_BATCH == 0)
        enter(worker, PHASE_AWAITING_DIG);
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
    if (result == RESULT_MARKED) {
        note_mark(worker);
        return true;
    }
    if (result == RESULT_BRIDGE_WANTED) {
        enter(worker, PHASE_AWAITING_BRIDGE);
        return build_bridge(worker);
    }
    if (result == RESULT_STEPPED_BACK)
        task_announce(task, worker->events, DIG_STEPPED_BACK,
                      task->traveller.at);
    else if (result == RESULT_REACHED)
        arrive(worker);
    else if (task->kind == TASK_GOLD)
        seek_more_gold(worker, failure_of(result));
    else
        task_end(task, worker->events, failure_of(result));
    return false;
}

/* A slab that has lost its mark undug is for the traveller to step back
 * from. */
static bool await_imps(Worker *worker)
{
    Task *task = worker->task;
    Slab slab = slab_at(worker, task->traveller.at);
    bool claiming = task->phase == PHASE_AWAITING_CLAIM;

    if (slab.kind == SLAB_GEMS ||
        (!slab_is_marked(slab, task->request.keeper) &&
         (!claiming || slab.kind != SLAB_PATH))) {
        enter(worker, PHASE_TRAVELLING);
        return travel(worker);
    }
    if (!claiming)
        wait_or_fail(worker, FAILURE_NOT_DUG);
    return false;
}

/* Marks the next slab of a block. False if there is none left. */
static bool mark_round(Worker *worker, Square centre)
{
    for (int i = 0; i < ROOM_SLABS; i++)
        if (mark(worker, square_step(centre, spiral[i])))
            return true;
    return false;
}

/* Lays a slab a frame, once the whole block is claimed. */
static bool lay_room(Worker *worker)
{
    int keeper = worker->task->request.keeper;
    Square next = NOWHERE;
    bool claimed = true;

    for (int i = ROOM_SLABS - 1; i >= 0; i--) {
        Square at = square_step(worker->task->request.target, spiral[i]);
        Slab slab = slab_at(worker, at);
        if (slab.kind == SLAB_FLOOR && slab.owner == keeper)
            next = at;
        else if (slab.kind == SLAB_PATH ||
                 (slab_is_marked(slab, keeper) && slab.kind != SLAB_GEMS))
            claimed = false;
    }
    if (!claimed)
        wait_or_fail(worker, FAILURE_NOT_CLAIMED);
    else if (square_equal(next, NOWHERE))
        task_end(worker->task, worker->events,
                 slab_is_land_of(slab_at(worker, worker->task->request.target),
                                 keeper)
                     ? FAILURE_NONE
                     : FAILURE_BLOCK_LOST);
    else if (worker->keeper->gold < ROOM_SLAB_PRICE)
        wait_or_fail(worker, FAILURE_NO_GOLD);
    else
        return build(worker, next, SLAB_ROOM, ROOM_SLAB_PRICE);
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
    switch (task->phase) {
    case PHASE_TRAVELLING:
        return travel(&worker);
    case PHASE_AWAITING_BRIDGE:
        return build_bridge(&worker);
    case PHASE_AWAITING_DIG:
    case PHASE_AWAITING_CLAIM:
        return await_imps(&worker);
    case PHASE_RINGING_GEMS:
        if (mark_round(&worker, task->traveller.at))
            return true;
        seek_more_gold(&worker, FAILURE_NONE);
        return false;
    case PHASE_MARKING_BLOCK:
        if (mark_round(&worker, task->request.target))
            return true;
        enter(&worker, PHASE_LAYING_ROOM);
        return false;
    case PHASE_LAYING_ROOM:
        return lay_room(&worker);
    default:
        return false;
    }
}
