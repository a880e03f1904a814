/* Marking and building, each with its event, and waiting for what they need. */
#include "dig/worker.h"

#include "dig/waiting.h"

void worker_enter(Worker *worker, Phase phase)
{
    worker->task->phase = phase;
    worker->task->wait = (Wait){0};
}

Slab worker_slab(const Worker *worker, Square at)
{
    return map_get(&worker->world->map, at);
}

bool worker_mark(Worker *worker, Square at)
{
    int keeper = worker->task->request.keeper;

    if (!slab_is_diggable(worker_slab(worker, at), keeper) ||
        slab_is_marked(worker_slab(worker, at), keeper))
        return false;
    slab_mark(map_slab(&worker->world->map, at), keeper);
    task_announce(worker->task, worker->events, DIG_MARK, at);
    return true;
}

bool worker_build(Worker *worker, Square at, SlabKind kind, int price)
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

/* Gold that has been marked is a gain, whatever becomes of the rest. */
static void give_up(Worker *worker, Failure failure)
{
    Task *task = worker->task;

    task_end(task, worker->events,
             task->kind == TASK_GOLD && task->gold_marked ? FAILURE_NONE
                                                          : failure);
}

void worker_wait_for(Worker *worker, Failure need, Square at)
{
    if (!waiting_goes_on(worker->world, worker->task, need, at))
        give_up(worker, need);
}

bool worker_bridge(Worker *worker, Square at)
{
    if (!map_borders_land(&worker->world->map, at,
                          worker->task->request.keeper))
        worker_wait_for(worker, FAILURE_NO_BRIDGEHEAD, at);
    else if (worker->keeper->gold < BRIDGE_PRICE)
        worker_wait_for(worker, FAILURE_NO_GOLD, at);
    else
        return worker_build(worker, at, SLAB_BRIDGE, BRIDGE_PRICE);
    return false;
}
