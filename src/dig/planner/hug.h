/* Following a wall with one hand on it: what wallhug, pledge and chain
 * share. */
#ifndef CLEW_DIG_PLANNER_HUG_H
#define CLEW_DIG_PLANNER_HUG_H

#include "dig/planner/planner.h"

enum { ROBOT_ROUNDS = 150 };

static inline bool how_is_hugging(How how)
{
    return how == HOW_LEFT || how == HOW_RIGHT;
}

/* A bit for each passable neighbour: going clockwise from north in the low
 * four, and anticlockwise in the high four. */
unsigned hug_find_sides(const Ground *ground, Square at);

/* The first passable neighbour, trying toward the hand first, or DIR_NONE. It
 * is found without a branch, since no processor can guess the way of a wall. */
HOT_INLINE Direction hug_step(const Ground *ground, Square at,
                              Direction heading, How hand)
{
    uint8_t *known = &ground->sides[at.y * ground->width + at.x];
    bool right = hand == HOW_RIGHT;

    if (!*known)
        *known = (uint8_t)hug_find_sides(ground, at);
    unsigned sides = *known >> 4 * right & 15,
             first = ((right ? 8 - heading : heading) / 2 + 3) % 4;
    if (!sides)
        return DIR_NONE;
    unsigned way = 2 * (first + __builtin_ctz(sides * 0x11 >> first));
    return (Direction)((right ? 16 - way : way) % 8);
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
