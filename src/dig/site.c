/* A gold task follows its vein by short routes, each tried in a dry run first.
 * Blocks and the surrounds of gems are marked in a spiral, a slab a frame. */
#include "dig/site.h"

#include "dig/prospects.h"

/* Outward from the middle of a block. */
static const Direction spiral[ROOM_SLABS] = {
    DIR_NONE, DIR_N, DIR_NE, DIR_E, DIR_SE, DIR_S, DIR_SW, DIR_W, DIR_NW};

/* Sets out for the nearest treasure within two slabs that a dry run reaches. */
static bool seek_gold_round(Worker *worker, Square centre)
{
    const Map *map = &worker->world->map;
    Task *task = worker->task;
    Square from = task_foothold(map, task);
    RouteRequest request = task->request;
    Planner planner = planner_in_earnest(task->traveller.planner);

    for (int steps = 0; steps <= 4; steps++) {
        EACH_SQUARE (offset, 5, 5) {
            request.target =
                (Square){centre.x + offset.x - 2, centre.y + offset.y - 2};
            Slab slab = map_get(map, request.target);
            if (square_straight_steps(request.target, centre) != steps ||
                !slab_is_treasure(slab) || slab_is_marked(slab, request.keeper))
                continue;
            if (route_simulate(map, &planner, from, request, NULL).result ==
                RESULT_REACHED) {
                task_set_out(task, map, task->traveller.planner, from,
                             request.target);
                return true;
            }
        }
    }
    return false;
}

void site_seek_gold(Worker *worker, Failure failure)
{
    Task *task = worker->task;

    if (task->request.flags & FLAG_GOLD &&
        (seek_gold_round(worker, task->traveller.at) ||
         seek_gold_round(worker, task->first_target)))
        return;
    task_end(task, worker->events, task->gold_marked ? FAILURE_NONE : failure);
}

bool site_mark_round(Worker *worker, Square centre)
{
    for (int i = 0; i < ROOM_SLABS; i++)
        if (worker_mark(worker, square_step(centre, spiral[i])))
            return true;
    return false;
}

bool site_open_gems(Worker *worker)
{
    Task *task = worker->task;
    Squares vein = worker_slab(worker, task->traveller.at).kind == SLAB_GEMS
                       ? map_region(&worker->world->map, task->traveller.at)
                       : (Squares){0};
    Square next = NOWHERE;
    bool acted = false;

    for (int i = 0; i < vein.count && !acted; i++)
        acted = site_mark_round(worker, vein.items[i]);
    if (!acted && task->request.flags & FLAG_BRIDGE) {
        Prospects prospects = prospects_in(worker->world, &worker->world->map,
                                           task->request.keeper);
        next = prospects_way_to_faces(&prospects, &vein);
        prospects_free(&prospects);
    }
    free(vein.items);
    if (next.x >= 0)
        return slab_is_liquid(worker_slab(worker, next))
                   ? worker_bridge(worker, next)
                   : worker_mark(worker, next);
    if (!acted)
        site_seek_gold(worker, FAILURE_OUT_OF_REACH);
    return acted;
}

bool site_lay_room(Worker *worker)
{
    int keeper = worker->task->request.keeper;
    Square next = NOWHERE, unclaimed = NOWHERE;

    for (int i = ROOM_SLABS - 1; i >= 0; i--) {
        Square at = square_step(worker->task->request.target, spiral[i]);
        Slab slab = worker_slab(worker, at);
        if (slab.kind == SLAB_FLOOR && slab.owner == keeper)
            next = at;
        else if ((slab.kind == SLAB_PATH && !slab_is_unclaimable(slab)) ||
                 (slab_is_marked(slab, keeper) && slab.kind != SLAB_GEMS))
            unclaimed = at;
    }
    if (unclaimed.x >= 0)
        worker_wait_for(worker, FAILURE_NOT_CLAIMED, unclaimed);
    else if (square_equal(next, NOWHERE))
        task_end(worker->task, worker->events,
                 slab_is_land_of(
                     worker_slab(worker, worker->task->request.target), keeper)
                     ? FAILURE_NONE
                     : FAILURE_BLOCK_LOST);
    else if (worker->keeper->gold < ROOM_SLAB_PRICE)
        worker_wait_for(worker, FAILURE_NO_GOLD, next);
    else
        return worker_build(worker, next, SLAB_ROOM, ROOM_SLAB_PRICE);
    return false;
}
