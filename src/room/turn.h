/* The one turn function. Play, undo, replay, hints and the solver all use
 * it. */
#pragma once

#include "room/event.h"
#include "room/workspace.h"

/* Plays turn 0 on a state that is fresh from workspace_new_state. */
void turn_begin(Workspace *workspace, State *state, Events *events);
/* Plays a move on a state that is not over. `events` may be NULL; if it is not,
 * what happens is added to it. Returns false, and does nothing, if the move
 * breaks the rules of placing a mimic. */
bool turn_play(Workspace *workspace, State *state, Move move, Events *events);

/* A new state with turn 0 played, then the moves until the game is over or one
 * is refused. */
State *turn_replay(Workspace *workspace, Moves moves);
/* Adds the events of the tar growing as things stand, and changes nothing. A
 * tar mother must be alive. */
void turn_foresee_growth(Workspace *workspace, const State *state,
                         Events *events);
/* How many of the moves it takes to finish the room, or -1 if they do not. They
 * are played from the start unless `from` is given. */
int turn_moves_to_finish(const Room *room, const Setup *setup,
                         const State *from, Moves moves);

/* NULL, or which of the moves is refused and why, for the caller to free. */
char *turn_find_refusal(const Room *room, const Setup *setup, Moves moves);
/* The same for a move that has been refused, as so many'th, in that state. */
char *turn_explain_refusal(const State *state, Move move, int number);
