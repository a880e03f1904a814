#include "game/watch.h"

#include "base/text.h"
#include "dig/planner/hug.h"

enum { MOST_SNAPSHOTS = 24, FIRST_SNAPSHOT_EVERY = 32, LINGERING_FRAMES = 8 };

const Task *watch_task(const Watch *watch)
{
    const Keeper *keeper = &watch_tasks(watch)->keepers[watch->keeper];

    for (int i = 0; watch->task && i < MOST_TASKS + REMEMBERED_TASKS; i++) {
        const Task *task =
            i < MOST_TASKS ? &keeper->tasks[i] : &keeper->ended[i - MOST_TASKS];
        if (task->id == watch->task)
            return task;
    }
    return NULL;
}

int watch_trail_length(const Watch *watch, const Task *task)
{
    int length = task->trail.count;

    for (int i = watch->told; watch->next && i < watch->events.count; i++) {
        const DigEvent *event = &watch->events.items[i];
        length -= event->task == task->id && event->kind == DIG_PLANNER &&
                  event->seen.kind == PLANNER_STEP;
    }
    return length;
}

static void follow(Watch *watch, int keeper, int task)
{
    watch->keeper = keeper;
    watch->task = task;
    watch->lingering = watch->robots.count = watch->wall.best = 0;
}

static bool is_hugging(const Task *task)
{
    return task && task->phase <= PHASE_AWAITING_CLAIM &&
           how_is_hugging(task->traveller.how);
}

/* Stays with a task while it travels, unless another meets a wall first. */
static void choose_task(Watch *watch, bool was_hugging)
{
    const Task *followed = watch_task(watch);
    const Keeper *keeper = &watch->next->keepers[watch->keeper];
    bool dull = !followed || followed->phase > PHASE_AWAITING_CLAIM;

    watch->lingering += dull;
    LIST_EACH (const DigEvent, event, watch->events) {
        bool wall =
                 event->kind == DIG_PLANNER && event->seen.kind == PLANNER_WALL,
             failed = event->kind == DIG_FAILED && dull;
        if (event->task == watch->task && wall)
            return;
        if (event->keeper == watch->keeper && event->task != watch->task &&
            !was_hugging && (wall || failed)) {
            follow(watch, watch->keeper, event->task);
            return;
        }
    }
    for (int i = 0;
         dull && (!followed || watch->lingering > LINGERING_FRAMES) &&
         i < MOST_TASKS;
         i++) {
        const Task *task = &keeper->tasks[i];
        if (task->id && task->phase <= PHASE_AWAITING_CLAIM) {
            follow(watch, watch->keeper, task->id);
            return;
        }
    }
}

static void keep_snapshot(Watch *watch)
{
    if (watch->world->frame != watch->snapshots.count * watch->snapshot_every)
        return;
    LIST_PUSH(watch->snapshots, world_clone(watch->world));
    if (watch->snapshots.count <= MOST_SNAPSHOTS)
        return;
    /* Every other one goes, and they come half as often from now on. */
    for (int i = 0; i < watch->snapshots.count; i++) {
        if (i % 2)
            world_free(watch->snapshots.items[i]);
        else
            watch->snapshots.items[i / 2] = watch->snapshots.items[i];
    }
    watch->snapshots.count = (watch->snapshots.count + 1) / 2;
    watch->snapshot_every *= 2;
}

/* A snapshot is taken before the interventions that follow its frame. */
static void arrive_at_frame(Watch *watch)
{
    keep_snapshot(watch);
    LIST_EACH (const Intervention, done, watch->log)
        if (done->frame == watch->world->frame)
            world_intervene(watch->world, *done, &watch->events);
}

static void begin_frame(Watch *watch)
{
    bool was_hugging = is_hugging(watch_task(watch));

    watch->events.count = watch->told = 0;
    watch->next = world_clone(watch->world);
    world_advance(watch->next, &watch->events);
    choose_task(watch, was_hugging);
}

static void end_frame(Watch *watch)
{
    const Keeper *before = &watch->world->keepers[watch->keeper];
    const Task *task = watch_task(watch);

    for (int i = 0; task && i < MOST_TASKS; i++)
        if (before->tasks[i].id == task->id &&
            before->tasks[i].phase != task->phase && !watch->robots.count)
            commentary_phase(&watch->caption, task);
    world_free(watch->world);
    watch->world = watch->next;
    watch->next = NULL;
    arrive_at_frame(watch);
    if (world_is_finished(watch->world))
        commentary_say(&watch->caption, false,
                       "No keeper has anything left to do.");
}

static void leave_wall(Watch *watch)
{
    const Task *task = watch_task(watch);
    int walked = task ? watch_trail_length(watch, task) : 0;

    watch->robots.count = watch->wall.best = 0;
    if (walked > 1 && how_is_hugging(task->trail.items[walked - 2].how))
        commentary_say(
            &watch->caption, false,
            "%s, so the hug ends and it heads straight for the target.",
            task->traveller.planner->hug_ends);
}

/* Returns whether the event ends a beat, and which. */
static bool tell_planner_event(Watch *watch, PlannerEvent seen, Beat *beat)
{
    const DigEvent *next = watch->told < watch->events.count
                               ? &watch->events.items[watch->told]
                               : NULL;

    *beat = seen.kind == PLANNER_STEP   ? BEAT_STEP
            : seen.kind == PLANNER_HAND ? BEAT_VERDICT
                                        : BEAT_ROBOTS;
    if (seen.kind == PLANNER_STEP) {
        if (!how_is_hugging(seen.how))
            leave_wall(watch);
        /* The step that acts is shown with the frame's end. */
        return next && next->task == watch->task && next->kind == DIG_PLANNER;
    }
    if (seen.kind == PLANNER_WALL) {
        watch->wall = seen;
        watch->robots.count = watch->robots_stopped = 0;
        commentary_wall(&watch->caption, watch_task(watch));
    } else if (seen.kind == PLANNER_HAND) {
        commentary_verdict(&watch->caption, watch_task(watch), seen,
                           watch->robots_stopped);
    } else {
        LIST_PUSH(watch->robots, seen);
        watch->robots_stopped += seen.kind == PLANNER_STOPPED;
    }
    return !next || seen.kind == PLANNER_HAND ||
           next->seen.kind == PLANNER_HAND || next->seen.round != seen.round;
}

Beat watch_beat(Watch *watch)
{
    Beat beat = BEAT_FRAME;

    if (!watch->next)
        begin_frame(watch);
    while (watch->told < watch->events.count) {
        const DigEvent *event = &watch->events.items[watch->told++];
        if (event->task != watch->task)
            continue;
        if (event->kind == DIG_PLANNER &&
            tell_planner_event(watch, event->seen, &beat))
            return beat;
        commentary_event(&watch->caption, watch_task(watch), event);
        /* Bad news gets time to be read. */
        if (event->kind == DIG_STEPPED_BACK || event->kind == DIG_FAILED)
            return BEAT_VERDICT;
    }
    end_frame(watch);
    return BEAT_FRAME;
}

void watch_frame(Watch *watch)
{
    while (watch_beat(watch) != BEAT_FRAME)
        continue;
}

static void drop_snapshots_after(Watch *watch, int frame)
{
    while ((watch->snapshots.count - 1) * watch->snapshot_every > frame)
        world_free(watch->snapshots.items[--watch->snapshots.count]);
}

void watch_seek(Watch *watch, int frame)
{
    frame = int_max(frame, 0);
    world_free(watch->next);
    world_free(watch->world);
    watch->next = NULL;
    watch->world = world_clone(watch->snapshots.items[int_min(
        frame / watch->snapshot_every, watch->snapshots.count - 1)]);
    for (arrive_at_frame(watch); watch->world->frame < frame;
         arrive_at_frame(watch)) {
        watch->events.count = 0;
        world_advance(watch->world, &watch->events);
    }
    follow(watch, watch->keeper, watch->task);
    if (!watch_task(watch))
        watch_follow_next_task(watch);
    string_replace(&watch->caption.text, NULL);
}

void watch_restart(Watch *watch)
{
    watch->log.count = 0;
    drop_snapshots_after(watch, 0);
    watch_seek(watch, 0);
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
        follow(watch, intervention.keeper, watch->world->tasks_begun);
    LIST_EACH (const DigEvent, event, watch->events)
        if (event->task == watch->task)
            commentary_event(&watch->caption, watch_task(watch), event);
}

void watch_follow_next_task(Watch *watch)
{
    enum { PLACES = OWNER_COUNT * MOST_TASKS };

    const Keeper *keepers = watch_tasks(watch)->keepers;
    int place = watch->keeper * MOST_TASKS - 1;

    for (int i = 0; watch->task && i < MOST_TASKS; i++)
        if (keepers[watch->keeper].tasks[i].id == watch->task)
            place = watch->keeper * MOST_TASKS + i;
    for (int tries = 0; tries < PLACES; tries++) {
        place = (place + 1) % PLACES;
        int id = keepers[place / MOST_TASKS].tasks[place % MOST_TASKS].id;
        if (id) {
            follow(watch, place / MOST_TASKS, id);
            return;
        }
    }
}

Watch *watch_new(Dungeon *dungeon)
{
    Watch *watch = xcalloc(1, sizeof *watch);

    watch->dungeon = dungeon;
    watch->world = world_new(dungeon);
    watch->snapshot_every = FIRST_SNAPSHOT_EVERY;
    keep_snapshot(watch);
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
    dungeon_free(watch->dungeon);
    free(watch->snapshots.items);
    free(watch->log.items);
    free(watch->robots.items);
    free(watch->events.items);
    free(watch->caption.text);
    free(watch);
}
