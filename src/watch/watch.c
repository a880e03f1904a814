/* A watch's past. The world is deterministic, so a bounded number of snapshots
 * and the log of interventions are enough to go to any frame. */
#include "watch/watch.h"

#include "watch/snapshots.h"

enum { FIRST_SNAPSHOT_EVERY = 32 };

static void drop_snapshots_after(Watch *watch, int frame)
{
    while ((watch->snapshots.count - 1) * watch->snapshot_every > frame) {
        watch->snapshots.count--;
        world_free(watch->snapshots.items[watch->snapshots.count]);
    }
}

void watch_seek(Watch *watch, int frame)
{
    frame = int_max(frame, 0);
    world_free(watch->next);
    world_free(watch->world);
    watch->next = NULL;
    watch->held_until = 0;
    watch->silent_frames = 0;
    watch->world = world_clone(watch->snapshots.items[int_min(
        frame / watch->snapshot_every, watch->snapshots.count - 1)]);
    for (watch_arrive_at_frame(watch); watch->world->frame < frame;
         watch_arrive_at_frame(watch)) {
        watch->events.count = 0;
        world_advance(watch->world, &watch->events);
    }
    watch_follow(watch, watch->keeper, watch->task);
    if (!watch_task(watch))
        watch_follow_next_task(watch);
    string_replace(&watch->caption.text, NULL);
}

static void begin_chronicle(Watch *watch)
{
    chronicle_free(&watch->chronicle);
    watch->chronicle = chronicle_new(watch->dungeon);
}

bool watch_restart(Watch *watch)
{
    int kept = 0;

    LIST_EACH (const Intervention, done, watch->log) {
        if (done->kind != INTERVENE_TARGET &&
            done->frame <= watch->world->frame &&
            (watch->world->frame || watch->next)) {
            watch->log.items[kept] = *done;
            watch->log.items[kept].frame = 0;
            kept++;
        }
    }
    watch->log.count = kept;
    drop_snapshots_after(watch, 0);
    watch_seek(watch, 0);
    begin_chronicle(watch);
    return kept > 0;
}

void watch_go_to(Watch *watch, int frame, int keeper, int task)
{
    watch_seek(watch, frame - 1);
    watch_follow(watch, keeper, task);
    watch->held_until = frame;
    LIST_EACH (const Outing, outing, watch->chronicle.outings)
        if (outing->task == task && outing->began == frame)
            watch->held_until = frame + MOST_TASKS * outing->steps;
}

Squares watch_rocks(const Watch *watch)
{
    Squares rocks = {0};

    LIST_EACH (const Intervention, done, watch->log)
        if (done->kind == INTERVENE_ROCK && done->frame <= watch->world->frame)
            LIST_PUSH(rocks, done->at);
    return rocks;
}

DigChoices watch_choices(const Watch *watch)
{
    const Task *task = watch_task(watch);
    DigChoices choices = NO_DIG_CHOICES;

    choices.planner =
        task && !task_has_ended(task)
            ? task->traveller.planner
            : watch_tasks(watch)->keepers[watch->keeper].setup.planner;
    if (task && (task->dry_run.count || task->trail.count)) {
        choices.from = task->dry_run.count ? task->dry_run.items[0]
                                           : task->trail.items[0].at;
        choices.to = task->first_target;
        choices.flags = task->request.flags;
    }
    return choices;
}

void watch_intervene(Watch *watch, Intervention intervention)
{
    if (watch->next)
        watch_frame(watch);
    /* What was done in a future that has been rewound no longer happens. */
    while (watch->log.count &&
           watch->log.items[watch->log.count - 1].frame > watch->world->frame)
        watch->log.count--;
    drop_snapshots_after(watch, watch->world->frame);
    intervention.frame = watch->world->frame;
    LIST_PUSH(watch->log, intervention);
    watch->events.count = 0;
    world_intervene(watch->world, intervention, &watch->events);
    if (intervention.kind == INTERVENE_TARGET)
        watch_follow(watch, intervention.keeper, watch->world->tasks_begun);
    LIST_EACH (const DigEvent, event, watch->events)
        if (event->task == watch->task)
            commentary_event(&watch->caption, &watch->world->map,
                             watch_task(watch), event);
    begin_chronicle(watch);
}

Watch *watch_new(Dungeon *dungeon)
{
    Watch *watch = xcalloc(1, sizeof *watch);

    watch->dungeon = dungeon;
    watch->world = world_new(dungeon);
    watch->retreat = NOWHERE;
    watch->hand = HOW_RIGHT;
    watch->snapshot_every = FIRST_SNAPSHOT_EVERY;
    watch->chronicle = chronicle_new(dungeon);
    watch_arrive_at_frame(watch);
    for (int keeper = OWNER_COUNT - 1; keeper >= 0; keeper--)
        if (watch->world->keepers[keeper].plays)
            watch->keeper = keeper;
    if (dungeon->orders.count)
        watch->keeper = dungeon->orders.items[0].order.keeper;
    if (world_is_finished(watch->world))
        commentary_say(&watch->caption, true,
                       "No keeper has a heart here, so nobody digs.");
    return watch;
}

void watch_free(Watch *watch)
{
    if (!watch)
        return;
    drop_snapshots_after(watch, -1);
    world_free(watch->world);
    world_free(watch->next);
    chronicle_free(&watch->chronicle);
    dungeon_free(watch->dungeon);
    free(watch->snapshots.items);
    free(watch->log.items);
    free(watch->robots.items);
    free(watch->events.items);
    free(watch->caption.text);
    free(watch);
}
