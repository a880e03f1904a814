/* Greedy best-first or beam search, a move at a time, for close fights and
 * narrow paths. The next state to expand has the lowest evaluation, after a
 * novelty penalty for how often its pose and its phase have come up before.
 * The penalty is what gets the search out of a dead end. It promises neither
 * a solution nor a short one. */
#include "search/guided/attempt.h"
#include "search/guided/frontier.h"
#include "search/guided/placement.h"

enum {
    EXPANSIONS_BETWEEN_CHECKS = 16,
    PLACES_A_POSE = 4,
    PLACEMENTS_TRIED = 48
};

typedef enum {
    SEEN_PHASE,
    SEEN_POSE,
    SEEN_PLACE,
    SEEN_MONSTER,
    SEEN_KINDS
} Seen;

static int times_seen(Attempt *attempt, uint64_t phase, Seen kind, int what)
{
    return attempt_tally(attempt, phase, SEEN_KINDS * what + (int)kind);
}

/* The novelty penalty. A pose is as fresh as the freshest thing about it,
 * and facing another way on an old square counts for a quarter. */
static int staleness(Attempt *attempt, const State *state, uint64_t phase)
{
    const Weights *weights = &attempt->weights;
    const Creature *beethro = &state->beethro;
    int pose = PLACES_A_POSE * times_seen(attempt, phase, SEEN_POSE,
                                          beethro->cell * 8 + beethro->facing) +
               times_seen(attempt, phase, SEEN_PLACE, beethro->cell);

    for (int i = 0; weights->heeds_monster_places && i < state->creature_count;
         i++) {
        const Creature *monster = &state_creatures(state)[i];
        if (elements[monster->kind].part_of)
            continue;
        pose = int_min(pose, times_seen(attempt, phase, SEEN_MONSTER,
                                        monster->cell * SERIAL_LIMIT +
                                            elements[monster->kind].serial));
    }
    return weights->pose_seen * pose / PLACES_A_POSE +
           weights->phase_seen * times_seen(attempt, phase, SEEN_PHASE, 0) / 64;
}

static void play(Attempt *attempt, State *state, Move move)
{
    turn_play(attempt->workspace, state, move, NULL);
    attempt->work += work_of_a_turn(state);
}

/* Puts a node's state in `here`, and stores it for its children's sake. */
static void recall(Attempt *attempt, int node)
{
    Tree *tree = &attempt->tree;
    const Node *at = &tree->nodes.items[node];

    state_copy(attempt->here, tree_state(tree, at->stored ? node : at->parent));
    if (!at->stored) {
        /* Only this search leaves a node unstored, so it is one move deep. */
        assert(at->depth == tree_depth(tree, at->parent) + 1);
        play(attempt, attempt->here, tree->moves.items[at->moves_at]);
        tree_store(tree, node, attempt->here);
    }
}

static void expand(Attempt *attempt, Frontier *frontier, int parent,
                   int first_depth)
{
    State *state = attempt->next;

    recall(attempt, parent);
    Move moves[MOST_MOVES_OF_A_STATE];
    int count = attempt->here->placing
                    ? placements_draw(attempt->workspace, attempt->here,
                                      &attempt->rng, moves, PLACEMENTS_TRIED)
                    : state_moves(attempt->workspace, attempt->here, moves);
    for (int i = 0; i < count && attempt->winner < 0; i++) {
        Move move = moves[i];
        state_copy(state, attempt->here);
        play(attempt, state, move);
        budget_spend(attempt->budget, 1);
        int node = attempt_add(attempt, parent, (Moves){&move, 1, 0}, state);
        if (node < 0)
            continue;
        Evaluation evaluation = attempt_evaluate(attempt, node, state);
        int cost = evaluation.cost +
                   staleness(attempt, state, evaluation.phase) +
                   rng_below(&attempt->rng, attempt->weights.noise);
        frontier_push(frontier, tree_depth(&attempt->tree, node) - first_depth,
                      (Candidate){cost, node});
    }
}

void best_first(Attempt *attempt)
{
    Frontier frontier = {.width = attempt->weights.beam};
    int first_depth = tree_depth(&attempt->tree, attempt->best);

    frontier_push(&frontier, 0, (Candidate){0, attempt->best});
    while (frontier.count && attempt_goes_on(attempt, frontier.bytes))
        for (int i = 0; i < EXPANSIONS_BETWEEN_CHECKS && frontier.count &&
                        attempt->winner < 0;
             i++)
            expand(attempt, &frontier, frontier_pop(&frontier).item,
                   first_depth);
    frontier_free(&frontier);
}
