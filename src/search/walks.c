#include "search/walks.h"

static inline void offer(Walks *walks, int from, int to, Move move)
{
    if (walks->moves[to])
        return;
    walks->moves[to] = move + 1;
    walks->before[to] = (uint16_t)from;
    walks->poses[walks->count++] = (uint16_t)to;
}

/* The same for all eight facings, so it is worked out once. */
static inline unsigned open_steps(Walks *walks, const Board *board, int cell)
{
    for (Direction way = DIR_N; !(walks->steps[cell] >> DIR_NONE); way++)
        walks->steps[cell] |=
            (way == DIR_NONE || board_is_open(board, cell, way, BARS_BEETHRO))
            << way;
    return walks->steps[cell] & 0xff;
}

void walks_find(Walks *walks, const Board *board, const State *state)
{
    walks->count = 0;
    memset(walks->steps, 0, sizeof *walks->steps * pathmap_cells(board->room));
    memset(walks->moves, 0, (size_t)pathmap_cells(board->room) * 8);
    offer(walks, 0, state->beethro.cell << 3 | state->beethro.facing,
          MOVE_WAIT);
    for (int next = 0; next < walks->count; next++) {
        int pose = walks->poses[next], cell = pose_cell(pose),
            sword = pose_sword(pose);
        if (next && (board->tiles[sword].item == EL_ORB ||
                     board->tiles[cell].terrain == EL_STAIRS))
            continue;
        unsigned steps = open_steps(walks, board, cell);
        if (board->tiles[sword].terrain == EL_CRUMBLY_WALL)
            steps |= board->exits[cell] & 1U << (pose & 7);
        unsigned unseen = 0;
#pragma GCC unroll 8
        for (Direction way = DIR_N; way < DIR_NONE; way++)
            unseen |= (unsigned)!walks->moves[pose + 8 * cell_step(0, way)]
                      << way;
        for (steps &= unseen; steps; steps &= steps - 1) {
            Direction way = (Direction)__builtin_ctz(steps);
            offer(walks, pose, pose + 8 * cell_step(0, way), (Move)way);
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
