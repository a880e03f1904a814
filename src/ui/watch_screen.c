#include "base/clock.h"
#include "files/dungeon/dungeon_file.h"
#include "files/dungeon/keeperfx.h"
#include "ui/file_watch.h"
#include "ui/pace.h"
#include "ui/screens.h"
#include "ui/view/watch_view.h"

enum { FOLLOW_MARGIN = 6, MOST_BEATS_A_TICK = 200, REWIND_FRAMES = 1 };

typedef struct {
    Screen screen;
    Watch *watch;
    DigChoices choices;
    EditorOpener *editor;
    FileWatch file_watch;
    Pace pace;
    Viewport viewport;

    Square cursor; /* NOWHERE while the traveller is followed */

    Message message;
} Watcher;

static void begin(Watcher *watcher, Dungeon *dungeon)
{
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

static void intervene(Watcher *watcher, Intervention intervention)
{
    const Watch *watch = watcher->watch;

    intervention.keeper = watch->keeper;
    watch_intervene(watcher->watch, intervention);
    const Keeper *keeper = &watch->world->keepers[watch->keeper];
    if (intervention.kind == INTERVENE_PLANNER)
        message_set(&watcher->message, INK_TITLE,
                    "The planner is now %s, which %s.",
                    keeper->setup.planner->name, keeper->setup.planner->note);
    else if (intervention.kind == INTERVENE_FLAGS)
        message_set(&watcher->message, INK_TITLE, "The flags are now %s.",
                    keeper->flags == FLAGS_USUAL ? "each task's own"
                                                 : flags_words(keeper->flags));
    else if (intervention.kind == INTERVENE_TARGET)
        watcher->cursor = NOWHERE;
}

static void intervene_at_cursor(Watcher *watcher, Action action)
{
    if (watcher->cursor.x >= 0) {
        intervene(watcher,
                  (Intervention){action == ACTION_ROCK ? INTERVENE_ROCK
                                                       : INTERVENE_TARGET,
                                 .at = watcher->cursor});
        return;
    }
    put_cursor_out(watcher);
    message_set(&watcher->message, INK_TITLE,
                "Move the cursor to a slab, and press %s again.",
                app_key(watcher->screen.app, action).chars);
}

static void race(Watcher *watcher)
{
    const Task *task = watch_task(watcher->watch);
    DigChoices choices = NO_DIG_CHOICES;

    if (task && task->trail.count)
        choices = (DigChoices){NULL, task->trail.items[0].at,
                               task->first_target, task->request.flags};
    if (!race_open(watcher->screen.app, watcher->watch->dungeon, choices))
        message_set(&watcher->message, INK_WARNING,
                    "There is nowhere to race to: set a target first.");
}

static void open_editor(Watcher *watcher)
{

    const char *path = watcher->file_watch.path;
    char *refusal = NULL;

    if (!watcher->editor)
        watcher->screen.closed = true;
    else
        refusal = path && !path_is_keeperfx(path)
                      ? watcher->editor(watcher->screen.app, path, true)
                      : xstrdup("Only a dungeon file can be edited.");
    if (refusal)
        message_set(&watcher->message, INK_WARNING, "%s", refusal);
    free(refusal);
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
    else if (action == ACTION_RESTART)
        watch_restart(watch);
    else
        watch_frame(watch);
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
        intervene(watcher, (Intervention){.kind = INTERVENE_PLANNER});
        break;
    case ACTION_FLAGS:
        intervene(watcher, (Intervention){.kind = INTERVENE_FLAGS});
        break;
    case ACTION_NEXT_TASK:
        watch_follow_next_task(watcher->watch);
        watcher->cursor = NOWHERE;
        break;
    case ACTION_OVERVIEW:
        watcher->viewport.wanted =
            watcher->viewport.wanted == SCALE_DOTS ? SCALE_FITTING : SCALE_DOTS;
        break;
    case ACTION_RACE:
        race(watcher);
        break;
    case ACTION_SWITCH:
        open_editor(watcher);
        break;
    case ACTION_BACK:
    case ACTION_FOLLOW:
        screen->closed = action == ACTION_BACK && watcher->cursor.x < 0 &&
                         watcher->viewport.wanted != SCALE_DOTS &&
                         screen->app->screens.count > 1;
        watcher->cursor = NOWHERE;
        if (action == ACTION_BACK && watcher->viewport.wanted == SCALE_DOTS)
            watcher->viewport.wanted = SCALE_FITTING;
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
    if (map_contains(&watcher->watch->world->map, at) &&
        input.kind != INPUT_DRAG)
        intervene(watcher,
                  (Intervention){input.kind == INPUT_CLICK ? INTERVENE_TARGET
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

static bool tick(Screen *screen, double now)
{
    /* Robots run, and a verdict waits to be read. */
    static const double lengths[] = {[BEAT_FRAME] = 1,
                                     [BEAT_STEP] = 0.4,
                                     [BEAT_ROBOTS] = 0.5,
                                     [BEAT_VERDICT] = 8};
    Watcher *watcher = (Watcher *)screen;
    int beats = 0;

    screen->wake_at = 0;
    bool saved = file_watch_check(&watcher->file_watch, screen, now);
    if (saved)
        reload(watcher);
    while (
        (watcher->watch->next || !world_is_finished(watcher->watch->world)) &&
        pace_is_due(&watcher->pace, screen, now)) {
        Beat beat = watch_beat(watcher->watch);
        /* A long chase speeds up as it goes. */
        pace_spend(&watcher->pace,
                   lengths[beat] /
                       (beat == BEAT_ROBOTS
                            ? 1 + watcher->watch->robots.count / 50.0
                            : 1));
        if (beat == BEAT_VERDICT)
            message_clear(&watcher->message);
        if (++beats == MOST_BEATS_A_TICK || clock_seconds() - now > 0.02) {
            screen->wake_at = now;
            break;
        }
    }
    return saved || beats;
}

static void draw_map(Watcher *watcher, Box box)
{
    Sheet sheet = watch_picture(watcher->watch);
    const Task *task = watch_task(watcher->watch);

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
                                   {ACTION_FRAME, "frame"},
                                   {ACTION_ROBOT_STEP, "robots"},
                                   {ACTION_FASTER, "speed"},
                                   {ACTION_TARGET, "target"},
                                   {ACTION_OVERVIEW, "map"},
                                   {ACTION_RACE, "race"},
                                   {ACTION_UNDO, "rewind"},
                                   {ACTION_PLANNER, "planner"},
                                   {ACTION_ROCK, "rock"},
                                   {0}};
    static const KeyHint cursor_keys[] = {
        {ACTION_N, "move"},      {ACTION_TARGET, "dig to here"},
        {ACTION_ROCK, "rock"},   {ACTION_FOLLOW, "follow"},
        {ACTION_PAUSE, "pause"}, {0}};
    Watcher *watcher = (Watcher *)screen;
    const Watch *watch = watcher->watch;
    char *status = xformat("frame %d  %s", watch->world->frame,
                           pace_words(&watcher->pace).chars);
    Message caption = {watch->caption.text,
                       watch->caption.is_bad ? INK_BAD : INK_PLAIN};

    file_watch_draw(&watcher->file_watch, &box);
    Frame frame =
        frame_lay_out(box, &watcher->viewport, watcher->viewport.size);
    Pen pen = pen_with_pages(frame.panel);
    frame_title(frame.title,
                watch->dungeon->name ? watch->dungeon->name : "Dungeon", "",
                status);
    draw_map(watcher, frame.map);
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
    file_watch_end(&watcher->file_watch);
    message_clear(&watcher->message);
}

static const ScreenType type = {
    .where = ON_WATCH,
    .help = "The traveller heads straight for its target, marking slabs for "
            "the imps. At a wall it draws a ring through its own slab, round "
            "the target. Two robots try the two ways round, and it hugs the "
            "wall with the winner's hand until it is inside the ring.",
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

void watch_warn(App *app, const char *warning)
{
    Screen *screen = app->screens.items[app->screens.count - 1];

    assert(screen->type == &type);
    message_set(&((Watcher *)screen)->message, INK_WARNING, "Warning: %s.",
                warning);
}
