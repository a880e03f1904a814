/* How KeeperFX's digger follows a wall, and the two scouts that choose its
 * hand.
 */
#pragma once

#include "dig/planner/hug.h"

enum { SCOUT_ROUNDS = 150 };

/* The way that one faces who has the wall that way at this hand. */
static inline Direction facing_along(Direction wall, How hand)
{
    return hug_side(wall, how_other_hand(hand));
}

/* The first open side, trying toward the hand first, or DIR_NONE. */
HOT_INLINE Direction open_side(Grid *grid, Square at, Direction facing,
                               How hand)
{
    Direction side = hug_side(facing, hand);

    for (int tries = 0; tries < SIDES; tries++) {
        if (grid_footing(grid, square_step(at, side)).is_open)
            return side;
        side = facing_along(side, hand);
    }
    return DIR_NONE;
}

typedef struct {
    Square from, target;
    Direction wall; /* the way in which they take one to lie */
    How hand;       /* that stays, if neither arrives */
    Interest interest;
} Errand;

/* Returns the verdict, as an event of kind PLANNER_HAND. Their moves are told
 * to the observer or, if that is NULL, added up in the verdict's checks. */
PlannerEvent scouts_send(Grid *grid, Errand errand, Observer *observer);
