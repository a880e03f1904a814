/* Driving a game or a session by the usual keys. */
#pragma once

#include "play/session.h"
#include "support.h"

#include <poll.h>
#include <unistd.h>

/* Moves, and z, Z, r, R, S and a space as on the keyboard. */
static inline void press_keys(Game *game, const char *keys)
{
    static const char commands[] = "zZrRS ";
    static const Action meanings[] = {ACTION_UNDO,        ACTION_REDO,
                                      ACTION_CHECKPOINT,  ACTION_RESTART,
                                      ACTION_SWITCH_RULE, ACTION_REST};

    for (; *keys; keys++) {
        const char *command = strchr(commands, *keys);
        Action action = command
                            ? meanings[command - commands]
                            : (Action)moves_of((char[]){*keys, '\0'}).items[0];
        cr_assert(game_act(game, action));
    }
}

/* The session is kept after each, as the screen does. */
static inline void play_keys(Session *session, const char *keys)
{
    for (; *keys; keys++) {
        press_keys(session->game, (char[]){*keys, '\0'});
        session_keep(session);
    }
}

static inline void play_moves(Session *session, Moves moves)
{
    LIST_EACH (const Move, move, moves)
        cr_assert(game_play(session->game, *move));
    session_keep(session);
}

#define assert_played(game, typed)                            \
    do {                                                      \
        char *played = moves_text(game_moves_played(game));   \
        cr_assert_str_eq(played, typed, "played %s", played); \
        free(played);                                         \
    } while (0)

/* "name|place|status" */
static inline void assert_heading(const Session *session, const char *expected)
{
    Heading heading = session->type->heading(session);
    char *joined = xformat("%s|%s|%s", heading.name, heading.place,
                           heading.status ? heading.status : "");

    cr_assert_str_eq(joined, expected, "the heading is %s", joined);
    free(joined);
    heading_free(&heading);
}

static int wake_pipe[2];

static inline int wake_fd(void)
{
    if (!wake_pipe[1])
        cr_assert(!pipe(wake_pipe));
    return wake_pipe[1];
}

/* Until a job has ended. */
static inline void wait_for_wake(void)
{
    char byte = 0;

    cr_assert(read(wake_pipe[0], &byte, 1) == 1);
}
