/* The watcher's meddling, and what it would do to the route: each change is
 * shown as two dry runs, from before it and after. */
#include "ui/dig/watcher.h"

#include "dig/planner/hug.h"

Scene watcher_scene(const Watcher *watcher)
{
    DigChoices choices = watch_choices(watcher->watch);

    if (choices.to.x < 0)
        choices = (DigChoices){choices.planner, watcher->choices.from,
                               watcher->choices.to, watcher->choices.flags};
    return (Scene){watcher->drawn, watcher->file_watch.path,
                   watch_rocks(watcher->watch), choices, watcher->cursor};
}

void watcher_drop_ghosts(Watcher *watcher)
{
    LIST_FREE(watcher->was.steps);
    LIST_FREE(watcher->would_be.steps);
}

/* On the map as drawn, so that it is the same whenever in the run it is asked
 * for. */
static Ghost run_scene(const Watcher *watcher, bool *meets_task)
{
    Scene scene = watcher_scene(watcher);
    Dungeon *dungeon = scene_dungeon(&scene);
    Ghost ghost = ghost_run(dungeon, &scene.choices);

    *meets_task = dungeon->lesson.steps && scene_meets_task(&scene);
    dungeon_free(dungeon);
    free(scene.rocks.items);
    return ghost;
}

void watcher_intervene(Watcher *watcher, Intervention intervention)
{
    Text words = {0};
    bool meets_task = false;

    watcher_drop_ghosts(watcher);
    watcher->was = run_scene(watcher, &meets_task);
    intervention.keeper = watcher->watch->keeper;
    watch_intervene(watcher->watch, intervention);
    watcher->would_be = run_scene(watcher, &meets_task);

    const Keeper *keeper = &watcher->watch->world->keepers[intervention.keeper];
    if (intervention.kind == INTERVENE_PLANNER)
        text_printf(&words, "The planner is now %s, which %s. ",
                    planner_words(&keeper->setup.planner).chars,
                    keeper->setup.planner.type->note);
    if (intervention.kind == INTERVENE_FLAGS)
        text_printf(&words, "The flags are now %s. ",
                    keeper->flags == FLAGS_USUAL ? "each task's own"
                                                 : flags_words(keeper->flags));
    if (intervention.kind == INTERVENE_TARGET)
        watcher->cursor = NOWHERE;
    if (intervention.kind == INTERVENE_TARGET ||
        (watcher->was.route.steps == watcher->would_be.route.steps &&
         watcher->was.route.result == watcher->would_be.route.result))
        watcher_drop_ghosts(watcher);
    else
        text_printf(&words, "The whole route: %s. ",
                    ghost_change_words(&watcher->was, &watcher->would_be,
                                       canvas_pick("→", "->"))
                        .chars);
    if (meets_task && intervention.kind == INTERVENE_ROCK)
        text_printf(&words, "That does it! Press %s to watch.",
                    app_key(watcher->screen.app, watcher->watch->world->frame
                                                     ? ACTION_RESTART
                                                     : ACTION_PAUSE)
                        .chars);
    else if (intervention.kind == INTERVENE_ROCK && !words.length)
        text_add(&words, "The route is as long as it was.");
    if (words.length)
        message_set(&watcher->message, meets_task ? INK_GOOD : INK_TITLE, "%s",
                    words.chars);
    text_free(&words);
}

/* Its place in the trail, or -1. */
static int find_wall(const Watcher *watcher, const Task *task)
{
    int found = -1;

    for (int i = 0; task && i < watch_trail_length(watcher->watch, task) &&
                    i + 1 < task->trail.count;
         i++)
        if (task->trail.items[i].at_wall &&
            (found < 0 || watcher->cursor.x < 0 ||
             square_distance2(task->trail.items[i].at, watcher->cursor) <=
                 square_distance2(task->trail.items[found].at,
                                  watcher->cursor)))
            found = i;
    return found;
}

void watcher_try_other_hand(Watcher *watcher)
{
    const Task *task = watch_task(watcher->watch);
    int wall = find_wall(watcher, task);

    watcher_drop_ghosts(watcher);
    if (wall < 0) {
        message_set(&watcher->message, INK_WARNING,
                    "This task has met no wall so far.");
        return;
    }
    How hand = task->trail.items[wall + 1].how;
    Course course = {task->traveller.planner, task->trail.items[wall].at,
                     task->request};
    course.planner.forced_wall = 1;
    course.planner.forced_hand = hand;
    watcher->was.route =
        course_run(&watcher->watch->world->map, &course, &watcher->was.steps);
    course.planner.forced_hand = how_other_hand(hand);
    watcher->would_be.route = course_run(&watcher->watch->world->map, &course,
                                         &watcher->would_be.steps);
    watcher->pace.paused = true;
    message_set(
        &watcher->message, INK_TITLE,
        "From the wall at %d,%d, with the %s hand instead of the %s: %s.",
        course.from.x, course.from.y, how_words[how_other_hand(hand)],
        how_words[hand],
        ghost_change_words(&watcher->was, &watcher->would_be,
                           canvas_pick("→", "->"))
            .chars);
}
