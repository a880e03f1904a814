/* The keys and clicks that walk a long way. */
#include "ui/play/play_travel.h"

#include "play/travel.h"
#include "ui/play/level_map.h"
#include "ui/play/play_follow.h"
#include "ui/play/play_news.h"

/* A click looks, and a second walks there. With no monster to look at, the
 * first does. */
bool travel_takes_click(const RoomView *view, Square at)
{
    const Game *game = view->game;

    if (!room_contains(game->room, at) ||
        game_board(game)->blocked[cell_at(at)] & BLOCKS_BEETHRO ||
        state_creature_at(game->state, at) >= 0)
        return false;
    return view->cursor_use ? view->cursor_use == CURSOR_LOOK &&
                                  square_equal(view->cursor, at)
                            : game->state->status == STATUS_CLEARED;
}

static void tell_travel(PlayScreen *play, Travelled result, const char *no_way)
{
    Message *message = &play->view.message;

    news_of_turn(play);
    if (result == TRAVEL_NO_WAY)
        message_set(message, INK_WARNING, "%s", no_way);
    else if (result == TRAVEL_IN_DANGER && !game_has_ended(play->view.game))
        message_set(message, INK_WARNING, "You stop: a monster is near.");
}

static void go_to_room(void *context, int room, bool goes_back)
{
    PlayScreen *play = context;
    Game *game = play->view.game;

    if (goes_back) {
        game_go_back(game, journey_last_arrival(game->journey, room));
        news_of_going_back(play, "Back where you came in.");
    } else if (room != journey_visit(game->journey)->room) {
        tell_travel(
            play, travel_to(game, (Destination){TO_ROOM, .room = room}),
            "A shut door, a puzzle or an unconquered room is in the way.");
    }
    play_follow(play);
}

static void go_to_stairs(PlayScreen *play)
{
    Game *game = play->view.game;
    Travelled result = travel_to(game, (Destination){.kind = TO_STAIRS});
    bool has_taken_them =
        game_has_ended(game) || (game->journey && game->played == game->first &&
                                 journey_visit(game->journey)->entrance >= 0);

    play->view.cursor_use = CURSOR_NONE;
    tell_travel(play, result,
                game->journey
                    ? "No plain way leads to stairs through the rooms "
                      "that you have conquered. They may lie farther on."
                    : "No plain way leads to stairs.");
    if (result == TRAVEL_ARRIVED && !has_taken_them)
        message_set(&play->view.message, INK_PLAIN,
                    "The stairs are a step away. Press %s again to take them.",
                    app_key(play->screen.app, ACTION_STAIRS).chars);
}

static void go_to_cursor(PlayScreen *play)
{
    RoomView *view = &play->view;

    view->cursor_use = CURSOR_NONE;
    if (!square_equal(view->cursor, state_beethro(view->game->state)))
        tell_travel(
            play,
            travel_to(view->game, (Destination){TO_SQUARE, .at = view->cursor}),
            "No plain way leads there.");
}

static void run(PlayScreen *play, Direction way)
{
    play->view.cursor_use = CURSOR_NONE;
    tell_travel(play, travel_run(play->view.game, way), "That way is blocked.");
}

static bool is_held_move(const PlayScreen *play, Action action)
{
    return action <= ACTION_CLOCKWISE &&
           play->screen.app->repeat.phase == REPEAT_HELD &&
           !game_has_ended(play->view.game);
}

bool travel_act(PlayScreen *play, Action action, Mode mode)
{
    RoomView *view = &play->view;

    if (mode == MODE_RUNNING && action < ACTION_WAIT) {
        run(play, (Direction)action);
    } else if (action_runs(action)) {
        run(play, (Direction)(action - ACTION_RUN_N));
    } else if (is_held_move(play, action)) {
        tell_travel(play, travel_by_held_key(view->game, (Move)action),
                    "You stop: the way is blocked.");
    } else if (action == ACTION_RUN) {
        play->mode = MODE_RUNNING;
        view->cursor_use = CURSOR_NONE;
        message_set(&view->message, INK_TITLE, "Run which way?");
    } else if (action == ACTION_STAIRS) {
        go_to_stairs(play);
    } else if (view->cursor_use == CURSOR_LOOK &&
               (action == ACTION_TRAVEL || action == ACTION_CONFIRM)) {
        go_to_cursor(play);
    } else if (action == ACTION_TRAVEL) {
        view->cursor_use = CURSOR_LOOK;
        view->cursor = state_beethro(view->game->state);
        message_set(&view->message, INK_TITLE,
                    "Move the cursor, and press %s again to walk there.",
                    app_key(play->screen.app, ACTION_TRAVEL).chars);
    } else if (action == ACTION_LEVEL_MAP) {
        level_map_open(play->screen.app, view->game, go_to_room, play);
    } else {
        return mode == MODE_RUNNING && action == ACTION_BACK;
    }
    return true;
}
