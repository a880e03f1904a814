/* What a trek tries next: some quest that is at hand, at random. */
#ifndef CLEW_SEARCH_WHIM_H
#define CLEW_SEARCH_WHIM_H

#include "search/quest.h"
#include "search/temper.h"

typedef struct {
    const State *state;
    const Board *board;
    const Outlook *outlook;
    bool has_just_arrived;
} Situation;

Quest whim_pick(const Situation *situation, const Temper *temper, Rng *rng);

#endif
