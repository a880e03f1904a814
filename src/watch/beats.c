/* A frame is played whole on a copy of the world, and the followed task's
 * events are then told a few at a time, each beat with its caption and its
 * length. */
#include "watch/beats.h"

#include "dig/planner/hug.h"
#include "watch/follow.h"
#include "watch/snapshots.h"

enum { SILENCE = 60 }; /* frames with no event, before it is remarked on */

int watch_trail_length(const Watch *watch, const Task *task)
{
    int length = task->trail.count;

    for (int i = watch->told; watch->next && i < watch->events.count; i++) {
        const DigEvent *event = &watch->events.items[i];
        if (event->task == task->id && event->kind == DIG_PLANNER &&
            event->seen.kind == PLANNER_STEP)
            length--;
    }
    return length;
}

static bool is_hugging(const Task *task)
{
    return task && task->phase <= PHASE_AWAITING_CLAIM &&
           how_is_hugging(task->traveller.how);
}

static void begin_frame(Watch *watch)
{
    bool was_hugging = is_hugging(watch_task(watch));

    watch->events.count = 0;
    watch->told = 0;
    watch->walls = 0;
    watch->next = world_clone(watch->world);
    world_advance(watch->next, &watch->events);
    watch_choose_task(watch, was_hugging);
    watch->quiet_frames++;
    LIST_EACH (const DigEvent, event, watch->events)
        if (event->task == watch->task)
            watch->quiet_frames = 0;
    watch->silent_frames = watch->events.count ? 0 : watch->silent_frames + 1;
    if (!watch->silent_frames)
        commentary_drop(&watch->caption, CAPTION_SILENCE);
    else if (watch->silent_frames == SILENCE)
        commentary_silence(&watch->caption);
}

static void tell_phase(Watch *watch)
{
    const Task *before =
        keeper_task(&watch->world->keepers[watch->keeper], watch->task);
    const Task *task = watch_task(watch);

    if (task && before && before->phase == task->phase &&
        (task->phase != PHASE_AWAITING_BRIDGE ||
         before->wait.failure == task->wait.failure))
        return;
    commentary_drop(&watch->caption, CAPTION_PHASE);
    if (task && before && !watch->robots.count)
        commentary_phase(&watch->caption, task);
}

static void end_frame(Watch *watch)
{
    tell_phase(watch);
    world_free(watch->world);
    watch->world = watch->next;
    watch->next = NULL;
    watch_arrive_at_frame(watch);
    if (world_is_finished(watch->world))
        commentary_say(&watch->caption, false,
                       "No keeper has anything left to do.");
}

static void leave_wall(Watch *watch)
{
    const Task *task = watch_task(watch);
    int walked = task ? watch_trail_length(watch, task) : 0;

    watch->hug_steps = 0;
    watch->wall.best = 0;
    watch->retreat = NOWHERE;
    /* A plan stays in view while it is followed. */
    if (!walked || task->trail.items[walked - 1].how != HOW_PLANNED)
        watch->robots.count = 0;
    if (walked > 1 && how_is_hugging(task->trail.items[walked - 2].how))
        commentary_say(
            &watch->caption, false,
            "%s, so the hug ends and it heads straight for the target.",
            task->traveller.planner.type->hug_ends);
}

/* None of these takes a beat of its own. */
static void tell_diggers_event(Watch *watch, PlannerEvent seen)
{
    if (seen.kind == PLANNER_RETREAT) {
        watch->retreat = seen.at;
        commentary_stop(&watch->caption, seen);
    } else if (seen.kind == PLANNER_SCOUTED) {
        if (seen.round && seen.how != watch->hand)
            commentary_scouts(&watch->caption, seen);
        watch->hand = seen.how;
    }
}

/* Returns whether the event ends a beat, and which. */
static bool tell_planner_event(Watch *watch, PlannerEvent seen, Beat *beat)
{
    const DigEvent *next = watch->told < watch->events.count
                               ? &watch->events.items[watch->told]
                               : NULL;

    if (seen.kind >= PLANNER_RETREAT) {
        tell_diggers_event(watch, seen);
        return false;
    }
    *beat = seen.kind == PLANNER_HAND ? BEAT_VERDICT : BEAT_ROBOTS;
    if (seen.kind == PLANNER_STEP) {
        *beat = BEAT_STEP;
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
        watch->robots.count = 0;
        watch->hug_steps = 0;
        watch->turns = seen.turns;
        if (square_equal(watch->retreat, NOWHERE))
            commentary_wall(&watch->caption, watch_task(watch));
    } else if (seen.kind == PLANNER_HAND) {
        watch->hand = seen.how;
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
        const DigEvent *event = &watch->events.items[watch->told];
        watch->told++;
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

/* Whatever has gone on for long goes faster and faster. */
static double usual_length(const Watch *watch, Beat beat)
{
    static const double verdict = 7;
    static const double rounds_to_double = 25;
    static const double steps_to_double = 20;
    static const double quiet_to_double = 1.5;
    int round = watch->robots.count
                    ? watch->robots.items[watch->robots.count - 1].round
                    : 0;
    double hurry = 1 + watch->hug_steps / steps_to_double;

    switch (beat) {
    case BEAT_VERDICT:
        return verdict;
    case BEAT_ROBOTS:
        return 0.5 /
               (1 + round * round / (rounds_to_double * rounds_to_double));
    case BEAT_STEP:
        return (watch->hug_steps ? 0.3 : 0.1) / hurry;
    default:
        return (watch->hug_steps ? 0.8 : 0.45) / hurry /
               (1 + watch->quiet_frames / quiet_to_double);
    }
}

double watch_beat_length(const Watch *watch, Beat beat)
{
    static const double quickest = 0.01;
    static const double whole_silence = 1.5; /* however long it goes on */
    double length = usual_length(watch, beat);

    if (watch->silent_frames >= SILENCE)
        return whole_silence * SILENCE / watch->silent_frames /
               watch->silent_frames;
    /* Walls come in a rush where a route crosses ground that is dug already. */
    length /= int_max(1, watch->walls * watch->walls / 2);
    return length > quickest ? length : quickest;
}

void watch_frame(Watch *watch)
{
    while (watch_beat(watch) != BEAT_FRAME)
        continue;
}
