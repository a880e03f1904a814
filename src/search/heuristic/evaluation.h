/* The evaluation function: how far a state seems to be from a finished room.
 * It is a weighted sum, and no lower bound, so a search that follows it
 * finds neither the fewest moves nor a proof. */
#pragma once

#include "search/heuristic/distances.h"
#include "search/heuristic/weights.h"

/* Lower is better. */
typedef struct {
    int cost;
    int progress;   /* the cost but for brood and time, which only grow */
    uint64_t stage; /* a hash of the kills, doors and trapdoors so far */
    uint64_t phase; /* and of about how large the brood is */
    bool is_lost;   /* most likely; this proves nothing */
} Evaluation;

/* The board must show the state. */
Evaluation evaluate(const Weights *weights,
                    Distances *const distances[RELAXATIONS], const Board *board,
                    const State *state, Goal goal);
