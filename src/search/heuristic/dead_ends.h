/* Whether the trapdoors that still stand can no longer all be dropped:
 * deadlock detection, as Sokoban solvers have it.
 *
 * Ground that hangs on one trapdoor is a dead end: once in, Beethro cannot
 * come back. He can finish his walk in only one, and it has to hold the red
 * door. */
#pragma once

#include "room/board.h"

/* Arrows and doors are taken to be passable, so "no" proves nothing. */
bool dead_ends_strand_trapdoors(const Board *board, int beethro);
