/* The figures of KeeperFX's digger that a watcher is told of. */
#pragma once

enum {
    DIGGER_TURNS = 355,
    DIGGER_PATIENCE = 11, /* from this stop on, a repeated retreat ends a dig */
    RANGE_OF_A_SLAB = 768 /* in the game's measure of distance */
};
