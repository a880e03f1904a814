/* Breadth-first search and the portfolio take turns, with as many states each,
 * so that neither takes more than twice as long as it would alone. */
#include "search/solve.h"

#include "search/guided/shorten.h"

/* Enough states to settle a small room before any attempt is made. */
enum { FIRST_SLICE = 50000 };

/* Returns how many states the attempt made. */
static uint64_t make_attempt(Answer *answer, const Problem *problem,
                             PortfolioRun *run, int attempt, Budget *budget)
{
    uint64_t before = budget->states;
    Moves moves = portfolio_attempt(run, attempt, answer->moves.count, budget);

    if (moves.count) {
        shorten(problem, &moves, budget);
        answer_add_moves(answer, problem, moves);
    }
    answer->fewest_monsters = portfolio_fewest_monsters(run);
    return before - budget->states;
}

Answer solve(const Problem *problem, const Strategy *portfolio, SolveMode mode,
             Budget budget)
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
            run =
                run ? run : portfolio_new(portfolio, problem, budget.bytes / 4);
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
