/* Carries out one subgoal, by a small search over single moves. It may stop
 * short, and the way that it finds is safe but not the shortest. */
#pragma once

#include "base/rng.h"
#include "room/problem.h"
#include "search/guided/subgoal.h"

/* The state and the moves are the runner's, and last until its next run. */
typedef struct {
    const State *state;
    Moves moves; /* none if he got nowhere */
    int tries;
    uint64_t work;
} SubgoalResult;

/* The memory that one run after another uses. */
typedef struct Runner Runner;

/* It borrows the problem and the workspace. */
Runner *runner_new(const Problem *problem, Workspace *workspace,
                   size_t most_bytes);
void runner_free(Runner *runner);
/* Gets as far as it can. */
SubgoalResult runner_run(Runner *runner, const State *from,
                         const Subgoal *subgoal, Rng *rng);
