/* What a trek tries next: some quest that is at hand, at random. */
#ifndef CLEW_SEARCH_GUIDED_WHIM_H
#define CLEW_SEARCH_GUIDED_WHIM_H

#include "search/guided/subgoal.h"
#include "search/heuristic/weights.h"

typedef struct {
    const State *state;
    const Board *board;
    const DistanceMap *map;
    bool has_just_arrived;
} Situation;

Subgoal pick_subgoal(const Situation *situation, const Weights *weights,
                     Rng *rng);

#endif
