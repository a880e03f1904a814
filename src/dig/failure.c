/* The words for each Failure. Those for the log are fixed, since scripts
 * read them. */
#include "dig/failure.h"

/* A planner's errors go by the planner's words. */
static const struct {
    const char *reason, *word;
} failures[] = {
    [FAILURE_NO_ROUTE] = {"there is no route", NULL},
    [FAILURE_GAVE_UP] = {"it had to step back too often", NULL},
    [FAILURE_TOO_LONG] = {"it circled and never got there", NULL},
    [FAILURE_BAD_START] = {"it cannot stand at its start", NULL},
    [FAILURE_STUCK] = {"it is stuck", NULL},
    [FAILURE_BOXED_IN] = {"it is boxed in", NULL},
    [FAILURE_NO_GOLD] = {"the gold ran out", "no-gold"},
    [FAILURE_NO_BRIDGEHEAD] = {"no land to bridge from", "no-bridgehead"},
    [FAILURE_NOT_DUG] = {"no imp came to dig", "not-dug"},
    [FAILURE_NOT_CLAIMED] = {"no imp came to claim", "not-claimed"},
    [FAILURE_TOO_SLOW] = {"it took too long", "too-slow"},
    [FAILURE_NO_TARGET] = {"nothing to dig to", "no-target"},
    [FAILURE_NO_ROOM] = {"no room to start from", "no-room"},
    [FAILURE_BLOCK_LOST] = {"its block was taken", "block-lost"},
    [FAILURE_ABANDONED] = {"it made way for yours", "abandoned"},
    [FAILURE_TARGET_GONE] = {"its target has gone", "target-gone"},
    [FAILURE_CUT_OFF] = {"its way has been cut off", "cut-off"},
    [FAILURE_OUT_OF_REACH] = {"no imp could get there", "out-of-reach"},
    [FAILURE_CANNOT_CLAIM] = {"its land could never get there", "cannot-claim"},
};

Failure failure_of(Result result)
{
    assert(result_is_error(result));
    return (Failure)(FAILURE_NO_ROUTE + result - RESULT_NO_ROUTE);
}

const char *failure_word(Failure failure)
{
    if (failures[failure].word)
        return failures[failure].word;
    return result_word(
        (Result)(RESULT_NO_ROUTE + (int)failure - FAILURE_NO_ROUTE));
}

const char *failure_reason(Failure failure)
{
    return failures[failure].reason;
}
