/* A state machine over Phase. On each frame a task calls its planner at most
 * once, and reacts to the result. */
#include "dig/task_advance.h"
#include "dig/prospects.h"
#include "dig/route.h"
#include "dig/waiting.h"

enum {
    ATTACK_PATIENCE =
        7500, /* frames for a whole attack, which waits at every slab */
    FRAMES_BETWEEN_REVIEWS = 16, /* of whether any route is left */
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
        LIST_PUSH(worker->task->trail, (Track){seen->at, seen->how, false});
    if (seen->kind == PLANNER_WALL)
        worker->task->trail.items[worker->task->trail.count - 1].at_wall = true;
}

static void enter(Worker *worker, Phase phase)
{
    worker->task->phase = phase;
    worker->task->wait = (Wait){0};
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
    worker->task->wait = (Wait){0};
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
            if (route_simulate(map, &task->traveller.planner, from, request,
                               NULL)
                    .result == RESULT_REACHED) {
                task_set_out(task, map, task->traveller.planner, from,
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

/* Gold that has been marked is a gain, whatever becomes of the rest. */
static void give_up(Worker *worker, Failure failure)
{
    Task *task = worker->task;

    task_end(task, worker->events,
             task->kind == TASK_GOLD && task->gold_marked ? FAILURE_NONE
                                                          : failure);
}

static void wait_for(Worker *worker, Failure need, Square at)
{
    if (!waiting_goes_on(worker->world, worker->task, need, at))
        give_up(worker, need);
}

/* A rival may have walled off what was marked on the way. */
static bool will_be_rewarded(const Worker *worker)
{
    const Task *task = worker->task;
    Prospects prospects = prospects_new(
        &worker->world->map, task->request.keeper, worker->keeper->heart);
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
        slab_at(worker, task->traveller.at).kind == SLAB_GEMS)
        enter(worker, PHASE_RINGING_GEMS);
    else if (task->kind == TASK_GOLD)
        seek_more_gold(worker, FAILURE_TARGET_GONE);
    else if (!will_be_rewarded(worker))
        task_end(task, worker->events, FAILURE_CUT_OFF);
    else if (task->kind == TASK_PASSAGE)
        enter(worker, PHASE_MARKING_BLOCK);
    else
        task_end(task, worker->events, FAILURE_NONE);
}

/* Returns whether it could be built now. If not, the task waits for it. */
static bool bridge(Worker *worker, Square at)
{
    if (!map_borders_land(&worker->world->map, at,
                          worker->task->request.keeper))
        wait_for(worker, FAILURE_NO_BRIDGEHEAD, at);
    else if (worker->keeper->gold < BRIDGE_PRICE)
        wait_for(worker, FAILURE_NO_GOLD, at);
    else
        return build(worker, at, SLAB_BRIDGE, BRIDGE_PRICE);
    return false;
}

static bool build_bridge(Worker *worker)
{
    Square at = worker->task->traveller.at;
    bool wanted = slab_is_liquid(slab_at(worker, at));

    if (wanted && !bridge(worker, at))
        return false;
    enter(worker, PHASE_TRAVELLING);
    return wanted;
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

static bool has_route(const Worker *worker)
{
    const Map *map = &worker->world->map;

    return route_best(map, task_foothold(map, worker->task),
                      worker->task->request)
               .result != RESULT_NO_ROUTE;
}

static void lose_way(Worker *worker, Failure failure)
{
    if (worker->task->kind == TASK_GOLD)
        seek_more_gold(worker, failure);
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
    Slab target = slab_at(worker, task->request.target);

    if ((task->kind == TASK_ENTRANCE || task->kind == TASK_NEUTRAL) &&
        target.kind == task->sought.kind &&
        target.owner == task->request.keeper &&
        task->sought.owner != target.owner)
        task_end(task, worker->events, FAILURE_NONE);
    else if (target_has_gone(task, target))
        lose_way(worker, FAILURE_TARGET_GONE);
    else if ((worker->world->frame - task->began + 1) %
                     FRAMES_BETWEEN_REVIEWS ==
                 0 &&
             !has_route(worker))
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
    Slab slab = slab_at(worker, task->traveller.at);
    bool claiming = task->phase == PHASE_AWAITING_CLAIM;

    if (slab.kind == SLAB_GEMS ||
        (!slab_is_marked(slab, task->request.keeper) &&
         (!claiming || slab.kind != SLAB_PATH))) {
        enter(worker, PHASE_TRAVELLING);
        return travel(worker);
    }
    wait_for(worker, claiming ? FAILURE_NOT_CLAIMED : FAILURE_NOT_DUG,
             task->traveller.at);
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

/* Marks all round the vein, and then bridges the liquid at its faces. Returns
 * whether it used the map action. */
static bool open_gems(Worker *worker)
{
    Task *task = worker->task;
    Squares vein = slab_at(worker, task->traveller.at).kind == SLAB_GEMS
                       ? map_region(&worker->world->map, task->traveller.at)
                       : (Squares){0};
    Square next = NOWHERE;
    bool acted = false;

    for (int i = 0; i < vein.count && !acted; i++)
        acted = mark_round(worker, vein.items[i]);
    if (!acted && task->request.flags & FLAG_BRIDGE) {
        Prospects prospects = prospects_new(
            &worker->world->map, task->request.keeper, worker->keeper->heart);
        next = prospects_way_to_faces(&prospects, &vein);
        prospects_free(&prospects);
    }
    free(vein.items);
    if (next.x >= 0)
        return slab_is_liquid(slab_at(worker, next)) ? bridge(worker, next)
                                                     : mark(worker, next);
    if (!acted)
        seek_more_gold(worker, FAILURE_OUT_OF_REACH);
    return acted;
}

/* Lays a slab a frame, once the whole block is claimed. */
static bool lay_room(Worker *worker)
{
    int keeper = worker->task->request.keeper;
    Square next = NOWHERE, unclaimed = NOWHERE;

    for (int i = ROOM_SLABS - 1; i >= 0; i--) {
        Square at = square_step(worker->task->request.target, spiral[i]);
        Slab slab = slab_at(worker, at);
        if (slab.kind == SLAB_FLOOR && slab.owner == keeper)
            next = at;
        else if (slab.kind == SLAB_PATH ||
                 (slab_is_marked(slab, keeper) && slab.kind != SLAB_GEMS))
            unclaimed = at;
    }
    if (unclaimed.x >= 0)
        wait_for(worker, FAILURE_NOT_CLAIMED, unclaimed);
    else if (square_equal(next, NOWHERE))
        task_end(worker->task, worker->events,
                 slab_is_land_of(slab_at(worker, worker->task->request.target),
                                 keeper)
                     ? FAILURE_NONE
                     : FAILURE_BLOCK_LOST);
    else if (worker->keeper->gold < ROOM_SLAB_PRICE)
        wait_for(worker, FAILURE_NO_GOLD, next);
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
        return open_gems(&worker);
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
