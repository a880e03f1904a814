/* Its budget is in states, so that a floor is called lost on every machine or
 * on none. */
#include "play/loss_check.h"

#include "search/solve.h"

enum { SOLVER_STATES = 60000, SOLVER_BYTES = 64 << 20 };

static Outcome judge(const Inquiry *check, int played,
                     const atomic_bool *cancel)
{
    Problem problem = problem_new(check->room, &check->setup,
                                  moves_before(check->played, played));
    Answer answer = solve(
        &problem, tuned_portfolio, SOLVE_ANY,
        (Budget){SOLVER_STATES, SOLVER_BYTES, budget_is_cancelled, &cancel});

    free(answer.moves.items);
    problem_free(&problem);
    return answer.outcome;
}

static void work(Inquiry *inquiry, const atomic_bool *cancel)
{
    LossCheck *check = (LossCheck *)inquiry;
    int played = inquiry->played.count;

    inquiry->answer.outcome = judge(inquiry, played, cancel);
    if (inquiry->answer.outcome != OUTCOME_IMPOSSIBLE)
        return;
    do
        played--;
    while (played >= check->earliest &&
           judge(inquiry, played, cancel) == OUTCOME_IMPOSSIBLE);
    check->winnable = played;
}

void loss_check_start(LossCheck *check, const Game *game, int earliest,
                      int wake_fd)
{
    /* The last question may still be reading it. */
    inquiry_cancel(&check->inquiry);
    check->earliest = earliest;
    inquiry_start(&check->inquiry, game->room, game->setup,
                  game_moves_played(game), work, wake_fd);
}

bool loss_check_has_failed(const LossCheck *check)
{
    return !inquiry_is_pending(&check->inquiry) &&
           check->inquiry.answer.outcome == OUTCOME_IMPOSSIBLE;
}
