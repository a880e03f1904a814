#include "ui/play_screen.h"

#include "game/narrate.h"

const KeyHint player_keys[] = {{ACTION_N, "move"},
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

static void drop_hint(Player *player)
{
    job_end(&player->hinting);
    hint_free(player->hint);
    player->hint = NULL;
}

void player_begin(Player *player, App *app, Game *game)
{
    drop_hint(player);
    player->app = app;
    player->offered_turn = -1;
    player->view.cursor_use = CURSOR_NONE;
    message_clear(&player->view.message);
    room_view_set_game(&player->view, game);
}

void player_release(Player *player)
{
    drop_hint(player);
    room_view_release(&player->view);
}

/* Says what the last turn did and, if the run has ended badly, what to do. */
static void narrate(Player *player)
{
    const Game *game = player->view.game;
    Message *message = &player->view.message;
    char *story = narrate_turn(&game->events);
    Excerpt undo = app_key(player->app, ACTION_UNDO),
            restart = app_key(player->app, ACTION_RESTART);

    if (game->state->status == STATUS_DEAD)
        message_set(message, INK_BAD, "%s Press %s to undo, or %s to restart.",
                    story, undo.chars, restart.chars);
    else if (game->state->status == STATUS_FLED)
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

static void ask_hint(Player *player)
{
    Hint *hint = hint_new(player->view.game, player->hint);

    drop_hint(player);
    player->hint = hint;
    player->hinting = job_start(hint_work, hint, terminal_wake_fd());
    message_set(&player->view.message, INK_DIM, "Thinking... any key cancels.");
}

static void give_hint(Player *player, const char *rest)
{
    Move move = move_parse(*rest);
    char *keys = keymap_names(&player->app->settings.keymap, (Action)move);
    Text words = {0};

    text_printf(&words, "Hint: %s%s (%s)", move < MOVE_WAIT ? "step " : "",
                move_name(move), keys);
    for (int i = 1; i < player->hint_length && rest[i]; i++)
        text_printf(&words, "%s %s", i == 1 ? ", then" : "",
                    app_key(player->app, (Action)move_parse(rest[i])).chars);
    message_set(&player->view.message, INK_GOOD,
                "%s. That way takes %zu more move%s.", words.chars,
                strlen(rest), plural((long)strlen(rest)));
    text_free(&words);
    free(keys);
}

bool player_tick(Player *player)
{
    const Hint *hint = player->hint;
    Message *message = &player->view.message;

    if (!job_is_done(player->hinting))
        return false;
    job_end(&player->hinting);
    if (hint->outcome == OUTCOME_SOLVED) {
        give_hint(player, hint->line + strlen(hint->played));
    } else if (hint->outcome == OUTCOME_UNKNOWN) {
        message_set(message, INK_WARNING,
                    "The solver found no way from here in its time, but there "
                    "may be one.");
    } else if (hint->turn < 0) {
        message_set(message, INK_BAD,
                    "The room cannot be won from here, and no earlier turn was "
                    "found to be any better.");
    } else {
        message_set(message, INK_BAD,
                    "The room can no longer be won. Press %s to go back to "
                    "turn %d, when it could.",
                    app_key(player->app, ACTION_CONFIRM).chars, hint->turn);
    }
    player->offered_turn =
        hint->outcome == OUTCOME_IMPOSSIBLE ? hint->turn : -1;
    return true;
}

static void rest(Player *player)
{
    int turns = game_rest(player->view.game);

    narrate(player);
    if (game_has_ended(player->view.game) ||
        (turns && *player->view.message.text))
        return;
    State *next = game_foresee(player->view.game, MOVE_WAIT, NULL);
    bool deadly = next->status == STATUS_DEAD;
    free(next);
    if (turns)
        message_set(&player->view.message, INK_PLAIN, "You wait %d turn%s.",
                    turns, plural(turns));
    else
        message_set(&player->view.message, deadly ? INK_WARNING : INK_PLAIN,
                    deadly ? "Waiting now would kill you."
                           : "The monsters have settled.");
}

static void go_back(Player *player, int turn, const char *news)
{
    game_seek(player->view.game, turn);
    narrate(player);
    if (news)
        message_set(&player->view.message, INK_PLAIN, "%s Press %s to redo.",
                    news, app_key(player->app, ACTION_REDO).chars);
}

bool player_act(Player *player, Action act)
{
    Game *game = player->view.game;
    int offered = player->offered_turn;

    player->offered_turn = -1;
    if (player->hinting) {
        job_end(&player->hinting);
        message_set(&player->view.message, INK_DIM, "The hint is cancelled.");
        if (act == ACTION_BACK)
            return true;
    }
    if (room_view_act(&player->view, act))
        return true;
    switch (act) {
    case ACTION_REST:
        rest(player);
        break;
    case ACTION_UNDO:
    case ACTION_REDO:
        go_back(player, game->state->turn + (act == ACTION_REDO ? 1 : -1),
                NULL);
        break;
    case ACTION_RESTART:
        go_back(player, 0, "Back at the start.");
        break;
    case ACTION_CHECKPOINT:
        go_back(player, game_last_checkpoint(game),
                game_last_checkpoint(game)
                    ? "Back at the last checkpoint."
                    : "No checkpoint so far, so back at the start.");
        break;
    case ACTION_SWITCH_RULE:
        drop_hint(player);
        room_view_switch_rule(&player->view);
        break;
    case ACTION_HINT:
        if (!game_is_finished(game))
            ask_hint(player);
        break;
    case ACTION_CONFIRM:
        if (offered >= 0)
            go_back(player, offered, "From here the room can still be won.");
        return offered >= 0;
    default:
        if (act > ACTION_CLOCKWISE)
            return false;
        if (!game_has_ended(game)) {
            game_play(game, (Move)act);
            narrate(player);
        }
    }
    return true;
}

typedef struct {
    Screen screen;
    Player player;
} PlayerScreen;

void player_screen_point(Screen *screen, Input input)
{
    room_view_point(&((PlayerScreen *)screen)->player.view, input);
}

bool player_screen_tick(Screen *screen, double now)
{
    (void)now;
    return player_tick(&((PlayerScreen *)screen)->player);
}

void player_screen_release(Screen *screen)
{
    player_release(&((PlayerScreen *)screen)->player);
}
