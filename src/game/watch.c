#include "game/watch.h"

#include "dig/planner/hug.h"
#include "game/commentary.h"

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

    for (int i = watch->told; watch->next && i < watch->news.count; i++) {
        const News *news = &watch->news.items[i];
        length -= news->task == task->id && news->kind == NEWS_SIGHT &&
                  news->sight.kind == SIGHT_STEP;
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
    LIST_EACH (const News, news, watch->news) {
        bool wall = news->kind == NEWS_SIGHT && news->sight.kind == SIGHT_WALL,
             failed = news->kind == NEWS_FAILED && dull;
        if (news->task == watch->task && wall)
            return;
        if (news->keeper == watch->keeper && news->task != watch->task &&
            !was_hugging && (wall || failed)) {
            follow(watch, watch->keeper, news->task);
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

/* A snapshot is taken before the meddling that follows its frame. */
static void arrive_at_frame(Watch *watch)
{
    keep_snapshot(watch);
    LIST_EACH (const Intervention, done, watch->log)
        if (done->frame == watch->world->frame)
            world_meddle(watch->world, done->meddling, &watch->news);
}

static void begin_frame(Watch *watch)
{
    bool was_hugging = is_hugging(watch_task(watch));

    watch->news.count = watch->told = 0;
    watch->next = world_clone(watch->world);
    world_advance(watch->next, &watch->news);
    choose_task(watch, was_hugging);
}

static void end_frame(Watch *watch)
{
    const Keeper *before = &watch->world->keepers[watch->keeper];
    const Task *task = watch_task(watch);

    for (int i = 0; task && i < MOST_TASKS; i++)
        if (before->tasks[i].id == task->id &&
            before->tasks[i].phase != task->phase && !watch->robots.count)
            commentary_phase(watch, task);
    world_free(watch->world);
    watch->world = watch->next;
    watch->next = NULL;
    arrive_at_frame(watch);
    if (world_is_finished(watch->world))
        commentary_say(watch, false, "No keeper has anything left to do.");
}

/* Returns whether the sight ends a beat, and which. */
static bool tell_sight(Watch *watch, Sight sight, Beat *beat)
{
    const News *next = watch->told < watch->news.count
                           ? &watch->news.items[watch->told]
                           : NULL;

    *beat = sight.kind == SIGHT_STEP   ? BEAT_STEP
            : sight.kind == SIGHT_HAND ? BEAT_VERDICT
                                       : BEAT_ROBOTS;
    if (sight.kind == SIGHT_STEP) {
        commentary_step(watch, sight);
        /* The step that acts is shown with the frame's end. */
        return next && next->task == watch->task && next->kind == NEWS_SIGHT;
    }
    if (sight.kind == SIGHT_WALL) {
        watch->wall = sight;
        watch->robots.count = watch->robots_stopped = 0;
        commentary_wall(watch);
    } else if (sight.kind == SIGHT_HAND) {
        commentary_verdict(watch, sight);
    } else {
        LIST_PUSH(watch->robots, sight);
        watch->robots_stopped += sight.kind == SIGHT_STOPPED;
    }
    return !next || sight.kind == SIGHT_HAND ||
           next->sight.kind == SIGHT_HAND || next->sight.round != sight.round;
}

Beat watch_beat(Watch *watch)
{
    Beat beat = BEAT_FRAME;

    if (!watch->next)
        begin_frame(watch);
    while (watch->told < watch->news.count) {
        const News *news = &watch->news.items[watch->told++];
        if (news->task != watch->task)
            continue;
        if (news->kind == NEWS_SIGHT && tell_sight(watch, news->sight, &beat))
            return beat;
        commentary_news(watch, news);
        /* Bad news gets time to be read. */
        if (news->kind == NEWS_STEPPED_BACK || news->kind == NEWS_FAILED)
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
        watch->news.count = 0;
        world_advance(watch->world, &watch->news);
    }
    follow(watch, watch->keeper, watch->task);
    if (!watch_task(watch))
        watch_follow_next_task(watch);
    string_replace(&watch->caption, NULL);
}

void watch_restart(Watch *watch)
{
    watch->log.count = 0;
    drop_snapshots_after(watch, 0);
    watch_seek(watch, 0);
}

void watch_meddle(Watch *watch, Meddling meddling)
{
    if (watch->next)
        watch_frame(watch);
    /* What was done in a future that has been rewound no longer happens. */
    while (watch->log.count &&
           watch->log.items[watch->log.count - 1].frame > watch->world->frame)
        watch->log.count--;
    drop_snapshots_after(watch, watch->world->frame);
    LIST_PUSH(watch->log, (Intervention){watch->world->frame, meddling});
    watch->news.count = 0;
    world_meddle(watch->world, meddling, &watch->news);
    if (meddling.kind == MEDDLE_TARGET)
        follow(watch, meddling.keeper, watch->world->tasks_begun);
    LIST_EACH (const News, news, watch->news)
        if (news->task == watch->task)
            commentary_news(watch, news);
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
        commentary_say(watch, true,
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
    free(watch->news.items);
    free(watch->caption);
    free(watch);
}
