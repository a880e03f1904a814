#include "search/attempt.h"

enum { OUTLOOK_WORK = 600 };

int attempt_add(Attempt *attempt, int parent, const Move *moves, int length,
                const State *state)
{
    bool wins = state_finishes(state, attempt->problem->goal);

    if ((state_is_over(state) && !wins) ||
        (attempt->to_beat &&
         state->turn - attempt->problem->start->turn >= attempt->to_beat))
        return -1;
    int knot = trail_add(&attempt->trail, parent, moves, length, state);
    attempt->fewest_monsters =
        int_min(attempt->fewest_monsters, state->monster_count);
    if (wins)
        attempt->winner = knot;
    return wins ? -1 : knot;
}

Judgement attempt_judge(Attempt *attempt, int knot, const State *state)
{
    Judgement judgement =
        temper_judge(&attempt->temper, attempt->outlooks,
                     workspace_board(attempt->workspace, state), state,
                     attempt->problem->goal);
    int cost = judgement.cost - attempt->temper.turn * state->turn;

    attempt->work += work_of_a_turn(state);
    if (cost < attempt->cheapest) {
        attempt->cheapest = cost;
        attempt->work = 0;
    }
    if (judgement.essence < attempt->least_essence) {
        attempt->least_essence = judgement.essence;
        attempt->work = 0;
        attempt->best = knot;
        trail_store(&attempt->trail, knot, state);
    }
    return judgement;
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
    uint64_t outlooks = outlooks_computed(attempt->outlooks[OUTLOOK_HOPEFUL]);

    attempt->work += OUTLOOK_WORK * (outlooks - attempt->outlooks_charged);
    attempt->outlooks_charged = outlooks;
    /* Lists double as they grow, and for a moment the old and the new both
     * exist. */
    return attempt->winner < 0 && attempt->work < attempt->most_work &&
           2 * (bytes + trail_bytes(&attempt->trail)) < attempt->most_bytes &&
           !trail_is_full(&attempt->trail) && !budget_is_spent(attempt->budget);
}
