/* A key is a word for Beethro and the turn, then the change bits, then a
 * word a creature. */
#include "room/key.h"

enum { FACING_SHIFT = 16, TOP_SHIFT = 24 };

static inline uint32_t pack(const Creature *creature, bool with_facing,
                            unsigned top)
{
    return creature->cell |
           (with_facing ? creature->facing : 0U) << FACING_SHIFT |
           top << TOP_SHIFT;
}

static inline Creature unpack(uint32_t word, Element kind)
{
    return creature_new(cell_square((uint16_t)word), kind,
                        (Direction)(word >> FACING_SHIFT & 7));
}

static unsigned least_common_multiple(unsigned a, unsigned b)
{
    unsigned multiple = a;

    while (multiple % b)
        multiple += a;
    assert(multiple <= UINT8_MAX + 1);
    return multiple;
}

int state_key(const State *state, uint32_t *key)
{
    const Creature *creatures = state_creatures(state);
    unsigned cycle = 1;
    int words = 1;

    for (int i = 0; i < state->terrain_words; i++) {
        key[words++] = (uint32_t)state->flipped[i];
        key[words++] = (uint32_t)(state->flipped[i] >> 32);
    }
    for (int i = 0; i < state->creature_count; i++) {
        const ElementInfo *row = &elements[creatures[i].kind];
        key[words++] =
            pack(&creatures[i], !row->pose_is_cosmetic, creatures[i].kind);
        if (row->period && row->period != cycle)
            cycle = least_common_multiple(row->period, cycle);
    }
    key[0] = pack(&state->beethro, true, cycle == 1 ? 0 : state->turn % cycle);
    return words;
}

void state_from_key(State *state, const uint32_t *key, int words)
{
    const uint32_t *end = key + words;

    state->beethro = unpack(*key, EL_BEETHRO);
    state->turn = (int)(*key++ >> TOP_SHIFT);
    for (int i = 0; i < state->terrain_words; i++, key += 2)
        state->flipped[i] = key[0] | (uint64_t)key[1] << 32;
    state->creature_count = (uint16_t)(end - key);
    state->status = state->creature_count ? STATUS_PLAYING : STATUS_CLEARED;
    for (Creature *creature = state_edit_creatures(state); key < end; key++)
        *creature++ = unpack(*key, (Element)(*key >> TOP_SHIFT));
}

int state_moves(Workspace *workspace, const State *state,
                Move moves[MOST_MOVES_OF_A_STATE])
{
    const Board *board = workspace_board(workspace, state);
    int cell = state->beethro.cell, count = 0;

    for (Direction way = DIR_N; way < DIR_NONE; way++) {
        unsigned blocked = board->blocked[cell_step(cell, way)];
        moves[count] = way;
        count +=
            (blocked & (BLOCKS_BEETHRO | BLOCKED_BY_EDGE)) != BLOCKS_BEETHRO &&
            board->exits[cell] >> way & 1;
    }
    for (Move move = MOVE_WAIT; move < MOVE_COUNT; move++)
        moves[count++] = move;
    return count;
}
