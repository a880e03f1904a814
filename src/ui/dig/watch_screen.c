/* Watching a dig: time, the cursor, and the ways into the other screens. */
#include "base/clock.h"
#include "files/dungeon/dungeon_file.h"
#include "ui/dig/watch_dialogs.h"
#include "ui/view/watch_view.h"

enum { FOLLOW_MARGIN = 6, MOST_BEATS_A_TICK = 200, REWIND_FRAMES = 1 };

/* In seconds, for each tick: the show, and then the chronicle ahead of it. */
static const double longest_show = 0.02, longest_look_ahead = 0.01;

static void begin(Watcher *watcher, Dungeon *dungeon)
{
    dungeon_free(watcher->drawn);
    watcher->drawn = dungeon_clone(dungeon);
    dungeon_apply_choices(dungeon, &watcher->choices);
    watch_free(watcher->watch);
    watcher->watch = watch_new(dungeon);
    watcher->cursor = NOWHERE;
    watcher->viewport.size = (Square){dungeon->map.width, dungeon->map.height};
}

static void put_cursor_out(Watcher *watcher)
{
    Square focus = watch_focus(watcher->watch);

    if (watcher->cursor.x < 0)
        watcher->cursor = focus.x < 0 ? (Square){0, 0} : focus;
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

static void open_other_screen(Watcher *watcher, Action action)
{
    App *app = watcher->screen.app;
    Scene scene = watcher_scene(watcher);
    char *refusal = NULL;

    if (action == ACTION_SURVEY)
        scene.choices.flags = watcher->choices.flags;
    if (action == ACTION_SWITCH && !watcher->editor)
        watcher->screen.closed = true;
    else if (action == ACTION_SWITCH)
        refusal = watcher->editor(app, &scene);
    else if (!(action == ACTION_RACE
                   ? race(watcher, &scene)
                   : (action == ACTION_WHY ? study_open : survey_open)(
                         app, &scene, watcher->editor)))
        refusal = xstrdup("There is no route to try: set a target first.");
    if (refusal)
        message_set(&watcher->message, INK_WARNING, "%s", refusal);
    free(refusal);
    free(scene.rocks.items);
}

static void jump(Watcher *watcher, int way)
{
    static const char *const news[] = {"meets a wall at", "fails to get to",
                                       "wins the portal at",
                                       "first meets a rival at"};
    Watch *watch = watcher->watch;
    int frame = watch->world->frame + (watch->next != NULL);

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
    watcher->watch->keeps_to_keeper &= action != ACTION_BACK;
    if (action == ACTION_BACK && watcher->viewport.wanted == SCALE_DOTS)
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

static void act(Screen *screen, Action action)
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
        watcher_intervene(
            watcher,
            (Intervention){INTERVENE_PLANNER,
                           .planner = planner_after(
                               watch_choices(watcher->watch).planner)});
        break;
    case ACTION_FLAGS:
        watcher_intervene(watcher, (Intervention){.kind = INTERVENE_FLAGS});
        break;
    case ACTION_NEXT_TASK:
    case ACTION_NEXT_KEEPER:
        (action == ACTION_NEXT_TASK ? watch_follow_next_task
                                    : watch_follow_next_keeper)(watcher->watch);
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
    case ACTION_SUMMARY:
        (action == ACTION_SUMMARY ? card_open : parameters_open)(watcher);
        break;
    case ACTION_BACK:
    case ACTION_FOLLOW:
        go_back(watcher, action);
        break;
    default:
        if (pace_act(&watcher->pace, action) || action >= ACTION_WAIT)
            break;
        put_cursor_out(watcher);
        watcher->cursor = viewport_step(&watcher->viewport, watcher->cursor,
                                        (Direction)action);
    }
}

static void point(Screen *screen, Input input)
{
    Watcher *watcher = (Watcher *)screen;
    Square at = viewport_square(&watcher->viewport, input.at);

    message_clear(&watcher->message);
    if (box_contains(watcher->timeline, input.at))
        watch_seek(watcher->watch,
                   watch_timeline_frame(watcher->watch, watcher->timeline,
                                        input.at.x));
    else if (map_contains(&watcher->watch->world->map, at) &&
             input.kind != INPUT_DRAG)
        watcher_intervene(watcher, (Intervention){input.kind == INPUT_CLICK
                                                      ? INTERVENE_TARGET
                                                      : INTERVENE_ROCK,
                                                  .at = at});
}

static void reload(Watcher *watcher)
{
    Diagnostics faults = {0};
    Dungeon *dungeon = dungeon_load(watcher->file_watch.path, &faults);
    int frame = watcher->watch->world->frame;

    file_watch_take_errors(&watcher->file_watch, &faults);
    if (!dungeon)
        return;
    begin(watcher, dungeon);
    watch_seek(watcher->watch, frame);
    message_set(
        &watcher->message, INK_GOOD,
        "Reloaded, at the same frame. Press %s to see it from the start.",
        app_key(watcher->screen.app, ACTION_RESTART).chars);
}

/* Returns whether the timeline has grown. */
static bool look_ahead(Watcher *watcher, double now)
{
    Chronicle *chronicle = &watcher->watch->chronicle;
    double began = clock_seconds();

    if (chronicle->is_complete)
        return false;
    while (!chronicle->is_complete &&
           clock_seconds() - began < longest_look_ahead)
        chronicle_advance(chronicle, &watcher->watch->log);
    screen_wake_by(&watcher->screen, now, now + 3 * longest_look_ahead);
    return true;
}

static bool tick(Screen *screen, double now)
{
    Watcher *watcher = (Watcher *)screen;
    int beats = 0;

    screen->wake_at = 0;
    bool saved = file_watch_check(&watcher->file_watch, screen, now);
    if (saved)
        reload(watcher);
    while (!watch_has_ended(watcher->watch) &&
           pace_is_due(&watcher->pace, screen, now)) {
        Beat beat = watch_beat(watcher->watch);
        pace_spend(&watcher->pace, watch_beat_length(watcher->watch, beat));
        if (beat == BEAT_VERDICT) {
            message_clear(&watcher->message);
            watcher_drop_ghosts(watcher);
        }
        if (++beats == MOST_BEATS_A_TICK ||
            clock_seconds() - now > longest_show) {
            screen->wake_at = now;
            break;
        }
    }
    bool has_grown = look_ahead(watcher, now);
    if (beats && watch_has_ended(watcher->watch))
        card_open(watcher);
    return saved || beats || has_grown;
}

static void draw_map(Watcher *watcher, Box box)
{
    Sheet sheet = watch_picture(watcher->watch);
    const Task *task = watch_task(watcher->watch);

    LIST_EACH (const RouteStep, step, watcher->would_be.steps)
        if (sheet_at(&sheet, step->at)->sign_ink == INK_DIM)
            sheet_at(&sheet, step->at)->sign_ink = INK_PLAIN;
    picture_add_ghost(&sheet, &watcher->would_be.steps, INK_GOOD);
    picture_add_ghost(&sheet, &watcher->was.steps, INK_DIM);
    sheet_at(&sheet, watcher->cursor)->has_cursor = true;
    viewport_place(&watcher->viewport, box, &sheet);
    if (task && watcher->cursor.x < 0)
        viewport_follow(&watcher->viewport, task->request.target, 1);
    viewport_follow(&watcher->viewport,
                    watcher->cursor.x < 0 ? watch_focus(watcher->watch)
                                          : watcher->cursor,
                    watcher->cursor.x < 0 ? FOLLOW_MARGIN : 2);
    viewport_draw(&watcher->viewport, &sheet);
}

static void draw(Screen *screen, Box box)
{
    static const KeyHint keys[] = {{ACTION_PAUSE, "pause"},
                                   {ACTION_FASTER, "speed"},
                                   {ACTION_LAST_MOMENT, "jump"},
                                   {ACTION_WHY, "why"},
                                   {ACTION_SUMMARY, "end"},
                                   {ACTION_OVERVIEW, "map"},
                                   {ACTION_SURVEY, "survey"},
                                   {ACTION_INSPECT, "look"},
                                   {ACTION_RACE, "race"},
                                   {ACTION_PARAMETERS, "tune"},
                                   {ACTION_SWITCH, "edit"},
                                   {ACTION_FRAME, "step"},
                                   {ACTION_OTHER_HAND, "other hand"},
                                   {ACTION_NEXT_KEEPER, "keeper"},
                                   {0}};
    static const KeyHint cursor_keys[] = {{ACTION_N, "move"},
                                          {ACTION_TARGET, "dig to here"},
                                          {ACTION_ROCK, "rock"},
                                          {ACTION_OTHER_HAND, "other hand"},
                                          {ACTION_FOLLOW, "follow"},
                                          {ACTION_PAUSE, "pause"},
                                          {0}};
    Watcher *watcher = (Watcher *)screen;
    const Watch *watch = watcher->watch;
    char *status = xformat("frame %d  %s", watch->world->frame,
                           pace_words(&watcher->pace).chars);
    Message caption = {watch->caption.text,
                       watch->caption.is_bad ? INK_BAD : INK_PLAIN};

    file_watch_draw(&watcher->file_watch, &box);
    Frame frame =
        frame_folds(box, &watcher->viewport, watcher->viewport.size)
            ? frame_fold(box, 2, 2)
            : frame_lay_out(box, &watcher->viewport, watcher->viewport.size);
    Pen pen = pen_with_pages(frame.panel);
    watcher->timeline = box_take_bottom(&frame.map, 1);
    watch_draw_timeline(watch, watcher->timeline);
    frame_title(frame.title,
                watch->dungeon->name ? watch->dungeon->name : "Dungeon", "",
                status);
    draw_map(watcher, frame.map);
    if (watcher->cursor.x >= 0)
        watch_describe_slab(watch, watcher->cursor, &pen);
    watch_panel(watch, &pen);
    message_draw(watcher->message.text ? &watcher->message : &caption,
                 frame.message);
    frame_keys(&screen->app->settings.keymap, frame.keys,
               watcher->cursor.x < 0 ? keys : cursor_keys);
    free(status);
}

static void release(Screen *screen)
{
    Watcher *watcher = (Watcher *)screen;

    watch_free(watcher->watch);
    dungeon_free(watcher->drawn);
    watcher_drop_ghosts(watcher);
    file_watch_end(&watcher->file_watch);
    message_clear(&watcher->message);
}

static const ScreenType type = {
    .where = ON_WATCH,
    .help = "The traveller heads straight for its target, marking slabs for "
            "the imps. At a wall it draws a ring through its own slab, round "
            "the target. Two robots try the two ways round, and it hugs the "
            "wall with the winner's hand until it is inside the ring. The line "
            "under the map is the whole run, with ticks for walls, failures "
            "(x), portals won and first contact (!).",
    .draw = draw,
    .act = act,
    .point = point,
    .tick = tick,
    .release = release};

void watch_open(App *app, Dungeon *dungeon, const char *path,
                DigChoices choices, EditorOpener *editor)
{
    Watcher *watcher = app_push(app, &type, sizeof *watcher);

    watcher->screen.viewport = &watcher->viewport;
    watcher->screen.message = &watcher->message;
    watcher->choices = choices;
    watcher->editor = editor;
    watcher->pace = pace_new();
    file_watch_begin(&watcher->file_watch, path);
    begin(watcher, dungeon);
}

static Watcher *just_opened(App *app)
{
    Screen *screen = app->screens.items[app->screens.count - 1];

    assert(screen->type == &type);
    return (Watcher *)screen;
}

void watch_warn(App *app, const char *warning)
{
    message_set(&just_opened(app)->message, INK_WARNING, "Warning: %s.",
                warning);
}

void watch_begin_at(App *app, int frame)
{
    Watcher *watcher = just_opened(app);
    Chronicle *chronicle = &watcher->watch->chronicle;

    while (!chronicle->is_complete && chronicle->world->frame < frame)
        chronicle_advance(chronicle, &watcher->watch->log);
    watch_seek(watcher->watch, int_min(frame, chronicle->world->frame));
    watcher->pace.paused = true;
    if (chronicle->world->frame < frame)
        message_set(&watcher->message, INK_WARNING,
                    "The run has no frame %d: it ends at %d.", frame,
                    chronicle->world->frame);
}
