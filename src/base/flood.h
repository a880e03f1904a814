/* Breadth-first flooding of a grid, for everything outside the searches' hot
 * loops that asks what is joined to a square, or how far away it is. */
#pragma once

#include "base/square.h"

enum { UNREACHED = -1 };

typedef enum { FLOOD_SIDES, FLOOD_SIDES_AND_CORNERS } FloodSpread;

/* `to` is a neighbour of `from`, is inside the grid and has not been reached.
 */
typedef bool FloodStep(const void *context, Square from, Square to);

typedef struct {
    Square size;
    FloodSpread spread;
    FloodStep *may_step;
    const void *context;
} FloodRules;

typedef struct {
    Square size;
    Squares squares; /* nearest first, and neighbours clockwise from north */
    int *steps;      /* for each square of the grid, in reading order */
} Flood;

/* The starts must be inside the grid, and are reached in no steps. */
Flood flood_from_all(FloodRules rules, Squares starts);
Flood flood_from(FloodRules rules, Square start);
void flood_free(Flood *flood);

/* UNREACHED also for a square outside the grid. */
int flood_steps(const Flood *flood, Square at);

static inline bool flood_reaches(const Flood *flood, Square at)
{
    return flood_steps(flood, at) != UNREACHED;
}
