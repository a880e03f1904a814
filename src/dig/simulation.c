/* The order of a frame, and when a run is over. It is over when nothing more is
 * planned, which is not to say that nothing more could be dug. */
#include "dig/simulation.h"

#include "dig/imps.h"
#include "dig/jobs.h"
#include "dig/keeper.h"
#include "dig/task_begin.h"

void world_advance(World *world, DigEvents *events)
{
    int told = events->count;

    world->frame++;
    for (int number = 0; number < OWNER_COUNT; number++)
        if (world->keepers[number].plays)
            keeper_act(world, number, events);
    for (; told < events->count; told++)
        if (events->items[told].kind <= DIG_ROOM) {
            world->changed_at = world->frame;
            jobs_note_change(world, events->items[told].at);
        }
    imps_act(world);
}

bool world_is_finished(const World *world)
{
    for (int number = 0; number < OWNER_COUNT; number++)
        if (world->keepers[number].plays && !world->keepers[number].idle)
            return false;
    /* What is still to be dug may pay for a room, and is worth seeing. */
    LIST_EACH (const Imp, imp, world->imps) {
        if (imp->looked_at < world->changed_at || imp->job == JOB_DIG ||
            (imp->job == JOB_CLAIM &&
             !owner_is_keeper(map_slab(&world->map, imp->site)->owner)) ||
            (!imp->job && !imp->toil))
            return false;
    }
    return true;
}

static void toggle_rock(World *world, Square at)
{
    map_toggle_rock(&world->map, at);
    world->has_had_rock = true;
    LIST_EACH (Imp, imp, world->imps) {
        if (square_equal(imp->at, at))
            *imp = (Imp){.at = world->keepers[imp->keeper].heart,
                         .keeper = imp->keeper};
    }
}

void world_intervene(World *world, Intervention intervention, DigEvents *events)
{
    Keeper *keeper = &world->keepers[intervention.keeper];
    Order order = order_new(TASK_ROUTE, intervention.keeper);

    world_enlist(world, keeper);
    keeper->idle = false;
    keeper->next_look = 0;
    switch (intervention.kind) {
    case INTERVENE_TARGET:
        order.to = intervention.at;
        keeper_insist(world, order, events);
        return;
    case INTERVENE_ROCK:
        toggle_rock(world, intervention.at);
        jobs_note_change(world, intervention.at);
        world->changed_at = world->frame + 1;
        return;
    case INTERVENE_PLANNER:
        keeper->setup.planner = intervention.planner;
        break;
    case INTERVENE_FLAGS:
        /* Down through every set of flags to none, and round again. */
        if (keeper->flags)
            keeper->flags--;
        else
            keeper->flags = FLAGS_USUAL;
        break;
    }
    for (int i = 0; i < MOST_TASKS; i++)
        if (keeper->tasks[i].id)
            task_reconsider(world, &keeper->tasks[i]);
}
