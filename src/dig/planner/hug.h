/* Following a wall with one hand on it: what wallhug, pledge and chain share.
 */
#ifndef CLEW_DIG_PLANNER_HUG_H
#define CLEW_DIG_PLANNER_HUG_H

#include "dig/planner/planner.h"

enum { ROBOT_ROUNDS = 150 };

static inline bool how_is_hugging(How how)
{
    return how == HOW_LEFT || how == HOW_RIGHT;
}

/* The first passable neighbour, trying toward the hand first, or DIR_NONE. */
HOT_INLINE Direction hug_step(const Ground *ground, Square at,
                              Direction heading, How hand)
{
    int toward_hand = hand == HOW_RIGHT ? 2 : -2;

    for (int tries = 0; tries < 4; tries++) {
        Direction way = direction_turn(heading, toward_hand * (1 - tries));
        if (ground_look(ground, square_step(at, way)))
            return way;
    }
    return DIR_NONE;
}

/* The same for a hug that begins at a wall which lies the `blocked` way. */
static inline Direction hug_first_step(const Ground *ground, Square at,
                                       Direction blocked, How hand)
{
    return hug_step(ground, at,
                    direction_turn(blocked, hand == HOW_RIGHT ? -2 : 2), hand);
}

/* Steps toward the target or, at a wall, begins a hug with the hand that the
 * robots choose. */
Result hug_go_direct(Traveller *traveller, const Ground *ground,
                     Observer *observer);
/* Goes on with a hug. */
Result hug_go_on(Traveller *traveller, const Ground *ground);

#endif
