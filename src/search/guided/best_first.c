/* Best first, a move at a time, for close fights and narrow paths. The next
 * state to expand is the one that the temper likes best, less a charge for how
 * often its pose and its phase have come up before. The charge is what gets the
 * search out of a dead end. Only expanded states are stored. */
#include "search/guided/attempt.h"
#include "search/guided/frontier.h"

enum { EXPANSIONS_BETWEEN_CHECKS = 16 };

typedef enum { SEEN_PHASE, SEEN_POSE, SEEN_PLACE, SEEN_MONSTER } Seen;

static int times_seen(Attempt *attempt, uint64_t phase, Seen kind, int what)
{
    return attempt_tally(attempt, phase, 4 * what + (int)kind);
}

static int staleness(Attempt *attempt, const State *state, uint64_t phase)
{
    const Weights *weights = &attempt->weights;
    const Creature *beethro = &state->beethro;
    int pose = 4 * times_seen(attempt, phase, SEEN_POSE,
                              beethro->cell * 8 + beethro->facing) +
               times_seen(attempt, phase, SEEN_PLACE, beethro->cell);

    for (int i = 0; weights->heeds_monster_places && i < state->creature_count;
         i++) {
        const Creature *monster = &state_creatures(state)[i];
        pose = int_min(pose, times_seen(attempt, phase, SEEN_MONSTER,
                                        monster->cell * SERIAL_LIMIT +
                                            elements[monster->kind].serial));
    }
    return weights->pose_seen * pose / 4 +
           weights->phase_seen * times_seen(attempt, phase, SEEN_PHASE, 0) / 64;
}

static void play(Attempt *attempt, State *state, Move move)
{
    turn_play(attempt->problem->room, state, move, attempt->workspace, NULL);
    attempt->work += work_of_a_turn(state);
}

/* Puts a knot's state in `here`, and stores it for its children's sake. */
static void recall(Attempt *attempt, int node)
{
    Tree *tree = &attempt->tree;
    const Node *at = &tree->nodes.items[node];

    state_copy(attempt->here, tree_state(tree, at->stored ? node : at->parent));
    if (!at->stored) {
        play(attempt, attempt->here, tree->moves.items[at->moves_at]);
        tree_store(tree, node, attempt->here);
    }
}

static void expand(Attempt *attempt, Frontier *frontier, int parent,
                   int first_turn)
{
    State *state = attempt->next;

    recall(attempt, parent);
    for (unsigned moves = problem_moves(attempt->workspace, attempt->here);
         moves && attempt->winner < 0; moves &= moves - 1) {
        Move move = (Move)__builtin_ctz(moves);
        state_copy(state, attempt->here);
        play(attempt, state, move);
        budget_spend(attempt->budget, 1);
        int node = attempt_add(attempt, parent, &move, 1, state);
        if (node < 0)
            continue;
        Evaluation evaluation = attempt_evaluate(attempt, node, state);
        int cost = evaluation.cost +
                   staleness(attempt, state, evaluation.phase) +
                   rng_below(&attempt->rng, attempt->weights.noise);
        frontier_push(frontier, state->turn - first_turn,
                      (Candidate){cost, node});
    }
}

void best_first(Attempt *attempt)
{
    Frontier frontier = {.width = attempt->weights.beam};
    int first_turn = tree_state(&attempt->tree, attempt->best)->turn;

    frontier_push(&frontier, 0, (Candidate){0, attempt->best});
    while (frontier.count && attempt_goes_on(attempt, frontier.bytes))
        for (int i = 0; i < EXPANSIONS_BETWEEN_CHECKS && frontier.count &&
                        attempt->winner < 0;
             i++)
            expand(attempt, &frontier, frontier_pop(&frontier).item,
                   first_turn);
    frontier_free(&frontier);
}
