#include "search/answer.h"
#include "search/guided/portfolio.h"
#include "search/guided/shorten.h"

#include <assert.h>

enum { FIRST_SLICE = 50000 };

Answer answer_at_a_glance(const Problem *problem)
{
    Answer answer = {.fewest_monsters = problem->start->creature_count};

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

void answer_add_bfs(Answer *answer, const Problem *problem, const Bfs *bfs,
                    BfsProgress progress)
{
    answer->depth = progress.depth;
    answer->out_of_memory = progress.status == BFS_FULL;
    if (progress.status == BFS_FOUND)
        answer_add_moves(answer, problem, bfs_solution(bfs));
    else if (progress.status == BFS_NOTHING)
        answer->outcome = OUTCOME_IMPOSSIBLE;
    check_fewest(answer);
}

bool answer_satisfies(const Answer *answer, SolveMode mode)
{
    return answer->outcome == OUTCOME_IMPOSSIBLE ||
           (answer->outcome == OUTCOME_SOLVED &&
            (answer->fewest || mode == SOLVE_ANY || mode == SOLVE_UNPROVED));
}

/* Returns how many states the attempt made. */
static uint64_t make_attempt(Answer *answer, const Problem *problem,
                             PortfolioRun *run, int attempt, Budget *budget)
{
    uint64_t before = budget->states;
    char *moves =
        portfolio_attempt(run, attempt, answer_length(answer), budget);

    if (moves) {
        shorten(problem, moves, budget);
        answer_add_moves(answer, problem, moves);
    }
    answer->fewest_monsters = portfolio_fewest_monsters(run);
    return before - budget->states;
}

/* The two searches take turns, with as many states each. */
Answer solve(const Problem *problem, SolveMode mode, Budget budget)
{
    Answer answer = answer_at_a_glance(problem);
    uint64_t allowed = budget.states, slice = FIRST_SLICE;

    if (answer.outcome != OUTCOME_UNKNOWN)
        return answer;
    Bfs *bfs = bfs_new(problem, mode == SOLVE_PROOF ? budget.bytes
                                                    : budget.bytes / 4 * 3);
    PortfolioRun *run = NULL;
    for (int attempt = 0;
         !answer_satisfies(&answer, mode) && !budget_is_spent(&budget);
         attempt++) {
        Budget part = budget;
        uint64_t given = part.states = mode == SOLVE_UNPROVED  ? 0
                                       : slice < budget.states ? slice
                                                               : budget.states;
        answer_add_bfs(&answer, problem, bfs, bfs_run(bfs, &part));
        budget_spend(&budget, given - part.states);
        if (mode == SOLVE_SHORT
                ? !answer_satisfies(&answer, mode)
                : mode != SOLVE_PROOF && answer.outcome == OUTCOME_UNKNOWN) {
            run = run ? run : portfolio_new(problem, budget.bytes / 4);
            slice = FIRST_SLICE / 2 +
                    make_attempt(&answer, problem, run, attempt, &budget);
            budget_spend(&budget, 1);
        } else if (answer.out_of_memory) {
            break;
        }
    }
    answer.states = allowed - budget.states;
    portfolio_free(run);
    bfs_free(bfs);
    return answer;
}
