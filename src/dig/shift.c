/* A frame of a task's work: it calls its planner once and reacts to the result.
 * Every wait has an end, so no task hangs. */
#include "dig/keeper.h"
#include "dig/route.h"

enum { PATIENCE = 1200, ATTACK_PATIENCE = 7500, GOLD_BATCH = 5 };

/* A task at work, as its traveller's observer. */
typedef struct {
    Observer observer;
    World *world;
    Keeper *keeper;
    Task *task;
    NewsList *news;
} Shift;

/* Outward from the middle of a block. */
static const Direction spiral[ROOM_SLABS] = {
    DIR_NONE, DIR_N, DIR_NE, DIR_E, DIR_SE, DIR_S, DIR_SW, DIR_W, DIR_NW};

static void see(Observer *observer, const Sight *sight)
{
    Shift *shift = (Shift *)observer;

    task_announce(shift->task, shift->news, NEWS_SIGHT, sight->at)->sight =
        *sight;
    if (sight->kind == SIGHT_STEP)
        LIST_PUSH(shift->task->trail, (Track){sight->at, sight->how});
}

static void enter(Shift *shift, Phase phase)
{
    shift->task->phase = phase;
    shift->task->waiting_since = shift->world->frame;
}

static void wait_or_fail(Shift *shift, Failure failure)
{
    if (shift->world->frame - shift->task->waiting_since >= PATIENCE)
        task_end(shift->task, shift->news, failure);
}

static Slab slab_at(const Shift *shift, Square at)
{
    return map_get(&shift->world->map, at);
}

static bool mark(Shift *shift, Square at)
{
    int keeper = shift->task->errand.keeper;

    if (!slab_is_diggable(slab_at(shift, at), keeper) ||
        slab_is_marked(slab_at(shift, at), keeper))
        return false;
    map_slab(&shift->world->map, at)->marks |= 1U << keeper;
    task_announce(shift->task, shift->news, NEWS_MARK, at);
    return true;
}

static bool build(Shift *shift, Square at, SlabKind kind, int price)
{
    shift->keeper->gold -= price;
    *map_slab(&shift->world->map, at) =
        slab_new(kind, shift->task->errand.keeper);
    task_announce(shift->task, shift->news,
                  kind == SLAB_BRIDGE ? NEWS_BRIDGE : NEWS_ROOM, at);
    shift->task->waiting_since = shift->world->frame;
    return true;
}

static bool seek_gold_round(Shift *shift, Square centre)
{
    const Map *map = &shift->world->map;
    Task *task = shift->task;
    Square from = task_foothold(map, task);
    Errand errand = task->errand;

    for (int steps = 0; steps <= 4; steps++) {
        EACH_SQUARE (offset, 5, 5) {
            errand.target =
                (Square){centre.x + offset.x - 2, centre.y + offset.y - 2};
            Slab slab = map_get(map, errand.target);
            if (square_straight_steps(errand.target, centre) != steps ||
                !slab_is_treasure(slab) || slab_is_marked(slab, errand.keeper))
                continue;
            if (route_simulate(map, task->traveller.planner, from, errand, NULL)
                    .result == RESULT_REACHED) {
                task_set_out(task, task->traveller.planner, from,
                             errand.target);
                return true;
            }
        }
    }
    return false;
}

static void seek_more_gold(Shift *shift, Failure failure)
{
    Task *task = shift->task;

    if (task->errand.flags & FLAG_GOLD &&
        (seek_gold_round(shift, task->traveller.at) ||
         seek_gold_round(shift, task->first_target)))
        return;
    task_end(task, shift->news, task->gold_marked ? FAILURE_NONE : failure);
}

static void arrive(Shift *shift)
{
    Task *task = shift->task;

    if (task->kind == TASK_PASSAGE)
        enter(shift, PHASE_MARKING_BLOCK);
    else if (task->kind != TASK_GOLD)
        task_end(task, shift->news, FAILURE_NONE);
    else if (slab_at(shift, task->traveller.at).kind == SLAB_GEMS)
        enter(shift, PHASE_RINGING_GEMS);
    else
        seek_more_gold(shift, FAILURE_NONE);
}

static bool build_bridge(Shift *shift)
{
    Square at = shift->task->traveller.at;
    bool wanted = slab_is_liquid(slab_at(shift, at)),
         paid = shift->keeper->gold >= BRIDGE_PRICE;

    if (wanted && (!paid || !map_borders_land(&shift->world->map, at,
                                              shift->task->errand.keeper))) {
        wait_or_fail(shift, paid ? FAILURE_NO_BRIDGEHEAD : FAILURE_NO_GOLD);
        return false;
    }
    enter(shift, PHASE_TRAVELLING);
    return wanted && build(shift, at, SLAB_BRIDGE, BRIDGE_PRICE);
}

static void note_mark(Shift *shift)
{
    Task *task = shift->task;
    Slab slab = slab_at(shift, task->traveller.at);

    task_announce(task, shift->news, NEWS_MARK, task->traveller.at);
    task->gold_marked += slab_is_treasure(slab);
    if (task->kind == TASK_ATTACK)
        enter(shift, PHASE_AWAITING_CLAIM);
    else if (task->kind == TASK_GOLD && slab.kind == SLAB_GOLD &&
             task->gold_marked % GOLD_BATCH == 0)
        enter(shift, PHASE_AWAITING_DIG);
}

static bool travel(Shift *shift)
{
    Task *task = shift->task;
    SlabCheck check = check_real(&shift->world->map, task->errand);
    bool there = task->traveller.started &&
                 check_verdict(&check, task->traveller.at).weight &&
                 check_arrived(&check, task->traveller.at);
    Result result = there ? RESULT_REACHED
                          : traveller_advance(&task->traveller, &check.ground,
                                              &shift->observer);

    check_free(&check);
    if (result == RESULT_MARKED) {
        note_mark(shift);
        return true;
    }
    if (result == RESULT_BRIDGE_WANTED) {
        enter(shift, PHASE_AWAITING_BRIDGE);
        return build_bridge(shift);
    }
    if (result == RESULT_STEPPED_BACK)
        task_announce(task, shift->news, NEWS_STEPPED_BACK, task->traveller.at);
    else if (result == RESULT_REACHED)
        arrive(shift);
    else if (task->kind == TASK_GOLD)
        seek_more_gold(shift, failure_of(result));
    else
        task_end(task, shift->news, failure_of(result));
    return false;
}

/* A slab that has lost its mark undug is for the traveller to step back
 * from. */
static bool await_imps(Shift *shift)
{
    Task *task = shift->task;
    Slab slab = slab_at(shift, task->traveller.at);
    bool claiming = task->phase == PHASE_AWAITING_CLAIM;

    if (slab.kind == SLAB_GEMS || (!slab_is_marked(slab, task->errand.keeper) &&
                                   (!claiming || slab.kind != SLAB_PATH))) {
        enter(shift, PHASE_TRAVELLING);
        return travel(shift);
    }
    if (!claiming)
        wait_or_fail(shift, FAILURE_NOT_DUG);
    return false;
}

static bool mark_round(Shift *shift, Square centre)
{
    for (int i = 0; i < ROOM_SLABS; i++)
        if (mark(shift, square_step(centre, spiral[i])))
            return true;
    return false;
}

static bool lay_room(Shift *shift)
{
    int keeper = shift->task->errand.keeper;
    Square next = NOWHERE;
    bool claimed = true;

    for (int i = ROOM_SLABS - 1; i >= 0; i--) {
        Square at = square_step(shift->task->errand.target, spiral[i]);
        Slab slab = slab_at(shift, at);
        if (slab.kind == SLAB_FLOOR && slab.owner == keeper)
            next = at;
        else if (slab.kind == SLAB_PATH ||
                 (slab_is_marked(slab, keeper) && slab.kind != SLAB_GEMS))
            claimed = false;
    }
    if (!claimed)
        wait_or_fail(shift, FAILURE_NOT_CLAIMED);
    else if (square_equal(next, NOWHERE))
        task_end(
            shift->task, shift->news,
            slab_is_land_of(slab_at(shift, shift->task->errand.target), keeper)
                ? FAILURE_NONE
                : FAILURE_BLOCK_LOST);
    else if (shift->keeper->gold < ROOM_SLAB_PRICE)
        wait_or_fail(shift, FAILURE_NO_GOLD);
    else
        return build(shift, next, SLAB_ROOM, ROOM_SLAB_PRICE);
    return false;
}

bool task_advance(World *world, Task *task, NewsList *news)
{
    Shift shift = {{see, INTEREST_ROBOTS},
                   world,
                   &world->keepers[task->errand.keeper],
                   task,
                   news};

    if (task->kind == TASK_ATTACK &&
        world->frame - task->began >= ATTACK_PATIENCE)
        task_end(task, news, FAILURE_TOO_SLOW);
    switch (task->phase) {
    case PHASE_TRAVELLING:
        return travel(&shift);
    case PHASE_AWAITING_BRIDGE:
        return build_bridge(&shift);
    case PHASE_AWAITING_DIG:
    case PHASE_AWAITING_CLAIM:
        return await_imps(&shift);
    case PHASE_RINGING_GEMS:
        if (mark_round(&shift, task->traveller.at))
            return true;
        seek_more_gold(&shift, FAILURE_NONE);
        return false;
    case PHASE_MARKING_BLOCK:
        if (mark_round(&shift, task->errand.target))
            return true;
        enter(&shift, PHASE_LAYING_ROOM);
        return false;
    case PHASE_LAYING_ROOM:
        return lay_room(&shift);
    default:
        return false;
    }
}
