/* Each round takes all the input that is waiting, gives the top screen a tick,
 * draws if anything has changed, and sleeps. */
#include "ui/app.h"

#include "base/clock.h"
#include "config/paths.h"
#include "ui/save_status.h"
#include "ui/term/answers.h"
#include "ui/widget/help.h"
#include "ui/widget/message_log.h"

#include <stdio.h>

enum { FEWEST_COLUMNS = 80, FEWEST_ROWS = 24 };

/* However fast keys come, the screen is drawn this often. */
static const double longest_unseen = 0.05;

App *app_open(const Settings *settings, const Sprites *sprites, Art art)
{
    const char *refusal = terminal_open();

    if (refusal) {
        fprintf(stderr, "clew: %s\n", refusal);
        art_free(&art);
        return NULL;
    }
    App *app = xcalloc(1, sizeof *app);
    char *folder = paths_data("");
    app->settings = *settings;
    app->saves = saves_open(folder);
    app->sprites = *sprites;
    app->art = art;
    canvas_use(&app->settings, &app->sprites, &app->art);
    string_replace(&folder, paths_state("unsaved"));
    if (folder)
        disk_sweep(folder);
    free(folder);
    return app;
}

static Screen *top(const App *app)
{
    return app->screens.items[app->screens.count - 1];
}

/* Returns whether any screen went. */
static bool sweep(App *app)
{
    int before = app->screens.count;

    for (int i = app->screens.count - 1; i >= 0; i--) {
        Screen *screen = app->screens.items[i];
        if (!screen->closed)
            continue;
        LIST_REMOVE(app->screens, i);
        if (screen->type->release)
            screen->type->release(screen);
        free(screen);
    }
    return app->screens.count != before;
}

/* Closes screens from the top, for as long as they agree. */
static void close_screens(App *app)
{
    /* A question that was left by Esc is asked again. */
    if (!app->quitting)
        app->save_status.has_asked = false;
    app->quitting = true;
    app->wants_quit = false;
    if (!save_status_may_quit(app))
        return;
    for (int i = app->screens.count - 1; i >= 0; i--) {
        Screen *screen = app->screens.items[i];
        if (!screen->closed && screen->type->may_close &&
            !screen->type->may_close(screen))
            return;
        screen->closed = true;
    }
}

static bool window_is_too_small(void)
{
    return canvas_size().width < FEWEST_COLUMNS ||
           canvas_size().height < FEWEST_ROWS;
}

static void draw(const App *app)
{
    Box box = canvas_begin();
    int lowest = app->screens.count - 1;

    if (window_is_too_small()) {
        Pen pen = pen_in(box);
        pen_printf(
            &pen, INK_WARNING,
            "The window is too small: clew needs %dx%d, and this is %dx%d.",
            FEWEST_COLUMNS, FEWEST_ROWS, box.width, box.height);
    } else {
        save_status_draw(app, &box);
        while (lowest && app->screens.items[lowest]->is_dialog)
            lowest--;
        canvas_turn_to(top(app)->is_dialog ? 0 : app->page);
        app->screens.items[lowest]->type->draw(app->screens.items[lowest], box);
        if (top(app) != app->screens.items[lowest]) {
            canvas_turn_to(app->page);
            top(app)->type->draw(top(app), box);
        }
    }
    canvas_show();
}

static void press(App *app, Screen *screen, Key key)
{
    const ScreenType *type = screen->type;
    Action act = keymap_action(&app->settings.keymap, type->where, key);

    key_repeat_note(&app->repeat, key, clock_seconds(), !app->has_read_all);
    app->has_read_all = false;
    app->page = act == ACTION_MORE && canvas_has_more() ? app->page + 1 : 0;
    for (int i = 0; act < ACTION_WAIT && app->settings.keymap.keys[act][i]; i++)
        if (app->settings.keymap.keys[act][i] == key)
            app->key_set = i;
    if ((type->take_key && type->take_key(screen, key)) || act == ACTION_MORE)
        return;
    if (act == ACTION_QUIT)
        close_screens(app);
    else if (act == ACTION_HELP)
        help_open(screen);
    else if (act == ACTION_MESSAGES)
        message_log_open(app);
    else if (screen->viewport &&
             (act == ACTION_ZOOM_IN || act == ACTION_ZOOM_OUT))
        viewport_zoom(screen->viewport, act == ACTION_ZOOM_IN ? 1 : -1);
    else if (screen->viewport && act == ACTION_PANEL)
        screen->viewport->hides_panel = !screen->viewport->hides_panel;
    else if (act == ACTION_NONE && screen->message && !type->takes_idle_keys)
        screen_tell_idle_key(screen, screen->message, NULL);
    else if (type->act)
        type->act(screen, act);
}

/* Nothing acts on what cannot be seen, but the player can still leave. */
static bool is_heeded(const App *app, Input input)
{
    return !window_is_too_small() || input.kind == INPUT_GONE ||
           (input.kind == INPUT_KEY && !top(app)->is_dialog &&
            keymap_action(&app->settings.keymap, top(app)->type->where,
                          input.key) == ACTION_QUIT);
}

static bool asks_for_redraw(const App *app, Input input)
{
    return input.kind == INPUT_KEY &&
           keymap_action(&app->settings.keymap, top(app)->type->where,
                         input.key) == ACTION_REDRAW;
}

static void dispatch(App *app, Input input)
{
    Screen *screen = top(app);

    if (asks_for_redraw(app, input)) {
        terminal_repaint();
        return;
    }
    if (input.kind == INPUT_REDRAW || !is_heeded(app, input))
        return;
    save_status_note_input(app);
    if (input.kind != INPUT_KEY)
        app->page = 0;
    if (input.kind == INPUT_KEY)
        press(app, screen, input.key);
    else if (input.kind == INPUT_GONE)
        for (int i = 0; i < app->screens.count; i++)
            app->screens.items[i]->closed = true;
    else if (input.kind == INPUT_PASTE && screen->type->paste)
        screen->type->paste(screen, input.text);
    else if (input.kind != INPUT_PASTE && screen->type->point)
        screen->type->point(screen, input);
    message_log_note(screen);
    if (app->wants_quit)
        close_screens(app);
    sweep(app);
}

/* Takes every key that is waiting before anything is drawn, so that a held key
 * never lags. Returns whether there was any. */
static bool read_inputs(App *app)
{
    double began = clock_seconds();
    bool any = false;

    while (app->screens.count && clock_seconds() - began < longest_unseen) {
        Input input = terminal_read();
        if (input.kind == INPUT_NONE) {
            app->has_read_all = true;
            break;
        }
        dispatch(app, input);
        any = true;
    }
    return any;
}

static bool tick(App *app)
{
    Screen *screen = top(app);
    bool changed =
        screen->type->tick && screen->type->tick(screen, clock_seconds());

    message_log_note(screen);
    if (save_status_tick(app, clock_seconds()))
        changed = true;
    return sweep(app) || changed;
}

/* Of two times, either of which may be 0 for never. */
static double earlier(double a, double b)
{
    return !a || (b && b < a) ? b : a;
}

/* A terminal on this machine answers sooner than anyone can notice. Waiting
 * that long saves showing glyphs for one frame, and pictures in the next. */
static bool is_awaiting_answers(void)
{
    const double longest_wait = 0.03;
    double waited = answers_awaited_for();

    return waited >= 0 && waited < longest_wait;
}

/* For terminal_wait. */
static double seconds_to_sleep(const App *app)
{
    double wake_at = earlier(earlier(top(app)->wake_at, canvas_next_frame()),
                             app->save_status.retry_at);
    double left = wake_at - clock_seconds();

    if (!wake_at)
        return -1;
    return left > 0 ? left : 0;
}

void app_run(App *app)
{
    sweep(app);
    while (is_awaiting_answers() && !terminal_wait(0.002))
        continue;
    for (bool was_woken = true; app->screens.count;) {
        bool had_input = read_inputs(app);
        int count = app->screens.count;
        bool has_news = count && tick(app);
        if (!app->screens.count)
            break;
        if (was_woken || had_input || has_news ||
            (canvas_next_frame() && canvas_next_frame() <= clock_seconds()))
            draw(app);
        /* Curses may hold input that it has read ahead, which no wait would
         * see; and a screen that has just come to the top is due a tick. */
        bool is_busy = had_input || app->screens.count != count;
        was_woken = terminal_wait(is_busy ? 0 : seconds_to_sleep(app));
    }
    terminal_close();
    save_status_finish(app);
    saves_close(app->saves);
    free(app->screens.items);
    strings_free(&app->messages);
    art_free(&app->art);
    free(app);
    terminal_finish_signal();
}
