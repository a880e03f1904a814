/* Makes and frees a search's question, and gives each thread a workspace for
 * it. */
#include "room/problem.h"

enum { OPENING_BYTES = 1 << 20 };

Problem problem_new(const Room *room, const Setup *setup, Moves opening)
{
    Problem problem = {room, *setup, NULL};
    Workspace *workspace = problem_workspace(&problem, OPENING_BYTES);

    problem.start = turn_replay(workspace, opening);
    workspace_free(workspace);
    return problem;
}

void problem_free(Problem *problem)
{
    free(problem->start);
}

Workspace *problem_workspace(const Problem *problem, size_t bytes)
{
    Workspace *workspace = workspace_new(problem->room, &problem->setup);

    workspace_limit(workspace, bytes);
    return workspace;
}
