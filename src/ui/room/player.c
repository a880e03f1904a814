#include "ui/room/player.h"

#include "game/narrate.h"

const KeyHint player_keys[] = {{ACT_N, "move"},
                               {ACT_ANTICLOCKWISE, "swing"},
                               {ACT_UNDO, "undo"},
                               {ACT_LOOK, "look"},
                               {ACT_PATHMAP, "pathmap"},
                               {ACT_HINT, "hint"},
                               {ACT_RESTART, "restart"},
                               {ACT_REST, "rest"},
                               {ACT_OTHER_RULE, "other rule"},
                               {ACT_ROOMS, "rooms"},
                               {0}};

static void drop_hint(Player *player)
{
    job_end(&player->hinting);
    hint_free(player->hint);
    player->hint = NULL;
}

void player_begin(Player *player, App *app, Run *run)
{
    drop_hint(player);
    player->app = app;
    player->offered_turn = -1;
    player->stage.cursor_use = CURSOR_NONE;
    message_clear(&player->stage.message);
    stage_set_run(&player->stage, run);
}

void player_release(Player *player)
{
    drop_hint(player);
    stage_release(&player->stage);
}

/* Says what the last turn did and, if the run has ended badly, what to do. */
static void narrate(Player *player)
{
    const Run *run = player->stage.run;
    Message *message = &player->stage.message;
    char *story = narrate_turn(&run->events);
    Excerpt undo = app_key(player->app, ACT_UNDO),
            restart = app_key(player->app, ACT_RESTART);

    if (run->state->status == STATUS_DEAD)
        message_set(message, INK_BAD, "%s Press %s to undo, or %s to restart.",
                    story, undo.chars, restart.chars);
    else if (run->state->status == STATUS_FLED)
        message_set(message, INK_WARNING,
                    "You left with monsters still alive. Press %s to undo, or "
                    "%s to restart.",
                    undo.chars, restart.chars);
    else if (run->state->status == STATUS_CLEARED && !run_is_finished(run))
        message_set(message, INK_GOOD, "%s%sThe room is clear: now leave it.",
                    story, *story ? " " : "");
    else
        message_set(message, INK_PLAIN, "%s", story);
    free(story);
}

static void ask_hint(Player *player)
{
    Hint *hint = hint_new(player->stage.run, player->hint);

    drop_hint(player);
    player->hint = hint;
    player->hinting = job_start(hint_work, hint, terminal_wake_fd());
    message_set(&player->stage.message, INK_DIM,
                "Thinking... any key cancels.");
}

static void give_hint(Player *player, const char *rest)
{
    Move move = move_parse(*rest);
    char *keys = keymap_names(&player->app->settings.keymap, (Act)move);
    Text words = {0};

    text_printf(&words, "Hint: %s%s (%s)", move < MOVE_WAIT ? "step " : "",
                move_name(move), keys);
    for (int i = 1; i < player->hint_length && rest[i]; i++)
        text_printf(&words, "%s %s", i == 1 ? ", then" : "",
                    app_key(player->app, (Act)move_parse(rest[i])).chars);
    message_set(&player->stage.message, INK_GOOD,
                "%s. That way takes %zu more move%s.", words.chars,
                strlen(rest), plural((long)strlen(rest)));
    text_free(&words);
    free(keys);
}

bool player_tick(Player *player)
{
    const Hint *hint = player->hint;
    Message *message = &player->stage.message;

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
                    app_key(player->app, ACT_CONFIRM).chars, hint->turn);
    }
    player->offered_turn =
        hint->outcome == OUTCOME_IMPOSSIBLE ? hint->turn : -1;
    return true;
}

static void rest(Player *player)
{
    int turns = run_rest(player->stage.run);

    narrate(player);
    if (run_has_ended(player->stage.run) ||
        (turns && *player->stage.message.text))
        return;
    State *next = run_foresee(player->stage.run, MOVE_WAIT, NULL);
    bool deadly = next->status == STATUS_DEAD;
    free(next);
    if (turns)
        message_set(&player->stage.message, INK_PLAIN, "You wait %d turn%s.",
                    turns, plural(turns));
    else
        message_set(&player->stage.message, deadly ? INK_WARNING : INK_PLAIN,
                    deadly ? "Waiting now would kill you."
                           : "The monsters have settled.");
}

static void go_back(Player *player, int turn, const char *news)
{
    run_seek(player->stage.run, turn);
    narrate(player);
    if (news)
        message_set(&player->stage.message, INK_PLAIN, "%s Press %s to redo.",
                    news, app_key(player->app, ACT_REDO).chars);
}

bool player_act(Player *player, Act act)
{
    Run *run = player->stage.run;
    int offered = player->offered_turn;

    player->offered_turn = -1;
    if (player->hinting) {
        job_end(&player->hinting);
        message_set(&player->stage.message, INK_DIM, "The hint is cancelled.");
        if (act == ACT_BACK)
            return true;
    }
    if (stage_act(&player->stage, act))
        return true;
    switch (act) {
    case ACT_REST:
        rest(player);
        break;
    case ACT_UNDO:
    case ACT_REDO:
        go_back(player, run->state->turn + (act == ACT_REDO ? 1 : -1), NULL);
        break;
    case ACT_RESTART:
        go_back(player, 0, "Back at the start.");
        break;
    case ACT_CHECKPOINT:
        go_back(player, run_last_checkpoint(run),
                run_last_checkpoint(run)
                    ? "Back at the last checkpoint."
                    : "No checkpoint so far, so back at the start.");
        break;
    case ACT_SWITCH_RULE:
        drop_hint(player);
        stage_switch_rule(&player->stage);
        break;
    case ACT_HINT:
        if (!run_is_finished(run))
            ask_hint(player);
        break;
    case ACT_CONFIRM:
        if (offered >= 0)
            go_back(player, offered, "From here the room can still be won.");
        return offered >= 0;
    default:
        if (act > ACT_CLOCKWISE)
            return false;
        if (!run_has_ended(run)) {
            run_play(run, (Move)act);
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
    stage_point(&((PlayerScreen *)screen)->player.stage, input);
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
