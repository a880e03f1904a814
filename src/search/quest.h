/* One thing for Beethro to do, fighting whatever comes at him on the way. */
#ifndef CLEW_SEARCH_QUEST_H
#define CLEW_SEARCH_QUEST_H

#include "base/rng.h"
#include "search/problem.h"

typedef enum {
    QUEST_LINGER,
    QUEST_VISIT,
    QUEST_SLAY,
    QUEST_STRIKE,
    QUEST_SWEEP, /* over trapdoors, keeping to the edge of those left */
    QUEST_LEAVE,
} QuestKind;

/* The unit of a quest's costs. */
enum { QUEST_STEP = 8 };

typedef struct {
    QuestKind kind;
    int cell;       /* of the place, the monster or the orb */
    Element quarry; /* the kind to slay */
    int turns;      /* to linger or sweep for */
    int zeal;       /* what another kill on the way is worth */
    int patience;   /* how many moves may be tried without getting on */
    bool spares_trapdoors;
} Quest;

typedef struct {
    const State *state;
    const Move *moves;
    int length; /* 0 if he got nowhere */
    int tries;
    uint64_t work;
} QuestResult;

typedef struct Runner Runner;

Runner *runner_new(const Problem *problem, Workspace *workspace,
                   size_t most_bytes);
void runner_free(Runner *runner);
/* Gets as far as it can. The result lasts until the next call. */
QuestResult runner_run(Runner *runner, const State *from, const Quest *quest,
                       Rng *rng);

#endif
