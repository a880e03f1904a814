/* The figures of KeeperFX's digger that a watcher is told of. */
#pragma once

#include "dig/planner/planner.h"

enum {
    DIGGER_TURNS = 355,
    DIGGER_PATIENCE = 11, /* from this stop on, a repeated retreat ends a dig */
    RANGE_OF_A_SLAB = 768
};

/* How far a slab is from the target, as the game reckons it once it has stopped.
 */
int digger_range(Square at, Square target);
