/* How a move looks for a quest, before the monsters have answered it. */
#ifndef CLEW_SEARCH_BEARINGS_H
#define CLEW_SEARCH_BEARINGS_H

#include "search/quest.h"

enum {
    BEARINGS_NEAR = 4,
    /* A move that gains this much has done what it came for, or better. */
    BEARINGS_PRIZE = 30 * QUEST_STEP
};

typedef struct {
    const Quest *quest;
    uint16_t steps[CELL_COUNT]; /* to the quest's end */
    int measured;               /* how many of those had to be */
    Monster company[(2 * BEARINGS_NEAR + 1) * (2 * BEARINGS_NEAR + 1)];
    int company_count;
} Bearings;

typedef struct {
    bool is_worth_trying;
    Monster beethro; /* after the move */
    int cost, gain;  /* the gain is from what the sword strikes */
} Look;

/* False if Beethro has no way there. */
bool bearings_take(Bearings *bearings, const Quest *quest, const Board *board,
                   int beethro);
/* Notes the monsters near him, for the two functions below. */
void bearings_look_round(Bearings *bearings, const State *state);
bool bearings_see_quarry(const Bearings *bearings);
Look bearings_look(const Bearings *bearings, const Board *board,
                   const State *state, Move move);

int trapdoors_round(const Board *board, int cell);

#endif
