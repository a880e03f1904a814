/* Why a task fails. */
#pragma once

#include "dig/planner/planner.h"

typedef enum {
    FAILURE_NONE,
    /* A planner's errors, in the order of Result. */
    FAILURE_NO_ROUTE,
    FAILURE_GAVE_UP,
    FAILURE_TOO_LONG,
    FAILURE_BAD_START,
    FAILURE_STUCK,
    FAILURE_BOXED_IN,
    /* A task's own. */
    FAILURE_NO_GOLD,
    FAILURE_NO_BRIDGEHEAD,
    FAILURE_NOT_DUG,
    FAILURE_NOT_CLAIMED,
    FAILURE_TOO_SLOW,
    FAILURE_NO_TARGET,
    FAILURE_NO_ROOM,
    FAILURE_BLOCK_LOST,
    FAILURE_ABANDONED,
    FAILURE_TARGET_GONE,
    FAILURE_CUT_OFF,
    FAILURE_OUT_OF_REACH,
    FAILURE_CANNOT_CLAIM,
} Failure;

/* The result must be an error. */
Failure failure_of(Result result);
/* One word for a log, and a few for a person. */
const char *failure_word(Failure failure);
const char *failure_reason(Failure failure);
