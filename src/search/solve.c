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
    Moves moves = portfolio_attempt(run, attempt, answer->moves, budget);

    if (moves.count) {
        shorten(problem, &moves, budget);
        answer_add_moves(answer, problem, moves);
    }
    answer->fewest_monsters = portfolio_fewest_monsters(run);
    return before - budget->states;
}

/* Breadth-first search goes on for at most so many states. */
static void prove(Answer *answer, const Problem *problem, Bfs *bfs,
                  uint64_t states, Budget *budget)
{
    Budget part = *budget;

    if (states > budget->states)
        states = budget->states;
    part.states = states;
    answer_add_bfs(answer, problem, bfs, bfs_run(bfs, &part));
    budget_spend(budget, states - part.states);
}

static bool wants_attempt(const Answer *answer, SolveMode mode)
{
    if (mode == SOLVE_SHORT)
        return !answer_satisfies(answer, mode);
    return mode != SOLVE_PROOF && answer->outcome == OUTCOME_UNKNOWN;
}

Answer solve(const Problem *problem, const Strategy *portfolio, SolveMode mode,
             Budget budget)
{
    Answer answer = answer_at_a_glance(problem);
    uint64_t allowed = budget.states;
    uint64_t slice = FIRST_SLICE;
    size_t guided_bytes = budget.bytes / 4;

    if (answer.outcome != OUTCOME_UNKNOWN)
        return answer;
    Bfs *bfs =
        bfs_new(problem, mode == SOLVE_PROOF ? budget.bytes : 3 * guided_bytes);
    PortfolioRun *run = NULL;
    for (int attempt = 0;
         !answer_satisfies(&answer, mode) && !budget_is_spent(&budget);
         attempt++) {
        prove(&answer, problem, bfs, mode == SOLVE_UNPROVED ? 0 : slice,
              &budget);
        if (wants_attempt(&answer, mode)) {
            if (!run)
                run = portfolio_new(portfolio, problem, guided_bytes);
            slice = FIRST_SLICE / 2 +
                    make_attempt(&answer, problem, run, attempt, &budget);
            budget_spend(&budget, 1); /* even for one that made no state */
        } else if (answer.out_of_memory) {
            break;
        }
    }
    answer.states = allowed - budget.states;
    portfolio_free(run);
    bfs_free(bfs);
    return answer;
}
