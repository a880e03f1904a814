/* Greedy best-first search with deferred evaluation: moves are ranked by how
 * they look before they are played, so a walk with nothing near costs one
 * turn a step. */
#include "search/guided/runner.h"

#include "search/guided/frontier.h"
#include "search/guided/move_order.h"
#include "search/guided/tree.h"

/* Delve's floors depend on these. To tune one, make it a weight. */
enum {
    MOST_TRIES = 4000,
    VISIT_BITS = 12,
    WORK_OF_A_NEIGHBOUR = 3,    /* more, for each monster nearby */
    CELLS_A_WORK = 3,           /* of the distance map */
    PATIENCE_WITH_A_MIMIC = 4,  /* times more: two must find room to move */
    PATIENCE_A_DISTRACTION = 4, /* a kill on the way uses up so much */
    LOOK_WORK = 20, /* to rate a state's moves, as against playing one */
    COST_OF_A_VISIT = COST_OF_A_STEP / 2, /* so he tries a new pose first */
    GAIN_OF_A_TURN_SERVED = 2 * COST_OF_A_STEP, /* more than a step astray */
    MOST_NOISE = COST_OF_A_STEP / 2 /* enough to break ties and no more */
};

/* A move that waits to be played. */
typedef struct {
    int parent, gain;
    Move move;
} Offer;

struct Runner {
    const Problem *problem;
    Workspace *workspace;
    size_t most_bytes;
    State *state;

    /* For one subgoal. */
    const Subgoal *subgoal;
    Rng *rng;
    int first_turn;
    MoveOrder order;
    Tree tree;
    LIST(Offer) offers;
    Frontier frontier;         /* of offers */
    int gains[MOST_TRIES + 1]; /* for each node, since the run began */
    uint8_t visits[1 << VISIT_BITS];
    Moves path;
    SubgoalResult result;
};

Runner *runner_new(const Problem *problem, Workspace *workspace,
                   size_t most_bytes)
{
    Runner *runner = xcalloc(1, sizeof *runner);

    runner->problem = problem;
    runner->workspace = workspace;
    runner->most_bytes = most_bytes;
    runner->state = workspace_new_state(workspace);
    return runner;
}

void runner_free(Runner *runner)
{
    tree_free(&runner->tree);
    LIST_FREE(runner->offers);
    frontier_free(&runner->frontier);
    LIST_FREE(runner->path);
    free(runner->state);
    free(runner);
}

/* A pose is new again once something has been gained. */
static uint8_t *visits_of(Runner *runner, const Creature *actor, int beethro,
                          int gain)
{
    uint32_t pose =
        ((actor->cell * 8U + actor->facing) | (uint32_t)gain << 16) +
        (runner->order.actor < 0 ? 0 : (uint32_t)beethro << 19);
    return &runner->visits[pose * 0x9e3779b1U >> (32 - VISIT_BITS)];
}

/* The turns spent, for the subgoals that are all about spending them. */
static int turns_served(const Runner *runner)
{
    SubgoalKind kind = runner->subgoal->kind;

    return kind == SUBGOAL_LINGER || kind == SUBGOAL_SWEEP
               ? runner->state->turn - runner->first_turn
               : 0;
}

static void offer_moves(Runner *runner, int node)
{
    const State *state = runner->state;
    const Board *board = workspace_board(runner->workspace, state);
    int served = turns_served(runner);

    Move moves[MOST_MOVES_OF_A_STATE];
    int count = state_moves(runner->workspace, state, moves);
    for (int i = 0; i < count; i++) {
        Move move = moves[i];
        Rating rating = move_order_rate(&runner->order, board, state, move);
        if (!rating.is_worth_trying)
            continue;
        int gain = runner->gains[node] + rating.gain;
        int visits =
            served ? 0
                   : *visits_of(runner, &rating.actor,
                                cell_step(state->beethro.cell,
                                          move < MOVE_WAIT ? (Direction)move
                                                           : DIR_NONE),
                                gain);
        int cost = rating.cost - gain - GAIN_OF_A_TURN_SERVED * served +
                   COST_OF_A_VISIT * visits +
                   rng_below(runner->rng, MOST_NOISE);
        frontier_push(&runner->frontier, 0,
                      (Candidate){cost, runner->offers.count});
        LIST_PUSH(runner->offers, (Offer){node, rating.gain, move});
    }
    runner->result.work +=
        LOOK_WORK + WORK_OF_A_NEIGHBOUR * runner->order.nearby_count;
}

/* Returns the new node, or -1 if the move leads nowhere. */
static int take_offer(Runner *runner, Offer offer)
{
    State *state = runner->state;

    state_copy(state, tree_state(&runner->tree, offer.parent));
    turn_play(runner->workspace, state, offer.move, NULL);
    runner->result.tries++;
    runner->result.work += work_of_a_turn(state);
    if (state_is_over(state) && !problem_is_solved(runner->problem, state))
        return -1;

    int node = tree_add(&runner->tree, offer.parent, (Moves){&offer.move, 1, 0},
                        state);
    if (node >= 0) {
        tree_store(&runner->tree, node, state);
        runner->gains[node] = runner->gains[offer.parent] + offer.gain;
        uint8_t *visits =
            visits_of(runner, move_order_actor(&runner->order, state),
                      state->beethro.cell, runner->gains[node]);
        if (*visits < UINT8_MAX)
            (*visits)++;
        move_order_note_nearby(&runner->order, state);
    }
    return node;
}

static bool is_done(Runner *runner)
{
    const State *state = runner->state;
    const Board *board = workspace_board(runner->workspace, state);
    const Subgoal *subgoal = runner->subgoal;
    int cell = move_order_actor(&runner->order, state)->cell;
    int steps = runner->order.steps[cell];

    /* Any orb may have changed the way there. */
    if (problem_is_solved(runner->problem, state) || state->placing ||
        board_tile(board, state_sword(state))->item == EL_ORB ||
        turns_served(runner) >= subgoal->turns)
        return true;
    switch (subgoal->kind) {
    case SUBGOAL_VISIT:
        return !steps;
    case SUBGOAL_SLAY:
        return steps <= 2 && !move_order_sees_quarry(&runner->order);
    case SUBGOAL_SWEEP:
        return !trapdoors_round(board, cell);
    default:
        return false;
    }
}

/* Its lists may double, and for a moment exist twice: hence the 4. */
static bool can_try_more(const Runner *runner)
{
    return runner->frontier.count && runner->result.tries < MOST_TRIES &&
           4 * (runner->tree.states.length +
                (sizeof(Offer) + sizeof(Candidate)) * runner->offers.count) <
               runner->most_bytes;
}

/* Returns the node at which the subgoal is done. Failing that, the one before
 * the best, which is known to have a safe move. */
static int search(Runner *runner)
{
    int patience = runner->subgoal->patience *
                   (runner->order.actor < 0 ? 1 : PATIENCE_WITH_A_MIMIC);
    int idle = 0;
    int distractions = 0;
    int best = 0;
    int least = INT32_MAX;

    move_order_note_nearby(&runner->order, runner->state);
    offer_moves(runner, 0);
    while (can_try_more(runner) && idle++ < patience &&
           distractions < patience / PATIENCE_A_DISTRACTION) {
        Offer offer =
            runner->offers.items[frontier_pop(&runner->frontier).item];
        int node = take_offer(runner, offer);
        if (node < 0)
            continue;
        if (offer.gain >= GAIN_OF_THE_AIM || is_done(runner))
            return node;
        int cost =
            COST_OF_A_STEP *
                runner->order.steps
                    [move_order_actor(&runner->order, runner->state)->cell] -
            runner->gains[node] - turns_served(runner);
        if (cost < least) {
            least = cost;
            best = offer.parent;
            idle = 0;
            /* Where monsters breed there is no end to such gains. */
            if (offer.gain > 0)
                distractions++;
        }
        offer_moves(runner, node);
    }
    return best;
}

SubgoalResult runner_run(Runner *runner, const State *from,
                         const Subgoal *subgoal, Rng *rng)
{
    bool has_way =
        move_order_begin(&runner->order, subgoal,
                         workspace_board(runner->workspace, from), from);
    SubgoalResult *result = &runner->result;

    *result = (SubgoalResult){.work = 2 * LOOK_WORK +
                                      runner->order.measured / CELLS_A_WORK};
    if (!has_way)
        return *result;
    runner->subgoal = subgoal;
    runner->rng = rng;
    runner->first_turn = from->turn;
    state_copy(runner->state, from);
    tree_begin(&runner->tree, from);
    runner->offers.count = 0;
    frontier_clear(&runner->frontier);
    memset(runner->visits, 0, sizeof runner->visits);

    int end = search(runner);
    result->state = tree_state(&runner->tree, end);
    tree_path(&runner->tree, end, &runner->path);
    result->moves = runner->path;
    return *result;
}
