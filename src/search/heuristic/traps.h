/* How far each square is from a dead end that would kill a serpent, as a
 * serpent goes: north, east, south or west. It takes no account of how one
 * could be led there, nor of traps made by a sword or by its own body. */
#pragma once
#include "room/board.h"

enum { FARTHEST_TRAP = 48 };

/* A few maps, each for one terrain. Empty when zeroed. */
typedef struct {
    uint64_t terrains[16];
    uint8_t steps[16][CELL_COUNT];
} Traps;

/* An entry a cell, which lasts until the next call. */
const uint8_t *traps_measure(Traps *traps, const Board *board);
