/* Which task the watcher is shown: the one asked for, or else whichever has
 * most to show. */
#include "watch/follow.h"

enum { LINGERING_FRAMES = 8 };

/* How much an event draws the watcher to its task, the least first. */
typedef enum { DRAW_NONE, DRAW_WORK, DRAW_FAILURE, DRAW_WALL } Draw;

void watch_follow(Watch *watch, int keeper, int task)
{
    watch->keeper = keeper;
    watch->task = task;
    watch->quiet_frames = 0;
    watch->hug_steps = 0;
    watch->lingering = 0;
    watch->robots.count = 0;
    watch->wall.best = 0;
    watch->retreat = NOWHERE;
    watch->hand = HOW_RIGHT;
    commentary_drop(&watch->caption, CAPTION_PHASE);
}

static bool is_wall(const DigEvent *event)
{
    return event->kind == DIG_PLANNER && event->seen.kind == PLANNER_WALL;
}

static bool is_dull(const Watch *watch)
{
    const Task *followed = watch_task(watch);

    return !followed || followed->phase > PHASE_AWAITING_CLAIM ||
           watch->quiet_frames > LINGERING_FRAMES;
}

/* A lesson with a task is about one keeper, until that has nothing to do. */
static bool keeps_to_keeper(const Watch *watch)
{
    const Keeper *keeper = &watch_tasks(watch)->keepers[watch->keeper];

    return watch->keeps_to_keeper ||
           (watch->dungeon->lesson.steps && !keeper->idle);
}

static Draw draw_of(const Watch *watch, const DigEvent *event, bool was_hugging)
{
    bool is_own = event->keeper == watch->keeper;

    if (keeps_to_keeper(watch) && !is_own)
        return DRAW_NONE;
    if (!is_dull(watch))
        return is_wall(event) && is_own && !was_hugging ? DRAW_WALL : DRAW_NONE;
    if (is_wall(event))
        return DRAW_WALL;
    if (event->kind == DIG_FAILED)
        return DRAW_FAILURE;
    if (watch_task(watch) && watch->lingering <= LINGERING_FRAMES)
        return DRAW_NONE;
    if (event->kind == DIG_START ||
        (event->kind == DIG_PLANNER && event->seen.kind == PLANNER_STEP))
        return DRAW_WORK;
    return DRAW_NONE;
}

/* Stays with a task while it has something to show, and then goes where there
 * is more: to a wall or a failure, or else to any task that is at work. Of
 * equals, its own keeper's comes first. */
void watch_choose_task(Watch *watch, bool was_hugging)
{
    const DigEvent *best = NULL;
    Draw most = DRAW_NONE;

    if (is_dull(watch))
        watch->lingering++;
    else
        watch->lingering = 0;
    if (watch->world->frame < watch->held_until)
        return;
    LIST_EACH (const DigEvent, event, watch->events) {
        if (event->task == watch->task &&
            (is_wall(event) || event->kind == DIG_START ||
             event->kind == DIG_FAILED))
            return;
        Draw draw = draw_of(watch, event, was_hugging);
        bool wins_tie = best && best->keeper != watch->keeper &&
                        event->keeper == watch->keeper;
        if (draw > most || (draw == most && wins_tie)) {
            most = draw;
            best = event;
        }
    }
    if (best && best->task != watch->task)
        watch_follow(watch, best->keeper, best->task);
}

void watch_follow_next_keeper(Watch *watch)
{
    const Keeper *keepers = watch_tasks(watch)->keepers;
    int number = watch->keeper;

    /* The first time, it only pins the keeper that it has. */
    for (int tries = 0; watch->keeps_to_keeper && tries < OWNER_COUNT;
         tries++) {
        number = (number + 1) % OWNER_COUNT;
        if (keepers[number].plays)
            break;
    }
    int task = number == watch->keeper ? watch->task : 0;
    for (int i = 0; i < MOST_TASKS && !task; i++)
        task = keepers[number].tasks[i].id;
    watch_follow(watch, number, task);
    watch->keeps_to_keeper = true;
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
            watch_follow(watch, place / MOST_TASKS, id);
            return;
        }
    }
}
