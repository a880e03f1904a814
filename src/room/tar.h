/* Tar: where it can be cut, how it breaks and how it grows. A block is two
 * by two squares of it, and tar that is in no block is loose. */
#pragma once

#include "room/turn_context.h"

/* Whether the square is on a flat edge. */
bool tar_can_be_cut(const Bitboard *tar, Square at);
/* For a room that starts with no monster. */
void tar_remove_loose(Turn *turn);
/* Both want the swords barred. */
void tar_break(Turn *turn);
void tar_grow(Turn *turn);
