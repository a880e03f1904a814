/* What the other rule would change, and what a room cannot do without. Moves
 * are compared by playing them under both rules side by side, which says
 * nothing of other moves. */
#pragma once

#include "search/solve.h"

typedef enum {
    COMPARED_SAME,
    COMPARED_DIFFERS,
    COMPARED_BREAKS,
    COMPARED_SKIPPED
} Compared;

extern const char *const compared_words[];

typedef struct {
    Compared verdict;
    char *how; /* where the traces part, or NULL; the caller frees it */
} Comparison;

Comparison compare_demo(const Room *room, const Demo *demo);

/* From the start of a room with a need taken away, by the deterministic core.
 * OUTCOME_IMPOSSIBLE means that the need holds. */
Answer solve_without(const Room *room, Need need, Budget budget);
