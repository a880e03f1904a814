#include "watch/watch.h"

#include "base/text.h"
#include "dig/planner/hug.h"

enum { MOST_SNAPSHOTS = 24, FIRST_SNAPSHOT_EVERY = 32, LINGERING_FRAMES = 8 };

const Task *watch_task(const Watch *watch)
{
    return keeper_task(&watch_tasks(watch)->keepers[watch->keeper],
                       watch->task);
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
    watch->quiet_frames = watch->hug_steps = watch->lingering =
        watch->robots.count = watch->wall.best = 0;
}

static bool is_hugging(const Task *task)
{
    return task && task->phase <= PHASE_AWAITING_CLAIM &&
           how_is_hugging(task->traveller.how);
}

/* Stays with a task while it has something to show, and then goes where there
 * is more: to a wall or a failure, or else to any task that is at work. */
static void choose_task(Watch *watch, bool was_hugging)
{
    const Task *followed = watch_task(watch);
    bool dull = !followed || followed->phase > PHASE_AWAITING_CLAIM ||
                watch->quiet_frames > LINGERING_FRAMES;
    const DigEvent *best = NULL;
    int most = 0;

    watch->lingering = dull ? watch->lingering + 1 : 0;
    LIST_EACH (const DigEvent, event, watch->events) {
        bool wall =
                 event->kind == DIG_PLANNER && event->seen.kind == PLANNER_WALL,
             own = event->keeper == watch->keeper,
             is_free =
                 dull && (!followed || watch->lingering > LINGERING_FRAMES);
        if (event->task == watch->task &&
            (wall || event->kind == DIG_START || event->kind == DIG_FAILED))
            return;
        int interest = wall && (dull || (own && !was_hugging)) ? 6
                       : event->kind == DIG_FAILED && dull     ? 4
                       : is_free && (event->kind == DIG_START ||
                                     (event->kind == DIG_PLANNER &&
                                      event->seen.kind == PLANNER_STEP))
                           ? 2
                           : 0;
        if (interest && interest + own > most &&
            (own || !watch->keeps_to_keeper) &&
            watch->world->frame >= watch->held_until) {
            most = interest + own;
            best = event;
        }
    }
    if (best && best->task != watch->task)
        follow(watch, best->keeper, best->task);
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

    watch->events.count = watch->told = watch->walls = 0;
    watch->next = world_clone(watch->world);
    world_advance(watch->next, &watch->events);
    choose_task(watch, was_hugging);
    watch->quiet_frames++;
    LIST_EACH (const DigEvent, event, watch->events)
        watch->quiet_frames *= event->task != watch->task;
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

    watch->hug_steps = watch->wall.best = 0;
    /* A plan stays in view while it is followed. */
    if (!walked || task->trail.items[walked - 1].how != HOW_PLANNED)
        watch->robots.count = 0;
    if (walked > 1 && how_is_hugging(task->trail.items[walked - 2].how))
        commentary_say(
            &watch->caption, false,
            "%s, so the hug ends and it heads straight for the target.",
            task->traveller.planner.type->hug_ends);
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
        watch->hug_steps++;
        watch->turns = seen.turns;
        if (!how_is_hugging(seen.how))
            leave_wall(watch);
        /* The step that acts is shown with the frame's end. */
        return next && next->task == watch->task && next->kind == DIG_PLANNER;
    }
    if (seen.kind == PLANNER_WALL) {
        watch->wall = seen;
        watch->walls++;
        watch->robots.count = watch->hug_steps = 0;
        commentary_wall(&watch->caption, watch_task(watch));
    } else if (seen.kind == PLANNER_HAND) {
        commentary_verdict(&watch->caption, watch_task(watch), seen);
    } else if (seen.kind == PLANNER_LOST) {
        commentary_plan(&watch->caption, seen);
        *beat = BEAT_VERDICT;
        return true;
    } else {
        if (seen.kind >= PLANNER_LOOKED &&
            (watch->told < 2 ||
             watch->events.items[watch->told - 2].seen.kind != seen.kind)) {
            watch->robots.count = 0;
            commentary_plan(&watch->caption, seen);
        }
        LIST_PUSH(watch->robots, seen);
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
        commentary_event(&watch->caption, &watch->world->map, watch_task(watch),
                         event);
        /* Bad news gets time to be read. */
        if (event->kind == DIG_STEPPED_BACK || event->kind == DIG_FAILED ||
            (event->kind == DIG_START && watch->caption.is_bad))
            return BEAT_VERDICT;
    }
    end_frame(watch);
    return BEAT_FRAME;
}

double watch_beat_length(const Watch *watch, Beat beat)
{
    /* Whatever has gone on for long goes faster and faster. */
    static const double quickest = 0.01, verdict = 7, rounds_to_double = 25,
                        steps_to_double = 20, quiet_to_double = 1.5;
    int round = watch->robots.count
                    ? watch->robots.items[watch->robots.count - 1].round
                    : 0;
    double hurry = 1 + watch->hug_steps / steps_to_double,
           length = beat == BEAT_VERDICT ? verdict
                    : beat == BEAT_ROBOTS
                        ? 0.5 / (1 + round * round /
                                         (rounds_to_double * rounds_to_double))
                    : beat == BEAT_STEP
                        ? (watch->hug_steps ? 0.3 : 0.1) / hurry
                        : (watch->hug_steps ? 0.8 : 0.45) / hurry /
                              (1 + watch->quiet_frames / quiet_to_double);

    /* Walls come in a rush where a route crosses ground that is dug already. */
    length /= int_max(1, watch->walls * watch->walls / 2);
    return length > quickest ? length : quickest;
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
    watch->held_until = 0;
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
            watch->log.items[kept++].frame = 0;
        }
    }
    watch->log.count = kept;
    drop_snapshots_after(watch, 0);
    watch_seek(watch, 0);
    begin_chronicle(watch);
    return kept;
}

void watch_go_to(Watch *watch, int frame, int keeper, int task)
{
    watch_seek(watch, frame - 1);
    follow(watch, keeper, task);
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

void watch_follow_next_keeper(Watch *watch)
{
    const Keeper *keepers = watch_tasks(watch)->keepers;
    int number = watch->keeper;

    for (int tries = 0; watch->keeps_to_keeper && tries < OWNER_COUNT &&
                        (!tries || !keepers[number].plays);
         tries++)
        number = (number + 1) % OWNER_COUNT;
    int task = number == watch->keeper ? watch->task : 0;
    for (int i = 0; i < MOST_TASKS && !task; i++)
        task = keepers[number].tasks[i].id;
    follow(watch, number, task);
    watch->keeps_to_keeper = true;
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
            commentary_event(&watch->caption, &watch->world->map,
                             watch_task(watch), event);
    begin_chronicle(watch);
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
    watch->chronicle = chronicle_new(dungeon);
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
    chronicle_free(&watch->chronicle);
    dungeon_free(watch->dungeon);
    free(watch->snapshots.items);
    free(watch->log.items);
    free(watch->robots.items);
    free(watch->events.items);
    free(watch->caption.text);
    free(watch);
}
