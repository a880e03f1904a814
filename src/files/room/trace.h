/* The trace of clew-room(5): a line of text for each turn. */
#pragma once

#include "level/journey.h"
#include "room/turn.h"

/* Adds the state's line, without its ending. The last of the moves is the one
 * that led to it. */
void trace_state(Text *line, const State *state, Moves played);
/* Adds the squares whose terrain, tar or potion differs from `before`. */
void trace_changes(Text *line, Workspace *workspace, const State *before,
                   const State *state);

/* Adds the lines that come before a visit's line 0, or after the end of the
 * hold, with their endings. */
void trace_journey(Text *lines, const Journey *journey);

/* One character for what shows on a square, in a picture made of text. */
char trace_symbol(const Board *board, const State *state, Square at);
