/* The one turn function. Play, undo, replay, hints and the solver all use
 * it. */
#ifndef CLEW_ROOM_TURN_H
#define CLEW_ROOM_TURN_H

#include "room/event.h"
#include "room/move.h"
#include "room/workspace.h"

/* Plays turn 0 on a state that is fresh from state_new or state_reset. */
void turn_begin(const Room *room, State *state, Workspace *workspace,
                Events *events);

/* Plays a move on a state that is not over. `events` may be NULL; if it is
 * not, what happens is added to it. */
void turn_play(const Room *room, State *state, Move move, Workspace *workspace,
               Events *events);

/* A new state with turn 0 played, then the moves until the game is over. */
State *turn_replay(const Room *room, Rule rule, const char *moves,
                   Workspace *workspace);

/* How many of the moves it takes to finish the room, or -1 if they do not. */
int turn_moves_to_finish(const Room *room, Rule rule, const char *moves);

#endif
