/* What others may ask about the monsters as a whole. */
#ifndef CLEW_ROOM_MONSTERS_H
#define CLEW_ROOM_MONSTERS_H

#include "room/board.h"

enum { NEST_CYCLE = 10, QUEEN_CYCLE = 30 };

bool monsters_are_brained(const Room *room, const State *state);
/* Whether a sleeping eye would wake with Beethro on that square. */
bool monsters_eye_sees(const Board *board, const Creature *eye, Square beethro);

/* The number of turns after which births repeat: 1 if nothing breeds. `kinds`
 * has a bit for each element that is present. */
static inline int monsters_cycle(uint64_t kinds)
{
    _Static_assert(ELEMENT_COUNT <= 64, "the elements must fit in a word");
    if (kinds & (UINT64_C(1) << EL_QUEEN | UINT64_C(1) << EL_EGG))
        return QUEEN_CYCLE;
    return kinds >> EL_NEST & 1 ? NEST_CYCLE : 1;
}

#endif
