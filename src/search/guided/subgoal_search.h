/* How the search over subgoals picks one, for other searches that run them. */
#pragma once

#include "room/problem.h"
#include "search/guided/subgoal.h"
#include "search/heuristic/distances.h"
#include "search/heuristic/weights.h"

/* Some subgoal that is at hand, at random. The board and the map are of the
 * state. `last` is the subgoal before, or zeroed. */
Subgoal subgoal_pick(const Problem *problem, const State *state,
                     const Board *board, const DistanceMap *map,
                     const Subgoal *last, const Weights *weights, Rng *rng);
