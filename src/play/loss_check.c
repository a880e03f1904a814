/* Its budget is in states, so that a floor is called lost on every machine or
 * on none. */
#include "play/loss_check.h"

#include "search/solve.h"

enum {
    PLANNING_STATES = 400000,
    WATCHING_STATES = 60000,
    SOLVER_BYTES = 64 << 20
};

static Outcome judge(const Inquiry *check, Goal goal, int played,
                     const atomic_bool *cancel)
{
    Setup setup = check->setup;

    setup.goal = goal;
    Problem problem =
        problem_new(check->room, &setup, moves_before(check->played, played));
    Answer answer = solve(&problem, tuned_portfolio, SOLVE_ANY,
                          (Budget){played ? WATCHING_STATES : PLANNING_STATES,
                                   SOLVER_BYTES, budget_is_cancelled, &cancel});
    free(answer.moves.items);
    problem_free(&problem);
    return answer.outcome;
}

static void work(Inquiry *inquiry, const atomic_bool *cancel)
{
    LossCheck *check = (LossCheck *)inquiry;
    Goal goal = inquiry->setup.goal;
    int played = inquiry->played.count;
    Outcome outcome = judge(inquiry, goal, played, cancel);

    inquiry->answer.outcome = outcome;
    check->clearing =
        played ? OUTCOME_UNKNOWN : judge(inquiry, GOAL_EXIT, 0, cancel);
    while (outcome == OUTCOME_IMPOSSIBLE && played) {
        played--;
        outcome = judge(inquiry, goal, played, cancel);
    }
    check->winnable = played;
}

void loss_check_start(LossCheck *check, const Game *game, int wake_fd)
{
    inquiry_start(&check->inquiry, game->room, game->setup,
                  game_moves_played(game), work, wake_fd);
}

bool loss_check_has_failed(const LossCheck *check)
{
    return !inquiry_is_pending(&check->inquiry) &&
           check->inquiry.answer.outcome == OUTCOME_IMPOSSIBLE;
}
