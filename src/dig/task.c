/* The small changes to a task that need no more of the world than its map. */
#include "dig/task.h"

DigEvent *task_announce(const Task *task, DigEvents *events, DigEventKind kind,
                        Square at)
{
    LIST_PUSH(*events, (DigEvent){.kind = kind,
                                  .keeper = task->request.keeper,
                                  .task = task->id,
                                  .task_kind = task->kind,
                                  .at = at,
                                  .failure = task->failure});
    return &events->items[events->count - 1];
}

void task_end(Task *task, DigEvents *events, Failure failure)
{
    task->phase = failure ? PHASE_FAILED : PHASE_DONE;
    task->failure = failure;
    task_announce(task, events, failure ? DIG_FAILED : DIG_DONE,
                  task->first_target);
}

void task_set_out(Task *task, const Map *map, Planner planner, Square from,
                  Square to)
{
    traveller_free(&task->traveller);
    task->traveller = traveller_new(&planner, from, to);
    task->sought = map_get(map, to);
    task->wait = (Wait){0};
    task->request.target = to;
    task->phase = PHASE_TRAVELLING;
}

Square task_foothold(const Map *map, const Task *task)
{
    Slab slab = *map_slab(map, task->traveller.at);
    bool touched =
        slab.kind == SLAB_GEMS || (slab_kinds[slab.kind].solid &&
                                   !slab_is_marked(slab, task->request.keeper));
    return touched ? task->traveller.before : task->traveller.at;
}

bool task_marks_its_target(const Task *task, Slab target)
{
    int keeper = task->request.keeper;

    return planner_goes_by_footings(&task->traveller.planner) &&
           (task->kind == TASK_GOLD || task->kind == TASK_PASSAGE) &&
           slab_is_diggable(target, keeper) && !slab_is_marked(target, keeper);
}

void task_free(Task *task)
{
    traveller_free(&task->traveller);
    free(task->trail.items);
    free(task->dry_run.items);
    *task = (Task){0};
}
