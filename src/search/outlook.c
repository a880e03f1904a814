/* Neither the proof nor the evaluation heeds which way Beethro faces. */
#include "search/outlook.h"

#include "search/answer.h"
#include "search/heuristic/evaluation.h"

enum { GLANCE_BYTES = 1 << 20 };

static bool looks_lost(const Problem *problem)
{
    const Weights weights = {.brood_divisor = 1};
    Workspace *workspace = problem_workspace(problem, 0);
    DoorGraph *doors =
        door_graph_new(problem->room, &problem->setup, GLANCE_BYTES);
    Distances *const distances[RELAXATIONS] = {
        distances_new(workspace, doors, OPTIMISTIC, 0)};
    bool is_lost = evaluate(&weights, distances,
                            workspace_board(workspace, problem->start),
                            problem->start, problem->setup.goal)
                       .is_lost;

    distances_free(distances[OPTIMISTIC]);
    door_graph_free(doors);
    workspace_free(workspace);
    return is_lost;
}

Outlook outlook_of(const Room *room, const Setup *setup)
{
    Problem problem = problem_new(room, setup, NO_MOVES);
    Outcome outcome = answer_at_a_glance(&problem).outcome;
    Outlook outlook = OUTLOOK_FAIR;

    if (outcome == OUTCOME_IMPOSSIBLE)
        outlook = OUTLOOK_HOPELESS;
    else if (outcome == OUTCOME_UNKNOWN && looks_lost(&problem))
        outlook = OUTLOOK_POOR;
    problem_free(&problem);
    return outlook;
}
