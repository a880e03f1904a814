#include "search/walks.h"

static inline void offer(Walks *walks, int from, int to, Move move)
{
    if (walks->moves[to])
        return;
    walks->moves[to] = move + 1;
    walks->before[to] = (uint16_t)from;
    walks->poses[walks->count++] = (uint16_t)to;
}

void walks_find(Walks *walks, const Board *board, const State *state)
{
    walks->count = 0;
    memset(walks->moves, 0, (size_t)pathmap_cells(board->room) * 8);
    offer(walks, 0, state->beethro.cell << 3 | state->beethro.facing,
          MOVE_WAIT);
    for (int next = 0; next < walks->count; next++) {
        int pose = walks->poses[next], cell = pose_cell(pose),
            sword = pose_sword(pose);
        if (next && (board->tiles[sword].item == EL_ORB ||
                     board->tiles[cell].terrain == EL_STAIRS))
            continue;
#pragma GCC unroll 8
        for (Direction way = DIR_N; way < DIR_NONE; way++) {
            int to = cell_step(cell, way);
            bool cut =
                to == sword && board->tiles[to].terrain == EL_CRUMBLY_WALL;
            if (!walks->moves[to << 3 | (pose & 7)] &&
                board_is_open(board, cell, way, cut ? 0 : BARS_BEETHRO))
                offer(walks, pose, to << 3 | (pose & 7), (Move)way);
        }
        offer(walks, pose, cell << 3 | ((pose + 1) & 7), MOVE_CLOCKWISE);
        offer(walks, pose, cell << 3 | ((pose - 1) & 7), MOVE_ANTICLOCKWISE);
    }
}

int walks_moves(const Walks *walks, int pose, Move moves[LONGEST_WALK])
{
    int length = 0;

    for (int at = pose; at != walks->poses[0]; at = walks->before[at])
        length++;
    if (length > LONGEST_WALK)
        return 0;
    for (int at = pose, i = length; i; at = walks->before[at])
        moves[--i] = (Move)(walks->moves[at] - 1);
    return length;
}
