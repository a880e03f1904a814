/* A flood for where Beethro can walk, and that widened by a square for where
 * he can strike. */
#include "room/reach.h"

#include "base/flood.h"

typedef struct {
    const Board *board;
    Square start;
    Reach reach;
} Walk;

bool reach_can_stand(const Board *board, Square at, Reach reach)
{
    return reach == REACH_ONCE_OPENED
               ? board_may_open(board, cell_at(at))
               : !(board->blocked[cell_at(at)] & BLOCKS_BEETHRO);
}

/* Stairs take him away, unless he began on them. */
static bool may_walk(const void *context, Square from, Square to)
{
    const Walk *walk = context;

    if (board_tile(walk->board, from)->terrain == EL_STAIRS &&
        !square_equal(from, walk->start))
        return false;
    return board_is_open(walk->board, cell_at(from), square_toward(from, to),
                         BLOCKED_BY_EDGE) &&
           reach_can_stand(walk->board, to, walk->reach);
}

int reach_by_foot(const Board *board, Square from, Reach reach,
                  Bitboard *walkable)
{
    Walk walk = {board, from, reach};
    Flood flood =
        flood_from((FloodRules){room_extent(board->room),
                                FLOOD_SIDES_AND_CORNERS, may_walk, &walk},
                   from);
    int count = flood.squares.count;

    *walkable = (Bitboard){{0}};
    bitboard_add(walkable, flood.squares);
    flood_free(&flood);
    return count;
}

Bitboard reach_by_sword(const Room *room, const Bitboard *walkable)
{
    Bitboard struck = {{0}};

    for (int row = 1; row <= room->height; row++) {
        uint64_t tall = walkable->rows[row - 1] | walkable->rows[row] |
                        walkable->rows[row + 1];
        struck.rows[row] = walkable->rows[row - 1] | walkable->rows[row + 1] |
                           tall << 1 | tall >> 1;
    }
    return struck;
}
