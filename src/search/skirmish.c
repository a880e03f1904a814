/* Best first, a move at a time, for close fights and narrow paths. The next
 * state to expand is the one that the temper likes best, less a charge for how
 * often its pose and its phase have come up before. The charge is what gets the
 * search out of a dead end. Only expanded states are stored. */
#include "search/attempt.h"
#include "search/frontier.h"

enum { EXPANSIONS_BETWEEN_CHECKS = 16 };

typedef enum { SEEN_PHASE, SEEN_POSE, SEEN_PLACE, SEEN_MONSTER } Seen;

static int times_seen(Attempt *attempt, uint64_t phase, Seen kind, int what)
{
    return attempt_tally(attempt, phase, 4 * what + (int)kind);
}

static int staleness(Attempt *attempt, const State *state, uint64_t phase)
{
    const Temper *temper = &attempt->temper;
    const Monster *beethro = &state->beethro;
    int pose = 4 * times_seen(attempt, phase, SEEN_POSE,
                              beethro->cell * 8 + beethro->facing) +
               times_seen(attempt, phase, SEEN_PLACE, beethro->cell);

    for (int i = 0; temper->heeds_monster_places && i < state->monster_count;
         i++) {
        const Monster *monster = &state_monsters(state)[i];
        pose = int_min(pose, times_seen(attempt, phase, SEEN_MONSTER,
                                        monster->cell * SERIAL_LIMIT +
                                            elements[monster->kind].serial));
    }
    return temper->pose_seen * pose / 4 +
           temper->phase_seen * times_seen(attempt, phase, SEEN_PHASE, 0) / 64;
}

static void play(Attempt *attempt, State *state, Move move)
{
    turn_play(attempt->problem->room, state, move, attempt->workspace, NULL);
    attempt->work += work_of_a_turn(state);
}

/* Puts a knot's state in `here`, and stores it for its children's sake. */
static void recall(Attempt *attempt, int knot)
{
    Trail *trail = &attempt->trail;
    const Knot *at = &trail->knots.items[knot];

    state_copy(attempt->here,
               trail_state(trail, at->stored ? knot : at->parent));
    if (!at->stored) {
        play(attempt, attempt->here, trail->moves.items[at->moves_at]);
        trail_store(trail, knot, attempt->here);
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
        int knot = attempt_add(attempt, parent, &move, 1, state);
        if (knot < 0)
            continue;
        Judgement judgement = attempt_judge(attempt, knot, state);
        int cost = judgement.cost + staleness(attempt, state, judgement.phase) +
                   rng_below(&attempt->rng, attempt->temper.noise);
        frontier_push(frontier, state->turn - first_turn,
                      (Candidate){cost, knot});
    }
}

void skirmish(Attempt *attempt)
{
    Frontier frontier = {.width = attempt->temper.beam};
    int first_turn = trail_state(&attempt->trail, attempt->best)->turn;

    frontier_push(&frontier, 0, (Candidate){0, attempt->best});
    while (frontier.count && attempt_goes_on(attempt, frontier.bytes))
        for (int i = 0; i < EXPANSIONS_BETWEEN_CHECKS && frontier.count &&
                        attempt->winner < 0;
             i++)
            expand(attempt, &frontier, frontier_pop(&frontier).item,
                   first_turn);
    frontier_free(&frontier);
}
