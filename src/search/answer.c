/* Keeps the shortest solution and the deepest level that breadth-first
 * search has finished. Where the two meet, the solution is the fewest. */
#include "search/answer.h"

Answer answer_of_solution(const Room *room, const Setup *setup)
{
    int used = turn_moves_to_finish(room, setup, NULL, room->solution);

    if (used < 0)
        return (Answer){.outcome = OUTCOME_UNKNOWN};
    return (Answer){.outcome = OUTCOME_SOLVED,
                    .moves = moves_clone(moves_before(room->solution, used))};
}

Answer answer_at_a_glance(const Problem *problem)
{
    Answer answer = {.fewest_monsters = state_count_monsters(problem->start)};

    Workspace *workspace = problem_workspace(problem, 0);

    if (problem_is_solved(problem, problem->start)) {
        answer_add_moves(&answer, problem, NO_MOVES);
    } else if (state_is_over(problem->start)) {
        answer.outcome = OUTCOME_IMPOSSIBLE;
    } else {
        answer.why = obstruction_find(workspace, problem->start);
        if (answer.why.kind != OBSTRUCTION_NONE)
            answer.outcome = OUTCOME_IMPOSSIBLE;
    }
    workspace_free(workspace);
    return answer;
}

static void check_fewest(Answer *answer)
{
    answer->fewest = answer->outcome == OUTCOME_SOLVED &&
                     answer->moves.count <= answer->depth + 1;
}

void answer_add_moves(Answer *answer, const Problem *problem, Moves moves)
{
    int used = turn_moves_to_finish(problem->room, &problem->setup,
                                    problem->start, moves);

    assert(used == moves.count && answer->outcome != OUTCOME_IMPOSSIBLE);
    if (used >= 0 &&
        (answer->outcome != OUTCOME_SOLVED || used < answer->moves.count)) {
        moves_replace(&answer->moves, moves);
        answer->outcome = OUTCOME_SOLVED;
    } else {
        free(moves.items);
    }
    check_fewest(answer);
}

void answer_add_bfs(Answer *answer, const Problem *problem, const Bfs *bfs,
                    BfsProgress progress)
{
    /* If this fails, a row calls something cosmetic that is not. */
    assert(progress.status != BFS_NOTHING || answer->outcome != OUTCOME_SOLVED);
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
