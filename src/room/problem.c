#include "room/problem.h"

#include "room/monsters.h"
#include "room/reach.h"

static inline uint32_t pack_creature(const Creature *creature, unsigned top)
{
    return creature->cell | top << 16;
}

int key_pack(const State *state, uint32_t *key)
{
    const Creature *monsters = state_creatures(state);
    uint64_t kinds = 0;
    int words = 1;

    for (int i = 0; i < state->terrain_words; i++) {
        key[words++] = (uint32_t)state->flipped[i];
        key[words++] = (uint32_t)(state->flipped[i] >> 32);
    }
    for (int i = 0; i < state->creature_count; i++) {
        const Creature *monster = &monsters[i];
        key[words++] = pack_creature(
            monster, (monster->kind == EL_EYE ? monster->facing : 0) |
                         monster->kind << 8);
        kinds |= UINT64_C(1) << monster->kind;
    }
    int cycle = monsters_cycle(kinds);
    unsigned phase = cycle == 1 ? 0 : state->turn % cycle;
    key[0] = pack_creature(&state->beethro, state->beethro.facing | phase << 8);
    return words;
}

static inline Creature unpack_creature(uint32_t word, Element kind)
{
    return creature_new(cell_square((uint16_t)word), kind,
                        (Direction)(word >> 16 & 7));
}

void key_unpack(const uint32_t *key, int words, State *state)
{
    const uint32_t *end = key + words;

    state->beethro = unpack_creature(*key, EL_BEETHRO);
    state->turn = (int)(*key++ >> 24);
    for (int i = 0; i < state->terrain_words; i++, key += 2)
        state->flipped[i] = key[0] | (uint64_t)key[1] << 32;
    state->creature_count = (uint16_t)(end - key);
    state->status = state->creature_count ? STATUS_PLAYING : STATUS_CLEARED;
    for (Creature *monster = state_edit_creatures(state); key < end; key++)
        *monster++ = unpack_creature(*key, (Element)(*key >> 24));
}

unsigned problem_moves(Workspace *workspace, const State *state)
{
    const Board *board = workspace_board(workspace, state);
    unsigned moves =
        1U << MOVE_WAIT | 1U << MOVE_ANTICLOCKWISE | 1U << MOVE_CLOCKWISE;
    unsigned steps = 0;

#pragma GCC unroll 8
    for (Direction way = DIR_N; way < DIR_NONE; way++) {
        unsigned blocked = board->blocked[cell_step(state->beethro.cell, way)];
        steps |= (unsigned)((blocked & (BLOCKS_BEETHRO | BLOCKED_BY_EDGE)) !=
                            BLOCKS_BEETHRO)
                 << way;
    }
    return moves | (steps & board->exits[state->beethro.cell]);
}

static bool can_leave(const Board *board, const Bitboard *walkable)
{
    EACH_SQUARE (at, board->room->width, board->room->height)
        if (bitboard_has(walkable, at) &&
            (room_on_edge(board->room, at) ||
             board_tile(board, at)->terrain == EL_STAIRS))
            return true;
    return false;
}

bool problem_is_hopeless(const Problem *problem)
{
    const State *state = problem->start;

    if (state_finishes(state, problem->goal) || state_is_over(state))
        return !state_finishes(state, problem->goal);

    Workspace *workspace = workspace_new(problem->room);
    const Board *board = workspace_board(workspace, state);
    Bitboard walkable;
    reach_by_foot(board, state_beethro(state), REACH_ONCE_OPENED, &walkable);
    Bitboard struck = reach_by_sword(problem->room, &walkable);
    bool hopeless = problem->goal == GOAL_EXIT && !can_leave(board, &walkable);
    for (int i = 0; i < state->creature_count; i++) {
        const Creature *monster = &state_creatures(state)[i];
        hopeless |= (monster->kind == EL_BRAIN || monster->kind == EL_NEST) &&
                    !bitboard_has(&struck, creature_square(monster));
    }
    workspace_free(workspace);
    return hopeless;
}

int problem_moves_to_finish(const Problem *problem, const char *moves)
{
    Workspace *workspace = workspace_new(problem->room);
    State *state = state_new(problem->room, problem->start->rule);
    int used = 0;

    workspace_limit(workspace, 1 << 20);
    state_copy(state, problem->start);
    while (moves[used] && !state_is_over(state) &&
           !state_finishes(state, problem->goal))
        turn_play(problem->room, state, move_parse(moves[used++]), workspace,
                  NULL);
    used = state_finishes(state, problem->goal) ? used : -1;
    free(state);
    workspace_free(workspace);
    return used;
}
