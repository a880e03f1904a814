/* One attempt at a room: a search tree, the weights that steer it, and the
 * measure of its progress. Any guided search can add to the tree, so one can
 * take over from where another got to. An attempt gives up when progress
 * stops, and that says nothing about the room. */
#pragma once

#include "base/budget.h"
#include "search/guided/runner.h"
#include "search/guided/tree.h"
#include "search/heuristic/evaluation.h"

enum { TALLY_BITS = 18 };

typedef struct {
    /* These belong to the portfolio, and last from one attempt to the next. */
    const Problem *problem;
    Workspace *workspace;
    Distances *distances[RELAXATIONS];
    Runner *runner;
    State *here, *next; /* scratch */
    size_t most_bytes;
    int fewest_monsters;

    Weights weights;
    Rng rng;
    Budget *budget;
    int to_beat; /* moves, or 0 */
    Tree tree;
    uint16_t tallies[1 << TALLY_BITS]; /* by hash: a clash costs only time */
    uint64_t work, most_work;          /* since the last progress */
    uint64_t distances_charged;        /* maps that have been counted as work */
    int cheapest, best_progress;       /* the lowest of each so far */
    int best, winner; /* nodes; the winner is -1 until there is one */
} Attempt;

/* Adds a state to the tree. Returns its node, or -1 if there is no going on
 * from it: it has come up before, or the game is over, or it is too late, or it
 * wins. */
int attempt_add(Attempt *attempt, int parent, Moves moves, const State *state);
/* Also notes whether the node is progress. */
Evaluation attempt_evaluate(Attempt *attempt, int node, const State *state);
/* How often `what` has come up in a stage before now. */
int attempt_tally(Attempt *attempt, uint64_t stage, int what);
/* `bytes` is what the caller holds besides the tree. */
bool attempt_goes_on(Attempt *attempt, size_t bytes);

/* The guided searches, a file each. They go on from the best node so far, until
 * they win or progress stops. */
typedef void GuidedSearch(Attempt *attempt);
GuidedSearch best_first, subgoal_search, both_by_turns;
