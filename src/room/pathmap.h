/* The scores that brained monsters steer by: one for each cell of a board. */
#pragma once

#include "room/board.h"

typedef uint32_t Score;

enum {
    CROSSING = 1000, /* what a crossing adds to a score, besides its step */
    NO_SCORE = INT32_MAX, /* or anything higher */
};

/* The order in which equal scores are ranked. */
static const Direction rank_order[8] = {DIR_N,  DIR_W,  DIR_E,  DIR_S,
                                        DIR_NW, DIR_NE, DIR_SW, DIR_SE};

typedef enum {
    SCORE_WHAT_MONSTERS_READ, /* leaves most blocked squares unscored */
    SCORE_EVERY_SQUARE,
} Coverage;

/* How many scores a map of this room has. */
static inline int pathmap_cells(const Room *room)
{
    return (room->height + 2) * CELL_STRIDE + 1;
}

/* Fills in the scores of the room's squares and of the border round them. */
void pathmap_compute(const Board *board, PathmapKind map_kind, Rule rule,
                     Square beethro, Coverage coverage, Score *scores);

/* Of some ways from a square, a bit each, the best-ranked on the ground map
 * that scores no more than that square, or DIR_NONE. It makes no map, and so
 * suits a serpent, whose own step would outdate one. */
Direction pathmap_best_way(const Board *board, Square beethro, Square from,
                           unsigned ways);
