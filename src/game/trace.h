/* The trace of clew-room(5): a line of text for each turn. */
#ifndef CLEW_GAME_TRACE_H
#define CLEW_GAME_TRACE_H

#include "room/turn.h"

/* Adds the state's line, without its ending. `move` is '-' for turn 0. */
void trace_state(Text *line, const State *state, char move);
/* Adds the squares whose terrain differs from that of `before`. */
void trace_terrain(Text *line, Workspace *workspace, const State *before,
                   const State *state);

#endif
