/* A key is a word for Beethro, the flags and the turn's phase; the change bits;
 * a word a creature; and the whole turn while digs are to come. */
#include "room/key.h"

#include "room/mimics.h"

enum { FACING_SHIFT = 16, TOP_SHIFT = 24 };

enum {
    INVISIBLE = 1 << 19,
    PLACING = 1 << 20,
    REFILLED = 1 << 21,
    DIGGING = 1 << 22
};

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

    for (int i = 0; i < state->change_words; i++) {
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
    key[0] = pack(&state->beethro, true, cycle == 1 ? 0 : state->turn % cycle) |
             state->invisible * INVISIBLE | state->placing * PLACING |
             state->refilled * REFILLED | state->digging * DIGGING;
    if (state->digging)
        key[words++] = (uint32_t)state->turn;
    return words;
}

void state_from_key(State *state, const uint32_t *key, int words)
{
    const uint32_t *end = key + words;

    state->beethro = unpack(*key, EL_BEETHRO);
    state->invisible = *key & INVISIBLE;
    state->placing = *key & PLACING;
    state->refilled = *key & REFILLED;
    state->digging = *key & DIGGING;
    state->turn = (int)(state->digging ? *--end : *key >> TOP_SHIFT);
    key++;
    for (int i = 0; i < state->change_words; i++, key += 2)
        state->flipped[i] = key[0] | (uint64_t)key[1] << 32;
    state->creature_count = (uint16_t)(end - key);

    for (Creature *creature = state_edit_creatures(state); key < end; key++)
        *creature++ = unpack(*key, (Element)(*key >> TOP_SHIFT));
    state->status = state_has_monsters(state) ? STATUS_PLAYING : STATUS_CLEARED;
}

static int list_placements(Workspace *workspace, const State *state,
                           Move *moves)
{
    const Room *room = workspace->board.room;
    Bitboard vacant = mimics_vacancies(workspace, state);
    int count = 0;

    EACH_SQUARE (at, room->width, room->height)
        if (bitboard_has(&vacant, at))
            moves[count++] = move_placing(at);
    return count;
}

int state_moves(Workspace *workspace, const State *state,
                Move moves[MOST_MOVES_OF_A_STATE])
{
    const Board *board = workspace_board(workspace, state);
    int cell = state->beethro.cell;
    int count = 0;

    if (state->placing)
        return list_placements(workspace, state, moves);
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
