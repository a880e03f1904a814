/* An action is offered in turn to the way of playing, the hints, the stakes,
 * the view, travel and the game, until one takes it. Whatever happened, the
 * screen then follows the game. */
#include "ui/play/play_screen.h"

#include "ui/play/demo_list.h"
#include "ui/play/play_files.h"
#include "ui/play/play_hints.h"
#include "ui/play/play_keys.h"
#include "ui/play/play_news.h"
#include "ui/play/play_travel.h"

/* While a mimic waits, the keys that would move Beethro choose its square. */
static bool place_mimic(PlayScreen *play, Action action, Mode mode)
{
    RoomView *view = &play->view;

    if (view->is_placing && action_runs(action))
        action = (Action)(action - ACTION_RUN_N);
    if (!view->is_placing ||
        (action > ACTION_REST &&
         (action != ACTION_CONFIRM || mode == MODE_LOOKING)))
        return false;
    message_clear(&view->message);
    if (action < ACTION_WAIT)
        view->spot =
            viewport_step(&view->viewport, view->spot, (Direction)action);
    else if (action == ACTION_ANTICLOCKWISE || action == ACTION_CLOCKWISE)
        message_set(
            &view->message, INK_WARNING,
            "The mimic faces as you do, and must be placed before you swing.");
    else if (game_play(view->game, move_placing(view->spot)))
        news_of_turn(play);
    else
        message_set(&view->message, INK_WARNING,
                    "Not there. A mimic needs a marked square: bare floor, "
                    "clear of swords.");
    return true;
}

static bool refuse(PlayScreen *play, Action action)
{
    const char *refusal = stakes_refusal(&play->view.game->stakes, action);

    if (refusal)
        message_set(&play->view.message, INK_WARNING, "%s", refusal);
    return refusal != NULL;
}

static bool act_on_game(PlayScreen *play, Action action)
{
    Game *game = play->view.game;
    int played = game->played;
    int revision = game->revision;

    if (!game_act(game, action))
        return false;
    if (game->revision == revision)
        news_of_no_change(play, action);
    else
        news_of_action(play, action, played);
    return true;
}

static void confirm(PlayScreen *play)
{
    /* The session may put the game away. */
    bool has_ended = game_has_ended(play->view.game);
    Next next = play->session->type->confirm(play->session);

    if (next == NEXT_GAME)
        play_show(play);
    else if (!has_ended && next == NEXT_NOTHING)
        news_of_idle_key(play, NULL);
    if (play->way->go_on)
        play->way->go_on(play, next);
}

static void go_back(PlayScreen *play)
{
    const App *app = play->screen.app;

    if (app->screens.count > 1)
        play->screen.closed = true;
    else
        message_set(&play->view.message, INK_PLAIN,
                    "Press %s to quit, or %s to choose a room.",
                    app_key(app, ACTION_QUIT).chars,
                    app_key(app, ACTION_ROOMS).chars);
}

static void act_on_screen(PlayScreen *play, Action action)
{
    if (action == ACTION_CONFIRM)
        confirm(play);
    else if (action == ACTION_SWITCH)
        files_open_editor(play);
    else if (action == ACTION_SOLUTION)
        demo_list_open(play->screen.app, play->view.game->room,
                       play->session->room_path, &play->view.message);
    else if (action == ACTION_BACK)
        go_back(play);
    else
        news_of_idle_key(play, NULL);
}

/* Takes a mode that lasts for one key, with its question. */
static Mode take_mode(PlayScreen *play)
{
    Mode mode = play->mode;

    play->mode = MODE_PLAYING;
    if (mode != MODE_PLAYING) {
        message_clear(&play->view.message);
        return mode;
    }
    if (play->view.cursor_use)
        return MODE_LOOKING;
    return play->view.is_placing ? MODE_PLACING : MODE_PLAYING;
}

/* Returns whether the key has done no more than that. */
static bool put_away(PlayScreen *play, Action action)
{
    bool was_thinking = inquiry_is_pending(&play->hint.inquiry);
    bool had_banner = play->view.banner.title && play->view.game->journey;

    occasion_clear(&play->view.banner);
    verdict_clear(&play->verdict);
    inquiry_cancel(&play->hint.inquiry);
    if (was_thinking)
        message_set(&play->view.message, INK_DIM, "The hint is cancelled.");
    if (action == ACTION_NONE)
        return was_thinking;
    if (action == ACTION_CONFIRM && game_has_ended(play->view.game))
        return false;
    return (action == ACTION_BACK || action == ACTION_CONFIRM) &&
           (was_thinking || had_banner);
}

static bool catch_up(PlayScreen *play)
{
    Session *session = play->session;

    if (!session->game || !session->type->catch_up ||
        !session->type->catch_up(session))
        return false;
    play_show(play);
    message_set(&play->view.message, INK_WARNING,
                "Another copy of clew has played on, and you are now where it "
                "left off.");
    return true;
}

void play_act(PlayScreen *play, Action action)
{
    if (catch_up(play))
        return;
    Mode mode = take_mode(play);
    bool is_taken = (play->way->act && play->way->act(play, action)) ||
                    !play->view.game || put_away(play, action) ||
                    hints_act(play, action, mode) || refuse(play, action) ||
                    room_view_act(&play->view, action) ||
                    place_mimic(play, action, mode) ||
                    travel_act(play, action, mode) || act_on_game(play, action);

    if (!is_taken)
        act_on_screen(play, action);
    play_follow(play);
}

static void act(Screen *screen, Action action)
{
    play_act((PlayScreen *)screen, action);
}

static void point(Screen *screen, Input input)
{
    PlayScreen *play = (PlayScreen *)screen;
    RoomView *view = &play->view;

    if (!view->game || (play->way->point && play->way->point(play, input)))
        return;
    Square at = viewport_square(&view->viewport, input);
    Mode mode = take_mode(play);

    occasion_clear(&view->banner);
    if (input.kind == INPUT_CLICK && !view->is_placing &&
        travel_takes_click(view, at)) {
        view->cursor = at;
        view->cursor_use = CURSOR_LOOK;
        play_act(play, ACTION_TRAVEL);
    } else if (mode != MODE_PLACING || input.kind == INPUT_RIGHT_CLICK) {
        room_view_point(view, input);
        play_follow(play);
    } else if (at.x >= 0 && input.kind == INPUT_CLICK) {
        view->spot = at;
        play_act(play, ACTION_CONFIRM);
    }
}

static bool reload(PlayScreen *play, double now)
{
    int played = play->view.game ? game_visit_moves(play->view.game).count : 0;
    Resumed resumed = RESUMED_NOTHING;

    if (!files_reload(play, now, &resumed))
        return false;
    if (resumed) {
        play_show(play);
        files_tell_reload(play, resumed, played);
    }
    return true;
}

static bool tick(Screen *screen, double now)
{
    PlayScreen *play = (PlayScreen *)screen;
    bool way_has_news = play->way->tick && play->way->tick(play, now);
    bool has_reloaded = reload(play, now);
    bool has_verdict = files_poll_verdict(play);

    return hints_poll(play) || has_verdict || has_reloaded || way_has_news;
}

static void draw(Screen *screen, Box box)
{
    PlayScreen *play = (PlayScreen *)screen;
    RoomView *view = &play->view;

    /* A hold with nothing to play has only its list. */
    if (!view->game && !play->way->draw_between)
        return;
    Heading heading = play->session->type->heading(play->session);
    if (!view->game) {
        frame_title(box_take_top(&box, 1), heading.name, heading.place,
                    heading.status);
        play->way->draw_between(play, box);
    } else {
        file_watch_draw(play->room_watch.errors.count ? &play->room_watch
                                                      : &play->index_watch,
                        &box);
        Footer footer = keys_for_footer(play);
        Frame frame = room_view_frame(view, box);
        frame_title(frame.title, heading.name, heading.place,
                    heading.status ? heading.status
                                   : room_view_status(view).chars);
        room_view_draw(view, &screen->app->settings.keymap, frame,
                       footer.items);
    }
    heading_free(&heading);
}

static bool lacks(const Screen *screen, Action action)
{
    return keys_are_unlisted((const PlayScreen *)screen, action);
}

/* It takes none, but gets ready for the one that opens the help. */
static bool take_key(Screen *screen, Key key)
{
    if (keymap_action(&screen->app->settings.keymap, ON_PLAY, key) ==
        ACTION_HELP)
        keys_choose_basics((PlayScreen *)screen);
    return false;
}

static void release(Screen *screen)
{
    PlayScreen *play = (PlayScreen *)screen;

    if (play->way->release)
        play->way->release(play);
    hint_clear(&play->hint);
    verdict_clear(&play->verdict);
    file_watch_end(&play->room_watch);
    file_watch_end(&play->index_watch);
    occasion_clear(&play->view.banner);
    message_clear(&play->view.message);
    free(play->view.advice);
    session_close(play->session);
}

void *play_open(App *app, const PlayWay *way, Session *session)
{
    PlayScreen *play = app_push(app, NULL, way->size);

    play->type = (ScreenType){.where = ON_PLAY,
                              .help = way->help,
                              .basics = play->basics,
                              .lacks = lacks,
                              .draw = draw,
                              .take_key = take_key,
                              .act = act,
                              .takes_idle_keys = true,
                              .point = point,
                              .tick = tick,
                              .release = release};
    play->screen.type = &play->type;
    play->screen.viewport = &play->view.viewport;
    play->screen.message = &play->view.message;
    play->way = way;
    play->keys = way->keys;
    play->session = session;
    play_show(play);
    return play;
}
