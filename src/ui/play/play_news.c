/* The line of news under the room, after each of the player's actions. */
#include "ui/play/play_news.h"

#include "words/narrate.h"

void news_of_turn(PlayScreen *play)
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
    else if (game->state->status == STATUS_CLEARED && !game_is_finished(game) &&
             !game->journey)
        message_set(message, INK_GOOD, "%s%sThe room is clear: now leave it.",
                    story, *story ? " " : "");
    else
        message_set(message, INK_PLAIN, "%s", story);
    free(story);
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

void news_of_going_back(PlayScreen *play, const char *where)
{
    message_set(&play->view.message, INK_PLAIN, "%s Press %s to undo that.",
                where, app_key(play->screen.app, ACTION_UNDO).chars);
}

void news_of_idle_key(PlayScreen *play, const char *why)
{
    Message *message = &play->view.message;
    Message idle = {0};

    screen_tell_idle_key(&play->screen, &idle, why);
    if (game_has_ended(play->view.game)) {
        /* What to do next is still worth saying. */
        news_of_turn(play);
        if (play->way->tell)
            play->way->tell(play, false);
        message_set(message, message->ink, "%s %s", idle.text, message->text);
    } else {
        message_set(message, idle.ink, "%s", idle.text);
    }
    message_clear(&idle);
}

void news_of_no_change(PlayScreen *play, Action action)
{
    /* A move that comes after the end leaves the news of it standing. */
    if (action <= ACTION_CLOCKWISE)
        return;
    if (action == ACTION_REST) {
        news_of_turn(play);
        tell_rest(play, 0);
    } else if (action == ACTION_UNDO) {
        news_of_idle_key(
            play,
            play->view.game->played
                ? "Undo stops here: the room before has been changed since."
                : "There is nothing to undo.");
    } else {
        news_of_idle_key(play, action == ACTION_REDO
                                   ? "There is nothing to redo."
                                   : "You are at the start already.");
    }
}

void news_of_action(PlayScreen *play, Action action, int played)
{
    const Game *game = play->view.game;

    news_of_turn(play);
    if (action == ACTION_REST)
        tell_rest(play, game->played - played);
    else if (action == ACTION_UNDO && game->played > played)
        message_set(&play->view.message, INK_PLAIN,
                    "You are where you were before you went back.");
    else if (action == ACTION_RESTART)
        news_of_going_back(play, "Back at the start.");
    else if (action == ACTION_CHECKPOINT)
        news_of_going_back(play,
                           game->played > game->first
                               ? "Back at the last checkpoint."
                               : "No checkpoint so far, so back at the start.");
    else if (action == ACTION_SWITCH_RULE)
        room_view_tell_rule(&play->view, played);
}
