/* Following a wall with one hand on it: what all planners but A*
 * share. A hug goes round whatever the hand touches, which need not be what
 * lies between the traveller and its target. */
#pragma once

#include "dig/planner/planner.h"

enum { HUG_PARAMETERS = (1U << PARAMETER_REHEARSE) - 1 };

static inline How how_other_hand(How hand)
{
    return hand == HOW_LEFT ? HOW_RIGHT : HOW_LEFT;
}

/* How many sides a hug has looked at to go that way, if it tried `first` first.
 */
static inline int hug_checks(Direction first, Direction way, How hand)
{
    return way == DIR_NONE
               ? SIDES
               : 1 + ((hand == HOW_RIGHT ? first - way : way - first) & 7) / 2;
}

static inline Direction hug_side(Direction heading, How hand)
{
    return direction_turn(heading, hand == HOW_RIGHT ? 2 : -2);
}

static inline bool how_is_hugging(How how)
{
    return how == HOW_LEFT || how == HOW_RIGHT;
}

/* The step along the larger of the two distances. From the target itself it is
 * north. */
static inline Direction step_toward(Square from, Square target, bool clockwise)
{
    int dx = target.x - from.x, dy = target.y - from.y;

    if (abs(dx) > abs(dy))
        return dx > 0 ? DIR_E : DIR_W;
    if (abs(dx) < abs(dy))
        return dy > 0 ? DIR_S : DIR_N;
    return dx ? direction_turn(direction_of(dx, dy), clockwise ? 1 : -1)
              : DIR_N;
}

/* On an exact diagonal, robots always take the clockwise of the two steps. */
static inline Direction robot_toward(Square from, Square target)
{
    return step_toward(from, target, true);
}

/* For a traveller the target's place decides between them. */
static inline Direction traveller_toward(Square from, Square target)
{
    int parity = (target.x + target.y) % 4;

    return step_toward(from, target, parity == 0 || parity == 3);
}

/* A bit for each passable neighbour, going clockwise from north. */
unsigned hug_find_sides(const Grid *grid, Square at);

/* By those sides, the hand (left first) and half the heading. */
extern const Direction hug_ways[16][2][4];

/* The first passable neighbour, trying toward the hand first, or DIR_NONE. It
 * comes from a table, since no processor can guess the way of a wall. */
HOT_INLINE Direction hug_step(const Grid *grid, Square at, Direction heading,
                              How hand)
{
    SlabCost *slab_cost = grid_cost(grid, at);

    if (!slab_cost->sides)
        slab_cost->sides = (uint8_t)hug_find_sides(grid, at);
    return hug_ways[slab_cost->sides][hand == HOW_RIGHT][heading / 2];
}

/* The same for a hug that begins at a wall which lies the `blocked` way. */
static inline Direction hug_first_step(const Grid *grid, Square at,
                                       Direction blocked, How hand)
{
    return hug_step(grid, at,
                    direction_turn(blocked, hand == HOW_RIGHT ? -2 : 2), hand);
}

/* Steps toward the target or, at a wall, begins a hug with the hand that the
 * robots choose. */
Result hug_go_direct(Traveller *traveller, const Grid *grid,
                     Observer *observer);
/* Goes on with a hug, unless a change to the map has taken its wall away. */
Result hug_go_on(Traveller *traveller, const Grid *grid, Observer *observer);
