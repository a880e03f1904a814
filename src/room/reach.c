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

static bool can_leave(const Board *board, const Bitboard *walkable)
{
    EACH_SQUARE (at, board->room->width, board->room->height)
        if (bitboard_has(walkable, at) && board->way_out[cell_at(at)])
            return true;
    return false;
}

static bool is_understood(const Board *board, const State *state)
{
    bool understood = !state->placing && !state->digging;

    EACH_SQUARE (at, board->room->width, board->room->height) {
        const Tile *tile = board_tile(board, at);
        understood &= elements[tile->terrain].reach_understands &&
                      elements[tile->mark].reach_understands &&
                      elements[tile->item].reach_understands;
    }
    for (int i = 0; i < state->creature_count; i++)
        understood &=
            elements[state_creatures(state)[i].kind].reach_understands;
    return understood;
}

bool reach_proves_lost(Workspace *workspace, const State *state)
{
    const Board *board = workspace_board(workspace, state);
    Goal goal = workspace->setup.goal;
    Bitboard walkable;

    if (state_has_ended(state, goal))
        return !state_finishes(state, goal);
    reach_by_foot(board, state_beethro(state), REACH_ONCE_OPENED, &walkable);
    Bitboard struck = reach_by_sword(board->room, &walkable);
    bool lost = goal != GOAL_CLEAR && !can_leave(board, &walkable);
    for (int i = 0; i < state->creature_count && goal != GOAL_ESCAPE; i++) {
        const Creature *monster = &state_creatures(state)[i];
        lost |= elements[monster->kind].rooted &&
                !bitboard_has(&struck, creature_square(monster));
    }
    return lost && is_understood(board, state);
}
