/* What a boulder, a pick and a lure do to a floor with bells. */
#pragma once
#include "raid/floor.h"

typedef struct {
    RaidTool tool;
    Square at;
    int turn; /* after which it was used */
} ToolUse;

/* The square is in the room, and the board shows the floor with Beethro on
 * `beethro`. Returns NULL, or else why not, and then nothing has changed. */
const char *tool_use(RaidFloor *floor, const Board *board, Square beethro,
                     ToolUse use);
