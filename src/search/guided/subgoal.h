/* One thing for Beethro to do, fighting whatever comes at him on the way:
 * what planners call a macro action. */
#pragma once

#include "room/state.h"

typedef enum {
    SUBGOAL_LINGER,
    SUBGOAL_VISIT,
    SUBGOAL_SLAY,
    SUBGOAL_STRIKE,
    SUBGOAL_SWEEP, /* over trapdoors, keeping to the edge of those left */
    SUBGOAL_LEAVE,
} SubgoalKind;

/* The unit of a subgoal's costs and gains. */
enum { COST_OF_A_STEP = 8 };

typedef struct {
    SubgoalKind kind;
    int cell;              /* of the place, the monster or the orb */
    Element quarry;        /* the kind to slay */
    int turns;             /* to linger or sweep for */
    int kill_gain;         /* what another kill on the way is worth */
    int patience;          /* how many moves may be tried without getting on */
    bool spares_trapdoors; /* and potions, if there is a way round them */
    const Setup *setup;    /* for the stairs that it shuns; may be NULL */
    bool prefers_mimic;    /* to do it, if he and one both could */
} Subgoal;

/* What searches share their time out by: one for each monster's move, and eight
 * for the rest of the turn. */
static inline uint64_t work_of_a_turn(const State *state)
{
    return 8U + state->creature_count;
}
