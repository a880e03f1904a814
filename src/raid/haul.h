/* What the moves on a floor have come to. */
#pragma once
#include "raid/floor.h"

typedef struct {
    PocketSet taken, lost; /* the second only on a floor without bells */
    int crushed;           /* lurkers */
    int bounties;          /* brains, queens, tar mothers and serpents */
    int gold;              /* for all that */
    bool has_prize, is_cleared;
    Element killer; /* or EL_NONE */
} Haul;

/* How many pockets of a kind are in a set. */
static inline int pockets_of_kind(const RaidFloor *floor, PocketSet set,
                                  PocketKind kind)
{
    int count = 0;

    for (int i = 0; i < floor->pocket_count; i++)
        if (pocket_is_in(set, i) && floor->pockets[i].kind == kind)
            count++;
    return count;
}
