/* Joins serpents' heads to their bodies, which a file spells out or only draws.
 */
#pragma once
#include "base/diagnostic.h"
#include "room/board.h"

/* The straight neighbours of a square that are in `loose`: how many, and the
 * way to the last. */
int body_ways_on(const Room *room, const Bitboard *loose, Square at,
                 Direction *way);

/* The room has its heads. `spelt` has a body or NULL for each square, and
 * `drawn` the squares that are drawn as a body. Each error is about a square.
 */
void bodies_attach(Room *room, const char *const *spelt, Bitboard drawn,
                   Diagnostics *faults);
