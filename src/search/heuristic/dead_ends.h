/* Whether the trapdoors that still stand can no longer all be dropped.
 *
 * Ground that hangs on one trapdoor is a pocket: once in, Beethro cannot come
 * back. He can end his walk in only one, and it has to hold the red door. */
#ifndef CLEW_SEARCH_HEURISTIC_DEAD_ENDS_H
#define CLEW_SEARCH_HEURISTIC_DEAD_ENDS_H

#include "room/board.h"

/* Arrows and doors are taken to be passable, so "no" proves nothing. */
bool dead_ends_strand_trapdoors(const Board *board, int beethro);

#endif
