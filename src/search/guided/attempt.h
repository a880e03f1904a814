/* One attempt of the hunt, as shared by its two ways of searching. Both add to
 * the same trail, so either can take over from where the other got to. */
#ifndef CLEW_SEARCH_GUIDED_ATTEMPT_H
#define CLEW_SEARCH_GUIDED_ATTEMPT_H

#include "search/guided/subgoal.h"
#include "search/guided/tree.h"
#include "search/heuristic/weights.h"

enum { TALLY_BITS = 18 };

typedef struct {
    /* These last from one attempt to the next. */
    const Problem *problem;
    Workspace *workspace;
    Distances *distances[RELAXATIONS];
    Runner *runner;
    State *here, *next;
    size_t most_bytes;
    int fewest_monsters;

    Weights weights;
    Rng rng;
    Budget *budget;
    int to_beat; /* moves, or 0 */
    Tree tree;
    uint16_t tallies[1 << TALLY_BITS];
    uint64_t work, most_work; /* since the last progress */
    uint64_t distances_charged;
    int cheapest, best_progress;
    int best, winner; /* knots; the winner is -1 until there is one */
} Attempt;

/* Adds a state to the trail. Returns its knot, or -1 if there is no going on
 * from it: it has come up before, or the game is over, or it is too late, or it
 * wins. */
int attempt_add(Attempt *attempt, int parent, const Move *moves, int length,
                const State *state);
/* Also notes whether the knot is progress. */
Evaluation attempt_evaluate(Attempt *attempt, int node, const State *state);
/* How often `what` has come up in a stage before now. */
int attempt_tally(Attempt *attempt, uint64_t stage, int what);
/* `bytes` is what the caller holds besides the trail. */
bool attempt_goes_on(Attempt *attempt, size_t bytes);

/* Each searches from the best knot so far, until progress stops. */
void best_first(Attempt *attempt);
void subgoal_search(Attempt *attempt);

#endif
