/* Delve on the screen: the keeper is seen to dig each floor before it is
 * played. */
#include "base/clock.h"
#include "files/room/room_writer.h"
#include "play/delve_session.h"
#include "ui/play/play_screen.h"
#include "ui/play/run_menu.h"
#include "ui/view/map_picture.h"
#include "ui/widget/confirm.h"
#include "ui/widget/pace.h"
#include "ui/widget/prompt.h"
#include "words/narrate.h"

#include <errno.h>

static const double late_skip_seconds = 0.75;

typedef struct {
    PlayScreen play;
    DelveSession *delve;
    Picker *menu;
    int steps_dug;
    double skippable_until; /* a key meant to skip the digging may come late */
    Pace pace;
} DelveScreen;

static bool is_digging(const DelveScreen *screen)
{
    return screen->delve->floor.room && !screen->play.session->game;
}

static void tell(PlayScreen *play, bool has_changed)
{
    const Game *game = play->view.game;
    Message *message = &play->view.message;
    Excerpt confirm = app_key(play->screen.app, ACTION_CONFIRM);
    char *story = narrate_turn(&game->events);

    if (game_is_finished(game) && has_changed) {
        occasion_clear(&play->view.banner);
        play->view.banner =
            room_occasion(game->played, game->room->solution.count, -1);
    }
    if (game_is_finished(game))
        message_set(message, INK_GOOD,
                    "Down the stairs in %d moves. Press %s to go on.",
                    game->played, confirm.chars);
    else if (game_has_ended(game) && game->stakes.undos)
        message_set(message, INK_BAD,
                    "%s Press %s to spend an undo, or %s to end the run.",
                    story, app_key(play->screen.app, ACTION_UNDO).chars,
                    confirm.chars);
    else if (game_has_ended(game))
        message_set(message, INK_BAD, "%s You have no undos left. Press %s.",
                    story, confirm.chars);
    free(story);
}

static void begin_playing(DelveScreen *screen)
{
    int par = screen->delve->floor.room->solution.count;

    screen->play.screen.wake_at = 0;
    delve_enter_floor(screen->delve);
    play_show(&screen->play);
    message_set(
        &screen->play.view.message, INK_PLAIN,
        "Finish in %d moves to earn an undo, or in %d for two and a hint.",
        delve_close_to(par), par);
    tell(&screen->play, true);
}

static void end_run(DelveScreen *screen)
{
    const DelveRun *run = &screen->delve->save.run;

    if (!delve_end(screen->delve)) {
        message_set(&screen->play.view.message, INK_WARNING, "%s",
                    run_is_unended);
        return;
    }
    screen->play.screen.closed = true;
    message_set(&screen->menu->message, INK_TITLE,
                "Your run ended at depth %d with %d points. Its seed was %llu.",
                run->depth, run->points, (unsigned long long)run->seed);
}

static void answer_death(void *context, bool ends)
{
    DelveScreen *screen = context;

    if (ends)
        end_run(screen);
    else
        play_act(&screen->play, ACTION_UNDO);
}

static void go_on(PlayScreen *play, Next next)
{
    if (next == NEXT_ENDING)
        end_run((DelveScreen *)play);
    if (next != NEXT_DEFEAT)
        return;
    int undos = play->view.game->stakes.undos;
    char *title = xformat("You still have %d undo%s", undos, plural(undos));

    confirm_open(play->screen.app,
                 (Confirmation){title, "Spend an undo, and go on",
                                "End the run", "Its score is kept.",
                                answer_death, play});
    free(title);
}

static char *accept_path(void *context, const char *path)
{
    DelveScreen *screen = context;
    char *text = room_write(screen->delve->floor.room);
    char *objection =
        disk_create(path, text)
            ? NULL
            : xformat("It cannot be written: %s.", strerror(errno));

    if (!objection)
        message_set(&screen->play.view.message, INK_GOOD, "Saved %s.", path);
    free(text);
    return objection;
}

static void save_floor(DelveScreen *screen)
{
    char *name = xformat("delve-%llu-%d.ini",
                         (unsigned long long)screen->delve->save.run.seed,
                         screen->delve->save.run.depth);

    prompt_for_path(screen->play.screen.app, "Save this floor as a room file",
                    "It can then be played and edited like any other.", name,
                    accept_path, screen);
    free(name);
}

static bool act(PlayScreen *play, Action action)
{
    DelveScreen *screen = (DelveScreen *)play;
    bool is_late_skip = clock_seconds() < screen->skippable_until;

    screen->skippable_until = 0;
    if (is_digging(screen))
        begin_playing(screen);
    else if (!play->view.game)
        play->screen.closed = action == ACTION_BACK;
    else if (action == ACTION_SAVE)
        save_floor(screen);
    else
        return is_late_skip;
    return true;
}

static bool tick(PlayScreen *play, double now)
{
    DelveScreen *screen = (DelveScreen *)play;
    const DelveSave *save = &screen->delve->save;
    bool has_changed = delve_poll(screen->delve);
    int steps = screen->delve->floor.steps.count;

    if (has_changed)
        screen->steps_dug = 0;
    if (has_changed && (save->moves.count || save->hint.count))
        begin_playing(screen);
    while (is_digging(screen) &&
           pace_is_due(&screen->pace, &play->screen, now)) {
        has_changed = true;
        if (screen->steps_dug == steps) {
            begin_playing(screen);
            screen->skippable_until = now + late_skip_seconds;
        }
        screen->steps_dug++;
        /* The finished floor stays in view for a while. */
        pace_spend(&screen->pace, screen->steps_dug == steps ? 4 : 0.25);
    }
    return has_changed;
}

static void draw_digging(const DelveScreen *screen, Box box)
{
    const RouteSteps *steps = &screen->delve->floor.steps;
    Sheet sheet = picture_of_map(&screen->delve->floor.site->map);
    Viewport viewport = {0};
    int dug = int_clamp(screen->steps_dug, 1, steps->count), last = dug - 1;

    picture_add_route(&sheet, steps, dug);
    while (last + 1 < steps->count && steps->items[last + 1].how != HOW_START)
        last++;
    picture_add_target(&sheet, steps->items[last].at);
    picture_add_traveller(&sheet, steps->items[dug - 1].at);
    viewport_fit(&viewport, (Square){sheet.width, sheet.height}, box, box);
    viewport_place(&viewport, box, &sheet);
    viewport_draw(&viewport, &sheet);
}

static void draw_between(PlayScreen *play, Box box)
{
    const DelveScreen *screen = (DelveScreen *)play;
    Reward reward = screen->delve->reward;
    Pen pen = pen_in(box_centred(box_take_bottom(&box, 2), 78, 2));

    if (reward.hints)
        pen_printf(&pen, INK_GOOD,
                   "Par! You earn %d points, %d undos and a hint.",
                   reward.points, reward.undos);
    else if (reward.points)
        pen_printf(&pen, INK_GOOD, "You earn %d points%s.", reward.points,
                   reward.undos ? " and an undo" : "");
    pen_write(
        &pen, INK_PLAIN,
        is_digging(screen)
            ? "\nThe keeper digs the floor by wallhug. Any key skips this."
            : "\nThe keeper is choosing its ground...");
    if (is_digging(screen))
        draw_digging(screen, box);
}

static void release(PlayScreen *play)
{
    picker_refill_soon(((DelveScreen *)play)->menu);
}

static const KeyHint keys[] = {{ACTION_N, "move"},
                               {ACTION_ANTICLOCKWISE, "swing"},
                               {ACTION_REST, "rest"},
                               {ACTION_LOOK, "look"},
                               {ACTION_UNDO, "undo"},
                               {ACTION_HINT, "hint"},
                               {ACTION_OVERLAY, "overlay"},
                               {ACTION_SAVE, "save the floor"},
                               {0}};

static const PlayWay way = {
    .size = sizeof(DelveScreen),
    .help = "Clear each floor and take its stairs. Death ends the run unless "
            "you have an undo, and coming close to par earns more. A monster "
            "that no sword can reach needs a living brain to lead it out.",
    .keys = keys,
    .act = act,
    .tell = tell,
    .go_on = go_on,
    .tick = tick,
    .draw_between = draw_between,
    .release = release};

static void open_screen(Picker *menu, Session *session)
{
    DelveScreen *screen = play_open(menu->screen.app, &way, session);

    screen->delve = (DelveSession *)session;
    screen->menu = menu;
    screen->pace = pace_new();
}

Picker *delve_menu_open(App *app)
{
    return run_menu_open(app, &delve_run_type, open_screen);
}
