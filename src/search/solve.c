#include "search/answer.h"
#include "search/hunt.h"
#include "search/shorten.h"

#include <assert.h>

enum { FIRST_SLICE = 50000 };

Answer answer_at_a_glance(const Problem *problem)
{
    Answer answer = {.fewest_monsters = problem->start->monster_count};

    if (state_finishes(problem->start, problem->goal))
        answer_add_moves(&answer, problem, xstrdup(""));
    else if (problem_is_hopeless(problem))
        answer.outcome = OUTCOME_IMPOSSIBLE;
    return answer;
}

int answer_length(const Answer *answer)
{
    return answer->moves ? (int)strlen(answer->moves) : 0;
}

static void check_fewest(Answer *answer)
{
    answer->fewest =
        answer->moves && answer_length(answer) <= answer->depth + 1;
}

void answer_add_moves(Answer *answer, const Problem *problem, char *moves)
{
    int used = problem_moves_to_finish(problem, moves);

    assert(used == (int)strlen(moves));
    if (used >= 0 && (!answer->moves || used < answer_length(answer))) {
        string_replace(&answer->moves, moves);
        answer->outcome = OUTCOME_SOLVED;
    } else {
        free(moves);
    }
    check_fewest(answer);
}

void answer_add_exhaust(Answer *answer, const Problem *problem,
                        const Exhaust *exhaust, ExhaustProgress progress)
{
    answer->depth = progress.depth;
    answer->out_of_memory = progress.status == EXHAUST_FULL;
    if (progress.status == EXHAUST_FOUND)
        answer_add_moves(answer, problem, exhaust_solution(exhaust));
    else if (progress.status == EXHAUST_NOTHING)
        answer->outcome = OUTCOME_IMPOSSIBLE;
    check_fewest(answer);
}

bool answer_satisfies(const Answer *answer, Want want)
{
    return answer->outcome == OUTCOME_IMPOSSIBLE ||
           (answer->outcome == OUTCOME_SOLVED &&
            (answer->fewest || want == WANT_ANY || want == WANT_HUNT));
}

/* Returns how many states the attempt made. */
static uint64_t go_hunting(Answer *answer, const Problem *problem, Hunt *hunt,
                           int attempt, Budget *budget)
{
    uint64_t before = budget->states;
    char *moves = hunt_attempt(hunt, attempt, answer_length(answer), budget);

    if (moves) {
        shorten(problem, moves, budget);
        answer_add_moves(answer, problem, moves);
    }
    answer->fewest_monsters = hunt_fewest_monsters(hunt);
    return before - budget->states;
}

/* The two searches take turns, with as many states each. */
Answer solve(const Problem *problem, Want want, Budget budget)
{
    Answer answer = answer_at_a_glance(problem);
    uint64_t allowed = budget.states, slice = FIRST_SLICE;

    if (answer.outcome != OUTCOME_UNKNOWN)
        return answer;
    Exhaust *exhaust = exhaust_new(
        problem, want == WANT_PROOF ? budget.bytes : budget.bytes / 4 * 3);
    Hunt *hunt = NULL;
    for (int attempt = 0;
         !answer_satisfies(&answer, want) && !budget_is_spent(&budget);
         attempt++) {
        Budget part = budget;
        uint64_t given = part.states = want == WANT_HUNT       ? 0
                                       : slice < budget.states ? slice
                                                               : budget.states;
        answer_add_exhaust(&answer, problem, exhaust,
                           exhaust_run(exhaust, &part));
        budget_spend(&budget, given - part.states);
        if (want == WANT_SHORT
                ? !answer_satisfies(&answer, want)
                : want != WANT_PROOF && answer.outcome == OUTCOME_UNKNOWN) {
            hunt = hunt ? hunt : hunt_new(problem, budget.bytes / 4);
            slice = FIRST_SLICE / 2 +
                    go_hunting(&answer, problem, hunt, attempt, &budget);
            budget_spend(&budget, 1);
        } else if (answer.out_of_memory) {
            break;
        }
    }
    answer.states = allowed - budget.states;
    hunt_free(hunt);
    exhaust_free(exhaust);
    return answer;
}
