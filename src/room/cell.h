/* A cell is a square's index in a grid with a border, so that a neighbour is a
 * constant offset away and needs no test against the edge. */
#pragma once

#include "base/square.h"

enum {
    ROOM_MOST_SIDE = 64,
    CELL_STRIDE = ROOM_MOST_SIDE + 1, /* one border column serves both sides */
    CELL_COUNT = (ROOM_MOST_SIDE + 2) * CELL_STRIDE + 1,
};

static inline int cell_at(Square at)
{
    return (at.y + 1) * CELL_STRIDE + at.x + 1;
}

static inline Square cell_square(int cell)
{
    return (Square){(cell - 1) % CELL_STRIDE, (cell - 1) / CELL_STRIDE - 1};
}

static inline int cell_step(int cell, Direction direction)
{
    static const int offsets[] = {-CELL_STRIDE,
                                  1 - CELL_STRIDE,
                                  1,
                                  1 + CELL_STRIDE,
                                  CELL_STRIDE,
                                  CELL_STRIDE - 1,
                                  -1,
                                  -1 - CELL_STRIDE,
                                  0};
    return cell + offsets[direction];
}
