#include "room/reach.h"

bool reach_can_stand(const Board *board, Square at, Reach reach)
{
    return reach == REACH_ONCE_OPENED
               ? board_may_open(board, cell_at(at))
               : !(board->blocked[cell_at(at)] & BLOCKS_BEETHRO);
}

int reach_by_foot(const Board *board, Square from, Reach reach,
                  Bitboard *walkable)
{
    Square queue[ROOM_MOST_SQUARES];
    int count = 0;

    *walkable = (Bitboard){{0}};
    bitboard_put(walkable, from, true);
    queue[count++] = from;
    for (int next = 0; next < count; next++) {
        Square at = queue[next];
        if (next && board_tile(board, at)->terrain == EL_STAIRS)
            continue;
        for (Direction way = DIR_N; way < DIR_NONE; way++) {
            Square to = square_step(at, way);
            if (board_is_open(board, cell_at(at), way, BLOCKED_BY_EDGE) &&
                !bitboard_has(walkable, to) &&
                reach_can_stand(board, to, reach)) {
                bitboard_put(walkable, to, true);
                queue[count++] = to;
            }
        }
    }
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
