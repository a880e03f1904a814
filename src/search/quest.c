/* Best first, and lazy: moves are ranked by how they look before they are
 * played, so a walk with nothing near costs one turn a step. */
#include "search/quest.h"

#include "search/bearings.h"
#include "search/frontier.h"
#include "search/trail.h"

enum { MOST_TRIES = 4000, VISIT_BITS = 12, LOOK_WORK = 20 };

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

    /* For one quest. */
    const Quest *quest;
    Rng *rng;
    int first_turn;
    Bearings bearings;
    Trail trail;
    LIST(Offer) offers;
    Frontier frontier;         /* of offers */
    int gains[MOST_TRIES + 1]; /* for each knot, since the quest began */
    uint8_t visits[1 << VISIT_BITS];
    Move moves[MOST_TRIES];
    QuestResult result;
};

Runner *runner_new(const Problem *problem, Workspace *workspace,
                   size_t most_bytes)
{
    Runner *runner = xcalloc(1, sizeof *runner);

    runner->problem = problem;
    runner->workspace = workspace;
    runner->most_bytes = most_bytes;
    runner->state = state_new(problem->room, problem->start->rule);
    return runner;
}

void runner_free(Runner *runner)
{
    trail_free(&runner->trail);
    LIST_FREE(runner->offers);
    frontier_free(&runner->frontier);
    free(runner->state);
    free(runner);
}

/* A pose is new again once something has been gained. */
static uint8_t *visits_of(Runner *runner, const Monster *beethro, int gain)
{
    uint32_t pose = (beethro->cell * 8U + beethro->facing) | (uint32_t)gain
                                                                 << 16;
    return &runner->visits[pose * 0x9e3779b1U >> (32 - VISIT_BITS)];
}

/* The turns spent, for the quests that are all about spending them. */
static int turns_served(const Runner *runner)
{
    QuestKind kind = runner->quest->kind;

    return kind == QUEST_LINGER || kind == QUEST_SWEEP
               ? runner->state->turn - runner->first_turn
               : 0;
}

static void offer_moves(Runner *runner, int knot)
{
    const State *state = runner->state;
    const Board *board = workspace_board(runner->workspace, state);
    int served = turns_served(runner);

    for (unsigned moves = problem_moves(runner->workspace, state); moves;
         moves &= moves - 1) {
        Move move = (Move)__builtin_ctz(moves);
        Look look = bearings_look(&runner->bearings, board, state, move);
        if (!look.is_worth_trying)
            continue;
        int gain = runner->gains[knot] + look.gain;
        int visits = served ? 0 : *visits_of(runner, &look.beethro, gain);
        int cost = look.cost - gain - 2 * QUEST_STEP * served +
                   QUEST_STEP / 2 * visits +
                   rng_below(runner->rng, QUEST_STEP / 2);
        frontier_push(&runner->frontier, 0,
                      (Candidate){cost, runner->offers.count});
        LIST_PUSH(runner->offers, (Offer){knot, look.gain, move});
    }
    runner->result.work += LOOK_WORK + 3 * runner->bearings.company_count;
}

/* Returns the new knot, or -1 if the move leads nowhere. */
static int take_offer(Runner *runner, Offer offer)
{
    State *state = runner->state;

    state_copy(state, trail_state(&runner->trail, offer.parent));
    turn_play(runner->problem->room, state, offer.move, runner->workspace,
              NULL);
    runner->result.tries++;
    runner->result.work += work_of_a_turn(state);
    if (state_is_over(state) && !state_finishes(state, runner->problem->goal))
        return -1;

    int knot = trail_add(&runner->trail, offer.parent, &offer.move, 1, state);
    if (knot >= 0) {
        trail_store(&runner->trail, knot, state);
        runner->gains[knot] = runner->gains[offer.parent] + offer.gain;
        uint8_t *visits =
            visits_of(runner, &state->beethro, runner->gains[knot]);
        *visits += *visits < UINT8_MAX;
        bearings_look_round(&runner->bearings, state);
    }
    return knot;
}

static bool is_done(Runner *runner)
{
    const State *state = runner->state;
    const Board *board = workspace_board(runner->workspace, state);
    const Quest *quest = runner->quest;
    int steps = runner->bearings.steps[state->beethro.cell];

    /* Any orb may have changed the way there. */
    if (state_finishes(state, runner->problem->goal) ||
        board_tile(board, state_sword(state))->item == EL_ORB ||
        turns_served(runner) >= quest->turns)
        return true;
    switch (quest->kind) {
    case QUEST_VISIT:
        return !steps;
    case QUEST_SLAY:
        return steps <= 2 && !bearings_see_quarry(&runner->bearings);
    case QUEST_SWEEP:
        return !trapdoors_round(board, state->beethro.cell);
    default:
        return false;
    }
}

static bool can_try_more(const Runner *runner)
{
    return runner->frontier.count && runner->result.tries < MOST_TRIES &&
           4 * (runner->trail.states.length +
                (sizeof(Offer) + sizeof(Candidate)) * runner->offers.count) <
               runner->most_bytes;
}

/* Returns the knot at which the quest is done. Failing that, the one before
 * the best, which is known to have a safe move. */
static int search(Runner *runner)
{
    int patience = runner->quest->patience, idle = 0, distractions = 0;
    int best = 0, least = INT32_MAX;

    bearings_look_round(&runner->bearings, runner->state);
    offer_moves(runner, 0);
    while (can_try_more(runner) && idle++ < patience &&
           distractions < patience / 4) {
        Offer offer =
            runner->offers.items[frontier_pop(&runner->frontier).item];
        int knot = take_offer(runner, offer);
        if (knot < 0)
            continue;
        if (offer.gain >= BEARINGS_PRIZE || is_done(runner))
            return knot;
        int cost =
            QUEST_STEP * runner->bearings.steps[runner->state->beethro.cell] -
            runner->gains[knot] - turns_served(runner);
        if (cost < least) {
            least = cost;
            best = offer.parent;
            idle = 0;
            /* Where monsters breed there is no end to such gains. */
            distractions += offer.gain > 0;
        }
        offer_moves(runner, knot);
    }
    return best;
}

QuestResult runner_run(Runner *runner, const State *from, const Quest *quest,
                       Rng *rng)
{
    bool has_way = bearings_take(&runner->bearings, quest,
                                 workspace_board(runner->workspace, from),
                                 from->beethro.cell);
    QuestResult *result = &runner->result;

    *result =
        (QuestResult){.moves = runner->moves,
                      .work = 2 * LOOK_WORK + runner->bearings.measured / 3};
    if (!has_way)
        return *result;
    runner->quest = quest;
    runner->rng = rng;
    runner->first_turn = from->turn;
    state_copy(runner->state, from);
    trail_begin(&runner->trail, from);
    runner->offers.count = 0;
    frontier_clear(&runner->frontier);
    memset(runner->visits, 0, sizeof runner->visits);

    int end = search(runner);
    result->state = trail_state(&runner->trail, end);
    result->length = trail_length(&runner->trail, end);
    trail_moves(&runner->trail, end, runner->moves);
    return *result;
}
