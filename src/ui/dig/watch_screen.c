/* The screen on which a dig is watched: its clock, its layout, and reloading
 * its file. */
#include "base/clock.h"
#include "files/dungeon/dungeon_file.h"
#include "ui/dig/script_banner.h"
#include "ui/dig/watch_dialogs.h"
#include "ui/view/timeline.h"
#include "ui/view/watch_view.h"

enum { FOLLOW_MARGIN = 6, MOST_BEATS_A_TICK = 200 };

/* In seconds, for each tick: the show, and then the chronicle ahead of it. */
static const double longest_show = 0.02;
static const double longest_look_ahead = 0.01;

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
        beats++;
        if (beats == MOST_BEATS_A_TICK ||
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

/* A frame stands still while its robots run, so their rounds are counted. */
static char *time_words(const Watcher *watcher)
{
    const Watch *watch = watcher->watch;
    Text words = {0};

    if (watch->next && watch->wall.best && watch->robots.count)
        text_printf(&words, "round %d of ",
                    watch->robots.items[watch->robots.count - 1].round);
    text_printf(&words, "frame %d  %s", watch->world->frame,
                pace_words(&watcher->pace).chars);
    return text_take(&words);
}

/* One for each keeper, as far as a panel under the map can have them. */
static int folded_rows(const World *world)
{
    int keepers = 0;

    for (int owner = 0; owner < OWNER_COUNT; owner++)
        if (world->keepers[owner].plays)
            keepers++;
    return int_clamp(keepers, 2, LEAST_FOLDED_ROWS);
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
    char *status = time_words(watcher);
    Message caption = {watch->caption.text,
                       watch->caption.is_bad ? INK_BAD : INK_PLAIN};

    script_banner_draw(watch->dungeon, &box);
    file_watch_draw(&watcher->file_watch, &box);
    Frame frame =
        frame_folds(box, &watcher->viewport, watcher->viewport.size)
            ? frame_fold(box, folded_rows(watch->world), 2)
            : frame_lay_out(box, &watcher->viewport, watcher->viewport.size);
    Pen pen = pen_with_pages(frame.panel);
    watcher->timeline = timeline_lay_out(&frame.map);
    timeline_draw(watch, watcher->timeline);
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
            "under the map is the whole run, ticked in each keeper's colour. "
            "keeperfx has scouts for robots, and gives up after 355 turns.",
    .draw = draw,
    .act = watcher_act,
    .point = watcher_point,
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
    if (dungeon->scenario.is_keeperfx)
        message_set(&watcher->message, INK_WARNING, "Note: %s (%s).",
                    run_caveat(dungeon), app_key(app, ACTION_SURVEY).chars);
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
