/* One thing for Beethro to do, fighting whatever comes at him on the way. */
#ifndef CLEW_SEARCH_GUIDED_SUBGOAL_H
#define CLEW_SEARCH_GUIDED_SUBGOAL_H

#include "base/rng.h"
#include "room/problem.h"

typedef enum {
    SUBGOAL_LINGER,
    SUBGOAL_VISIT,
    SUBGOAL_SLAY,
    SUBGOAL_STRIKE,
    SUBGOAL_SWEEP, /* over trapdoors, keeping to the edge of those left */
    SUBGOAL_LEAVE,
} SubgoalKind;

/* The unit of a quest's costs. */
enum { COST_OF_A_STEP = 8 };

typedef struct {
    SubgoalKind kind;
    int cell;       /* of the place, the monster or the orb */
    Element quarry; /* the kind to slay */
    int turns;      /* to linger or sweep for */
    int kill_gain;  /* what another kill on the way is worth */
    int patience;   /* how many moves may be tried without getting on */
    bool spares_trapdoors;
} Subgoal;

typedef struct {
    const State *state;
    const Move *moves;
    int length; /* 0 if he got nowhere */
    int tries;
    uint64_t work;
} SubgoalResult;

typedef struct Runner Runner;

Runner *runner_new(const Problem *problem, Workspace *workspace,
                   size_t most_bytes);
void runner_free(Runner *runner);
/* Gets as far as it can. The result lasts until the next call. */
SubgoalResult runner_run(Runner *runner, const State *from,
                         const Subgoal *subgoal, Rng *rng);

#endif
