/* What a designer would not notice about levels that are otherwise sound. */
#pragma once
#include "level/levels.h"
#include "room/board.h"

#include <stdatomic.h>

/* Warns of edges, rooms and levels that lead nowhere or cannot be reached, and
 * reports a `walk` that does not work. Every room must be there. */
void levels_check(const Levels *levels, Diagnostics *faults);
/* The same, but once cancelled it stops soon, and its faults are worthless. */
void levels_check_until(const Levels *levels, const atomic_bool *cancel,
                        Diagnostics *faults);
/* For each room, the squares that Beethro could get to if nothing that can
 * move or open were in his way. The caller frees them. */
Bitboard *levels_reach(const Levels *levels);
Bitboard *levels_reach_until(const Levels *levels, const atomic_bool *cancel);
/* NULL if the moves finish a level, or else what is wrong with them. */
char *level_try_walk(const Levels *levels, int level, Moves walk);
bool level_is_finished_by(const Levels *levels, int level, Moves walk);
