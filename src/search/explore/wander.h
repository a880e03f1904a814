/* The moves of a random walk that keeps its heading, and strikes whatever comes
 * within reach. It looks no further than where a sword would land. */
#pragma once

#include "base/rng.h"
#include "room/board.h"

typedef struct {
    int persistence; /* the chance, in a hundred, of repeating the last move */
    bool fights, cuts;
    Move heading;
} Wander;

Wander wander_begin(Rng *rng);
/* The board shows the state, which does not wait for a placement. `fatal` has a
 * bit for each move that is not to be made. MOVE_COUNT if there is no other. */
Move wander_choose(Wander *wander, const Board *board, const State *state,
                   unsigned fatal, Rng *rng);
