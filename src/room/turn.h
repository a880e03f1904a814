/* The one turn function. Play, undo, replay, hints and the solver all use
 * it. */
#pragma once

#include "room/event.h"
#include "room/workspace.h"

/* Plays turn 0 on a state that is fresh from workspace_new_state. */
void turn_begin(Workspace *workspace, State *state, Events *events);
/* Plays a move on a state that is not over. `events` may be NULL; if it is not,
 * what happens is added to it. */
void turn_play(Workspace *workspace, State *state, Move move, Events *events);

/* A new state with turn 0 played, then the moves until the game is over. */
State *turn_replay(Workspace *workspace, Moves moves);
/* How many of the moves it takes to finish the room, or -1 if they do not. They
 * are played from the start unless `from` is given. */
int turn_moves_to_finish(const Room *room, const Setup *setup,
                         const State *from, Moves moves);
