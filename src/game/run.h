/* A room being played: a rule, the moves so far, and a place among them. Undo
 * and redo only move that place. */
#ifndef CLEW_GAME_RUN_H
#define CLEW_GAME_RUN_H

#include "room/turn.h"

typedef struct {
    Room *room;
    Goal goal;
    Workspace *workspace;
    State *state;
    Events events; /* of the turn just played, if the last change was one */
    Text moves;    /* those past state->turn can be redone */
    LIST(State *) past; /* for each turn so far played */
} Run;

/* Takes the room, and plays by its rule. */
Run *run_new(Room *room);
void run_free(Run *run);

static inline bool run_is_finished(const Run *run)
{
    return state_finishes(run->state, run->goal);
}

static inline bool run_has_ended(const Run *run)
{
    return run_is_finished(run) || state_is_over(run->state);
}

static inline const Board *run_board(const Run *run)
{
    return workspace_board(run->workspace, run->state);
}

/* Does nothing once the run has ended. */
void run_play(Run *run, Move move);
/* Replaces what can be redone. */
void run_set_future(Run *run, const char *moves);
/* Goes as near to that turn as there are moves for. */
void run_seek(Run *run, int turn);
/* The last earlier turn on which Beethro stepped on to a checkpoint, or 0. */
int run_last_checkpoint(const Run *run);
char *run_moves_played(const Run *run);
/* What a move would lead to. The caller frees it. `events` may be NULL. */
State *run_foresee(const Run *run, Move move, Events *events);

/* Waits until the monsters settle or one comes near. Returns the turns. */
int run_rest(Run *run);
/* Plays moves from another time, stopping short of one that would end badly.
 * Returns whether all were played. */
bool run_replay(Run *run, const char *moves);
/* The same for another run's moves, also stopping where a step that was open
 * is blocked, or one that was blocked is open. */
bool run_follow(Run *run, const Run *other);

#endif
