#include "ui/play_screen.h"

#include "game/narrate.h"

const KeyHint play_keys[] = {{ACTION_N, "move"},
                             {ACTION_ANTICLOCKWISE, "swing"},
                             {ACTION_UNDO, "undo"},
                             {ACTION_LOOK, "look"},
                             {ACTION_PATHMAP, "pathmap"},
                             {ACTION_HINT, "hint"},
                             {ACTION_RESTART, "restart"},
                             {ACTION_REST, "rest"},
                             {ACTION_OTHER_RULE, "other rule"},
                             {ACTION_ROOMS, "rooms"},
                             {0}};

static void drop_hint(PlayScreen *play)
{
    job_end(&play->hinting);
    hint_free(play->hint);
    play->hint = NULL;
    play->advised = 0;
    string_replace(&play->view.advice, NULL);
}

/* The mimic starts on Beethro, as in DROD, or where an undo has just taken it
 * from. */
static void notice_placing(RoomView *view)
{
    const Game *game = view->game;
    bool placing = game->state->placing && !game_has_ended(game);
    Move next = game->played < game->moves.count
                    ? game->moves.items[game->played]
                    : MOVE_WAIT;

    if (placing && !view->is_placing)
        view->spot = move_is_placement(next) &&
                             room_contains(game->room, move_square(next))
                         ? move_square(next)
                         : state_beethro(game->state);
    view->is_placing = placing;
}

void play_show(PlayScreen *play, Game *game)
{
    drop_hint(play);
    play->offered = -1;
    play->view.cursor_use = CURSOR_NONE;
    message_clear(&play->view.message);
    room_view_set_game(&play->view, game);
    play->view.par = room_par(game->room, &game->setup);
    play->view.is_placing = false;
    notice_placing(&play->view);
}

void play_release(Screen *screen)
{
    drop_hint((PlayScreen *)screen);
    message_clear(&((PlayScreen *)screen)->view.message);
}

bool play_lacks(const Screen *screen, Action action)
{
    const Game *game = ((const PlayScreen *)screen)->view.game;

    return game && !game_offers(game, action);
}

void play_point(Screen *screen, Input input)
{
    RoomView *view = &((PlayScreen *)screen)->view;

    if (!view->game)
        return;
    Square at = viewport_square(&view->viewport, input.at);
    if (!view->is_placing || view->cursor_use ||
        input.kind == INPUT_RIGHT_CLICK) {
        room_view_point(view, input);
    } else if (at.x >= 0 && input.kind == INPUT_CLICK) {
        view->spot = at;
        screen->type->act(screen, ACTION_CONFIRM);
    }
}

/* Says what the last turn did and, if the game has ended badly, what to do. */
static void narrate(PlayScreen *play)
{
    const Game *game = play->view.game;
    Message *message = &play->view.message;
    char *story = narrate_turn(&game->events);
    Excerpt undo = app_key(play->screen.app, ACTION_UNDO),
            restart = app_key(play->screen.app, ACTION_RESTART);

    if (game->state->status == STATUS_DEAD)
        message_set(message, INK_BAD, "%s Press %s to undo, or %s to restart.",
                    story, undo.chars, restart.chars);
    else if (game->state->status == STATUS_FLED && !game_is_finished(game))
        message_set(message, INK_WARNING,
                    "You left with monsters still alive. Press %s to undo, or "
                    "%s to restart.",
                    undo.chars, restart.chars);
    else if (game->state->status == STATUS_CLEARED && !game_is_finished(game))
        message_set(message, INK_GOOD, "%s%sThe room is clear: now leave it.",
                    story, *story ? " " : "");
    else
        message_set(message, INK_PLAIN, "%s", story);
    free(story);
}

static void ask_hint(PlayScreen *play)
{
    Hint *hint = hint_new(play->view.game, play->hint);

    drop_hint(play);
    play->hint = hint;
    play->hinting = job_start(hint_work, hint, terminal_wake_fd());
    message_set(&play->view.message, INK_DIM, "Thinking... any key cancels.");
}

static Action action_of(Move move)
{
    return move_is_placement(move) ? ACTION_CONFIRM : (Action)move;
}

/* The next move in words, and any more that may be shown as keys. */
static char *hint_words(const PlayScreen *play)
{
    const App *app = play->screen.app;
    Moves rest = moves_from(play->hint->line, play->view.game->played);
    char *keys = keymap_names(&app->settings.keymap, action_of(rest.items[0]));
    Text words = {0};

    text_printf(&words, "Hint: %s%s (%s)",
                rest.items[0] < MOVE_WAIT ? "step " : "",
                move_name(rest.items[0]).chars, keys);
    for (int i = 1; i < play->advised - play->view.game->played; i++)
        text_printf(&words, "%s %s", i == 1 ? ", then" : "",
                    app_key_in_use(app, action_of(rest.items[i])).chars);
    text_printf(&words, ". That way takes %d more move%s.", rest.count,
                plural(rest.count));
    free(keys);
    return text_take(&words);
}

/* A hint that was paid for stays in view for as long as it is followed. */
static void renew_advice(PlayScreen *play)
{
    const Game *game = play->view.game;
    bool holds = game->stakes.limited && game->played < play->advised &&
                 moves_equal(game_moves_played(game),
                             moves_before(play->hint->line, game->played));

    string_replace(&play->view.advice, holds ? hint_words(play) : NULL);
}

static void give_hint(PlayScreen *play)
{
    Game *game = play->view.game;

    play->advised =
        int_min(game->played + game_buy_hint(game), play->hint->line.count);
    renew_advice(play);
    string_replace(&play->view.message.text,
                   play->view.advice ? NULL : hint_words(play));
    play->view.message.ink = INK_GOOD;
    if (play->view.is_placing)
        play->view.spot = move_square(play->hint->line.items[game->played]);
}

bool play_tick(Screen *screen, double now)
{
    PlayScreen *play = (PlayScreen *)screen;
    const Hint *hint = play->hint;
    Message *message = &play->view.message;

    (void)now;
    if (!job_is_done(play->hinting))
        return false;
    job_end(&play->hinting);
    if (hint->outcome == OUTCOME_SOLVED) {
        give_hint(play);
    } else if (hint->outcome == OUTCOME_UNKNOWN) {
        message_set(message, INK_WARNING,
                    "The solver found no way from here in its time, but there "
                    "may be one.");
    } else if (!game_offers(play->view.game, ACTION_RESTART)) {
        message_set(message, INK_BAD,
                    "The floor can no longer be won. Undo, or end the run in "
                    "the Delve menu.");
    } else if (hint->winnable < 0) {
        message_set(message, INK_BAD,
                    "The room cannot be won from here, and no earlier turn was "
                    "found to be any better.");
    } else {
        message_set(message, INK_BAD,
                    "The room can no longer be won. Press %s to go back to "
                    "turn %d, when it could.",
                    app_key(play->screen.app, ACTION_CONFIRM).chars,
                    play->view.game->past.items[hint->winnable]->turn);
        play->offered = hint->winnable;
    }
    return true;
}

static void tell_rest(PlayScreen *play, int turns)
{
    if (game_has_ended(play->view.game) || (turns && *play->view.message.text))
        return;
    State *next = game_foresee(play->view.game, MOVE_WAIT, NULL);
    bool deadly = next->status == STATUS_DEAD;
    free(next);
    if (turns)
        message_set(&play->view.message, INK_PLAIN, "You wait %d turn%s.",
                    turns, plural(turns));
    else
        message_set(&play->view.message, deadly ? INK_WARNING : INK_PLAIN,
                    deadly ? "Waiting now would kill you."
                           : "The monsters have settled.");
}

static void tell_going_back(PlayScreen *play, const char *where)
{
    message_set(&play->view.message, INK_PLAIN, "%s Press %s to redo.", where,
                app_key(play->screen.app, ACTION_REDO).chars);
}

/* `played` is how many moves had been, before the action. */
static void tell_action(PlayScreen *play, Action action, int played)
{
    const Game *game = play->view.game;

    /* A key that comes after the end leaves the news of it standing. */
    if (action <= ACTION_CLOCKWISE && game->played == played)
        return;
    narrate(play);
    if (action == ACTION_REST) {
        tell_rest(play, game->played - played);
    } else if (action == ACTION_RESTART) {
        tell_going_back(play, "Back at the start.");
    } else if (action == ACTION_CHECKPOINT) {
        tell_going_back(
            play, game->played ? "Back at the last checkpoint."
                               : "No checkpoint so far, so back at the start.");
    } else if (action == ACTION_SWITCH_RULE) {
        drop_hint(play);
        room_view_tell_rule(&play->view, played);
    }
}

/* While a mimic waits, the keys that would move Beethro choose its square. */
static bool place_mimic(PlayScreen *play, Action action)
{
    RoomView *view = &play->view;

    if (!view->is_placing || (action > ACTION_REST &&
                              (action != ACTION_CONFIRM || view->cursor_use)))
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
        narrate(play);
    else
        message_set(&view->message, INK_WARNING,
                    "Not there: a mimic needs floor or an open door, not a "
                    "yellow one, with nothing and no sword on it.");
    renew_advice(play);
    return true;
}

bool play_act(PlayScreen *play, Action action)
{
    Game *game = play->view.game;
    const char *refusal = action == ACTION_HINT && play->view.advice
                              ? NULL
                              : game_refusal(game, action);
    int offered = play->offered, played = game->played;

    play->offered = -1;
    if (play->hinting) {
        job_end(&play->hinting);
        message_set(&play->view.message, INK_DIM, "The hint is cancelled.");
        if (action == ACTION_BACK)
            return true;
    }
    if (refusal) {
        message_set(&play->view.message, INK_WARNING, "%s", refusal);
    } else if (room_view_act(&play->view, action) ||
               (offered < 0 &&
                place_mimic(play, action))) { /* It has been seen to. */
    } else if (action != ACTION_HINT && game_act(game, action)) {
        tell_action(play, action, played);
        renew_advice(play);
    } else if (action == ACTION_HINT && play->view.advice) {
        message_set(&play->view.message, INK_PLAIN,
                    "Your last hint still holds, so this costs nothing.");
    } else if (action == ACTION_HINT && !game_is_finished(game)) {
        ask_hint(play);
    } else if (action == ACTION_CONFIRM && offered >= 0) {
        game_seek(game, offered);
        tell_going_back(play, "From here the room can still be won.");
    } else {
        return false;
    }
    notice_placing(&play->view);
    return true;
}
