#include "play/raid/loss_check.h"

#include "search/solve.h"

enum {
    PLANNING_STATES = 400000,
    WATCHING_STATES = 60000,
    SOLVER_BYTES = 64 << 20
};

static Outcome judge(const LossCheck *check, Goal goal, int played,
                     const atomic_bool *cancel)
{
    Setup setup = setup_alone(check->room);

    setup.goal = goal;
    Problem problem =
        problem_new(check->room, &setup, moves_before(check->moves, played));
    Answer answer = solve(&problem, tuned_portfolio, SOLVE_ANY,
                          (Budget){played ? WATCHING_STATES : PLANNING_STATES,
                                   SOLVER_BYTES, budget_is_cancelled, &cancel});
    free(answer.moves.items);
    problem_free(&problem);
    return answer.outcome;
}

static void watch_floor(void *context, const atomic_bool *cancel)
{
    LossCheck *check = context;
    Goal goal = check->room->goal;

    check->winnable = check->moves.count;
    check->leaving = judge(check, goal, check->winnable, cancel);
    if (!check->moves.count)
        check->clearing = judge(check, GOAL_EXIT, 0, cancel);
    for (Outcome outcome = check->leaving;
         outcome == OUTCOME_IMPOSSIBLE && check->winnable;)
        outcome = judge(check, goal, --check->winnable, cancel);
}

void loss_check_stop(LossCheck *check)
{
    job_end(&check->job);
    room_free(check->room);
    free(check->moves.items);
    *check = (LossCheck){.wake_fd = check->wake_fd};
}

void loss_check_start(LossCheck *check, const Raid *raid)
{
    loss_check_stop(check);
    check->room = room_clone(raid->plan.room);
    check->moves = moves_clone(raid_stay(raid)->moves);
    check->job = job_start(watch_floor, check, check->wake_fd);
}

bool loss_check_poll(LossCheck *check)
{
    bool is_done = job_is_done(check->job);

    if (is_done)
        job_end(&check->job);
    return is_done;
}
