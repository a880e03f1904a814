/* Asking for a hint, and telling what the solver has found. */
#include "ui/play/play_hints.h"

#include "ui/play/play_news.h"
#include "words/narrate.h"

static Action action_of(Move move)
{
    return move_is_placement(move) ? ACTION_CONFIRM : (Action)move;
}

/* The next move in words, and any more that may be shown as keys. */
static char *hint_words(const PlayScreen *play)
{
    const App *app = play->screen.app;
    const Game *game = play->view.game;
    Moves shown = game_advice(game);
    int left = game->advice_length - game_visit_moves(game).count;
    char *keys = keymap_names(&app->settings.keymap, action_of(shown.items[0]));
    Text words = {0};

    text_printf(&words, "Hint: %s%s (%s)",
                shown.items[0] < MOVE_WAIT ? "step " : "",
                move_name(shown.items[0]).chars, keys);
    for (int i = 1; i < shown.count; i++)
        text_printf(&words, "%s %s", i == 1 ? ", then" : "",
                    app_key_in_use(app, action_of(shown.items[i])).chars);
    text_printf(&words, ". That way takes %d more move%s.", left, plural(left));
    free(keys);
    return text_take(&words);
}

static bool has_paid_advice(const Game *game)
{
    return game && game->stakes.hints != UNLIMITED && game_advice(game).count;
}

void hints_renew_advice(PlayScreen *play)
{
    string_replace(&play->view.advice,
                   has_paid_advice(play->view.game) ? hint_words(play) : NULL);
}

static void give_hint(PlayScreen *play)
{
    Game *game = play->view.game;

    game_take_hint(game, play->hint.line);
    session_keep(play->session);
    play->revision = game->revision;
    if (has_paid_advice(game))
        hints_renew_advice(play);
    string_replace(&play->view.message.text,
                   has_paid_advice(game) ? NULL : hint_words(play));
    play->view.message.ink = INK_GOOD;
    if (play->view.is_placing)
        play->view.spot = move_square(game_advice(game).items[0]);
}

static void tell_loss(PlayScreen *play)
{
    const Game *game = play->view.game;
    const Hint *hint = &play->hint;
    char *why = obstruction_words(hint->inquiry.answer.why);
    Text words = {0};

    text_add(&words, hint->winnable < 0 ? "The room cannot be won from here"
                                        : "The room can no longer be won");
    if (why)
        text_printf(&words, ": %s", why);
    if (hint->winnable >= 0) {
        text_printf(&words, ". Press %s to go back to turn %d, when it could.",
                    app_key(play->screen.app, ACTION_CONFIRM).chars,
                    game->past.items[hint->winnable]->turn);
        play->mode = MODE_OFFERED_PAST;
    } else if (game->journey) {
        text_add(&words, ". Leave it, and look for another way in.");
    } else {
        text_add(&words, hint->inquiry.played.count
                             ? ". No earlier turn was found to be any better."
                             : ".");
    }
    message_set(&play->view.message, INK_BAD, "%s", words.chars);
    text_free(&words);
    free(why);
}

bool hints_poll(PlayScreen *play)
{
    Message *message = &play->view.message;

    if (!inquiry_poll(&play->hint.inquiry))
        return false;
    Outcome outcome = play->hint.inquiry.answer.outcome;
    if (outcome == OUTCOME_SOLVED)
        give_hint(play);
    else if (outcome == OUTCOME_UNKNOWN)
        message_set(message, INK_WARNING,
                    "The solver found no way from here in its time, but there "
                    "may be one.");
    else if (!stakes_offer(&play->view.game->stakes, ACTION_RESTART))
        message_set(message, INK_BAD,
                    "The floor can no longer be won. Undo, or end the run in "
                    "the Delve menu.");
    else
        tell_loss(play);
    return true;
}

static void ask(PlayScreen *play)
{
    hint_ask(&play->hint, play->view.game, terminal_wake_fd());
    message_set(&play->view.message, INK_DIM, "Thinking... any key cancels.");
}

/* With Caps Lock on, a step west is the key for a hint. */
static void offer(PlayScreen *play)
{
    int hints = play->view.game->stakes.hints;

    play->mode = MODE_OFFERED_HINT;
    message_set(&play->view.message, INK_TITLE,
                "Press %s to spend %s hint, or any other key to keep it.",
                app_key(play->screen.app, ACTION_CONFIRM).chars,
                hints == 1 ? "your only" : "a");
}

static void ask_or_offer(PlayScreen *play)
{
    if (play->view.game->stakes.hints == UNLIMITED)
        ask(play);
    else
        offer(play);
}

bool hints_act(PlayScreen *play, Action action, Mode mode)
{
    Game *game = play->view.game;

    if (action == ACTION_CONFIRM && mode == MODE_OFFERED_PAST) {
        game_go_back(game, game->first + play->hint.winnable);
        news_of_going_back(play, "From here the room can still be won.");
    } else if (action == ACTION_CONFIRM && mode == MODE_OFFERED_HINT) {
        ask(play);
    } else if (action != ACTION_HINT || game_is_finished(game)) {
        return (action == ACTION_BACK || action == ACTION_NONE) &&
               mode == MODE_OFFERED_HINT;
    } else if (has_paid_advice(game)) {
        message_set(&play->view.message, INK_PLAIN,
                    "Your last hint still holds, so this costs nothing.");
    } else if (stakes_refusal(&game->stakes, action)) {
        return false;
    } else {
        ask_or_offer(play);
    }
    return true;
}
