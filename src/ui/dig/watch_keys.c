/* What the keys and the mouse do to a dig: time, the cursor, and the ways into
 * the other screens. */
#include "ui/dig/watch_dialogs.h"
#include "ui/view/timeline.h"
#include "ui/view/watch_view.h"

enum { REWIND_FRAMES = 1 };

static void put_cursor_out(Watcher *watcher)
{
    Square focus = watch_focus(watcher->watch);

    if (watcher->cursor.x < 0)
        watcher->cursor = focus.x < 0 ? (Square){0, 0} : focus;
}

static void move_cursor(Watcher *watcher, Direction way)
{
    put_cursor_out(watcher);
    watcher->cursor = viewport_step(&watcher->viewport, watcher->cursor, way);
}

static void intervene_at_cursor(Watcher *watcher, Action action)
{
    if (watcher->cursor.x >= 0) {
        watcher_intervene(watcher, (Intervention){action == ACTION_ROCK
                                                      ? INTERVENE_ROCK
                                                      : INTERVENE_TARGET,
                                                  .at = watcher->cursor});
        return;
    }
    put_cursor_out(watcher);
    message_set(&watcher->message, INK_TITLE,
                "Move the cursor to a slab, and press %s again.",
                app_key(watcher->screen.app, action).chars);
}

/* On the map as it is shown. */
static bool race(Watcher *watcher, const Scene *scene)
{
    Dungeon *shown = dungeon_clone(watcher->drawn);

    for (int i = 0; i < map_area(&shown->map); i++)
        shown->map.slabs[i] =
            slab_new(watcher->watch->world->map.slabs[i].kind,
                     watcher->watch->world->map.slabs[i].owner);
    bool opened =
        race_open(watcher->screen.app, shown, scene->choices, (Planners){0});
    dungeon_free(shown);
    return opened;
}

/* False if there is no route to try. */
static bool open_route_screen(Watcher *watcher, const Scene *scene,
                              Action action)
{
    if (action == ACTION_RACE)
        return race(watcher, scene);
    if (action == ACTION_WHY)
        return study_open(watcher->screen.app, scene, watcher->editor);
    return survey_open(watcher->screen.app, scene, watcher->editor);
}

/* Whether the command line or the watcher has chosen the planner. */
static bool has_chosen_planner(const Watcher *watcher)
{
    LIST_EACH (const Intervention, done, watcher->watch->log)
        if (done->kind == INTERVENE_PLANNER)
            return true;
    return watcher->choices.planner.type != NULL;
}

static void open_other_screen(Watcher *watcher, Action action)
{
    App *app = watcher->screen.app;
    Scene scene = watcher_scene(watcher);
    char *refusal = NULL;

    /* Any flags were chosen for one route, and a survey is of all. */
    if (action == ACTION_SURVEY)
        scene.choices.flags = FLAGS_USUAL;
    /* These two are a map maker's, and have a usual planner of their own. */
    if ((action == ACTION_SURVEY || action == ACTION_SWITCH) &&
        scene.dungeon->scenario.is_keeperfx && !has_chosen_planner(watcher))
        scene.choices.planner = (Planner){0};
    if (action == ACTION_SWITCH)
        refusal = watcher->editor(app, &scene);
    else if (!open_route_screen(watcher, &scene, action))
        refusal = xstrdup("There is no route to try: set a target first.");
    if (refusal)
        message_set(&watcher->message, INK_WARNING, "%s", refusal);
    free(refusal);
    free(scene.rocks.items);
}

static void jump(Watcher *watcher, int way)
{
    static const char *const news[] = {"meets a wall at", "fails to get to",
                                       "wins the entrance at",
                                       "first meets a rival at"};
    Watch *watch = watcher->watch;
    int frame = watch_tasks(watch)->frame;

    while (way > 0 && !watch->chronicle.is_complete &&
           !chronicle_moment(&watch->chronicle, frame, way))
        chronicle_advance(&watch->chronicle, &watch->log);
    const Moment *moment = chronicle_moment(&watch->chronicle, frame, way);
    if (!moment) {
        message_set(&watcher->message, INK_WARNING,
                    "Nothing more happens %s this.",
                    way > 0 ? "after" : "before");
        return;
    }
    watch_go_to(watch, moment->frame, moment->keeper, moment->task);
    while (watch_beat(watch) != BEAT_FRAME &&
           (moment->kind != MOMENT_WALL ||
            !square_equal(watch->wall.at, moment->at) || !watch->wall.best))
        continue;
    watcher->cursor = moment->task ? NOWHERE : moment->at;
    watcher->pace.paused = true;
    message_set(&watcher->message, INK_TITLE,
                "Frame %d: keeper %d %s %d,%d. Press %s to go on.",
                moment->frame, moment->keeper, news[moment->kind], moment->at.x,
                moment->at.y, app_key(watcher->screen.app, ACTION_PAUSE).chars);
}

static void go_back(Watcher *watcher, Action action)
{
    Screen *screen = &watcher->screen;

    screen->closed = action == ACTION_BACK && watcher->cursor.x < 0 &&
                     !watcher->was.steps.count &&
                     watcher->viewport.wanted != SCALE_DOTS &&
                     screen->app->screens.count > 1;
    watcher->cursor = NOWHERE;
    watcher_drop_ghosts(watcher);
    if (action != ACTION_BACK)
        return;
    watcher->watch->keeps_to_keeper = false;
    if (watcher->viewport.wanted == SCALE_DOTS)
        watcher->viewport.wanted = SCALE_FITTING;
}

static void step(Watcher *watcher, Action action)
{
    Watch *watch = watcher->watch;

    watcher->pace.paused = action != ACTION_RESTART;
    if (action == ACTION_ROBOT_STEP)
        watch_beat(watch);
    else if (action == ACTION_UNDO)
        watch_seek(watch,
                   watch->world->frame - (watch->next ? 0 : REWIND_FRAMES));
    else if (action != ACTION_RESTART)
        watch_frame(watch);
    else if (watch_restart(watch))
        message_set(&watcher->message, INK_TITLE,
                    "From the start, with your changes. Press %s twice at once "
                    "to drop them.",
                    app_key(watcher->screen.app, action).chars);
}

static void try_next_planner(Watcher *watcher)
{
    Planner next = planner_after(watch_choices(watcher->watch).planner);

    watcher_intervene(watcher,
                      (Intervention){INTERVENE_PLANNER, .planner = next});
}

void watcher_act(Screen *screen, Action action)
{
    Watcher *watcher = (Watcher *)screen;

    message_clear(&watcher->message);
    switch (action) {
    case ACTION_FRAME:
    case ACTION_REDO:
    case ACTION_ROBOT_STEP:
    case ACTION_UNDO:
    case ACTION_RESTART:
        step(watcher, action);
        break;
    case ACTION_TARGET:
    case ACTION_CONFIRM:
    case ACTION_ROCK:
        intervene_at_cursor(watcher, action);
        break;
    case ACTION_PLANNER:
        try_next_planner(watcher);
        break;
    case ACTION_FLAGS:
        watcher_intervene(watcher, (Intervention){.kind = INTERVENE_FLAGS});
        break;
    case ACTION_NEXT_TASK:
        watch_follow_next_task(watcher->watch);
        watcher->cursor = NOWHERE;
        break;
    case ACTION_NEXT_KEEPER:
        watch_follow_next_keeper(watcher->watch);
        watcher->cursor = NOWHERE;
        break;
    case ACTION_OVERVIEW:
        watcher->viewport.wanted =
            watcher->viewport.wanted == SCALE_DOTS ? SCALE_FITTING : SCALE_DOTS;
        break;
    case ACTION_RACE:
    case ACTION_SWITCH:
    case ACTION_WHY:
    case ACTION_SURVEY:
        open_other_screen(watcher, action);
        break;
    case ACTION_LAST_MOMENT:
    case ACTION_NEXT_MOMENT:
        jump(watcher, action == ACTION_NEXT_MOMENT ? 1 : -1);
        break;
    case ACTION_INSPECT:
        put_cursor_out(watcher);
        break;
    case ACTION_OTHER_HAND:
        watcher_try_other_hand(watcher);
        break;
    case ACTION_PARAMETERS:
        parameters_open(watcher);
        break;
    case ACTION_SUMMARY:
        card_open(watcher);
        break;
    case ACTION_BACK:
    case ACTION_FOLLOW:
        go_back(watcher, action);
        break;
    default:
        if (!pace_act(&watcher->pace, action) && action < ACTION_WAIT)
            move_cursor(watcher, (Direction)action);
    }
}

void watcher_point(Screen *screen, Input input)
{
    Watcher *watcher = (Watcher *)screen;
    Square at = viewport_square(&watcher->viewport, input);

    message_clear(&watcher->message);
    if (box_contains(watcher->timeline, input.at))
        watch_seek(
            watcher->watch,
            timeline_frame(watcher->watch, watcher->timeline, input.at.x));
    else if (map_contains(&watcher->watch->world->map, at) &&
             input.kind != INPUT_DRAG)
        watcher_intervene(watcher, (Intervention){input.kind == INPUT_CLICK
                                                      ? INTERVENE_TARGET
                                                      : INTERVENE_ROCK,
                                                  .at = at});
}
