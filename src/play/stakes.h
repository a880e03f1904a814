/* What a player may do, and what it costs, as data. */
#pragma once

#include "config/keymap.h"

enum { UNLIMITED = -1 };

typedef struct {
    /* Why an action is not offered, or NULL if it is. */
    const char *refusals[ACTION_NONE];
    int undos, hints; /* or UNLIMITED */
    int moves_a_hint;
} Stakes;

Stakes stakes_of_a_room(void);
Stakes stakes_of_a_journey(void);
Stakes stakes_of_delve(int undos, int hints);
Stakes stakes_of_a_raid(void);

bool stakes_offer(const Stakes *stakes, Action action);
/* NULL, or why he may not do it now. */
const char *stakes_refusal(const Stakes *stakes, Action action);
/* Takes one from a count that may be UNLIMITED. */
void stakes_spend(int *count);
