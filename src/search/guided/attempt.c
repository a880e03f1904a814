/* What every guided search does in one attempt. Progress is measured in
 * work, not in time, so that an attempt ends at the same state on every
 * machine. */
#include "search/guided/attempt.h"

/* As against one for a monster's move. */
enum { WORK_OF_A_DISTANCE_MAP = 600 };

int attempt_add(Attempt *attempt, int parent, Moves moves, const State *state)
{
    bool wins = problem_is_solved(attempt->problem, state);

    if ((state_is_over(state) && !wins) ||
        (attempt->to_beat &&
         tree_depth(&attempt->tree, parent) + moves.count >= attempt->to_beat))
        return -1;
    int node = tree_add(&attempt->tree, parent, moves, state);
    attempt->fewest_monsters =
        int_min(attempt->fewest_monsters, state_count_monsters(state));
    if (wins)
        attempt->winner = node;
    return wins ? -1 : node;
}

Evaluation attempt_evaluate(Attempt *attempt, int node, const State *state)
{
    Evaluation evaluation = evaluate(&attempt->weights, attempt->distances,
                                     workspace_board(attempt->workspace, state),
                                     state, attempt->problem->setup.goal);
    int cost = evaluation.cost - attempt->weights.turn * state->turn;

    attempt->work += work_of_a_turn(state);
    if (cost < attempt->cheapest) {
        attempt->cheapest = cost;
        attempt->work = 0;
    }
    if (evaluation.progress < attempt->best_progress) {
        attempt->best_progress = evaluation.progress;
        attempt->work = 0;
        attempt->best = node;
        tree_store(&attempt->tree, node, state);
    }
    return evaluation;
}

int attempt_tally(Attempt *attempt, uint64_t stage, int what)
{
    uint16_t *count =
        &attempt->tallies[(stage + (uint64_t)what) * 0x9e3779b97f4a7c15U >>
                          (64 - TALLY_BITS)];
    return *count < UINT16_MAX ? (*count)++ : *count;
}

bool attempt_goes_on(Attempt *attempt, size_t bytes)
{
    uint64_t distances = distances_computed(attempt->distances[OPTIMISTIC]);

    attempt->work +=
        WORK_OF_A_DISTANCE_MAP * (distances - attempt->distances_charged);
    attempt->distances_charged = distances;
    /* Lists double as they grow, and for a moment the old and the new both
     * exist. */
    return attempt->winner < 0 && attempt->work < attempt->most_work &&
           2 * (bytes + tree_bytes(&attempt->tree)) < attempt->most_bytes &&
           !tree_is_full(&attempt->tree) && !budget_is_spent(attempt->budget);
}
