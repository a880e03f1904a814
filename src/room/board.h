/* A room's terrain as some state has left it, laid out for speed. Moving the
 * board from one state to another costs only the squares in which they
 * differ. */
#pragma once

#include "room/state.h"

enum { BOARD_MOST_WORDS = ROOM_MOST_SQUARES / 64 };

/* Why a square cannot be entered. The lowest bits are one for each Mover. */
enum {
    BLOCKS_WALKERS = 1 << MOVER_GROUND,
    BLOCKS_BEETHRO = 1 << MOVER_BEETHRO,
    BLOCKED_BY_CREATURE = 1 << MOVER_COUNT,
    BLOCKED_BY_SWORD = BLOCKED_BY_CREATURE << 1,
    BLOCKED_BY_EDGE = BLOCKED_BY_CREATURE << 2,
};

/* A bit a square. Row y is rows[y + 1], and the spare rows are empty, so that
 * rows can be read several at a time and from either side. */
typedef struct {
    uint64_t rows[ROOM_MOST_SIDE + 2];
} Bitboard;

typedef struct {
    const Room *room;
    Tile tiles[CELL_COUNT];
    uint8_t blocked[CELL_COUNT];
    uint8_t exits[CELL_COUNT]; /* the steps that marks allow, a bit each */
    Bitboard clear[PATHMAP_KINDS];
    Bitboard awkward[PATHMAP_KINDS]; /* blocked, yet a monster may be there */
    uint64_t clear_hash[PATHMAP_KINDS];
    int trapdoors;

    /* The squares that can flip, and their bits in a state. */
    int bit_count;
    uint16_t bit_of_cell[CELL_COUNT];
    uint16_t cell_of_bit[ROOM_MOST_SQUARES];
    uint64_t flipped[BOARD_MOST_WORDS];
    uint64_t door_bits[BOARD_MOST_WORDS];
    uint64_t bits_that_matter[PATHMAP_KINDS][BOARD_MOST_WORDS];
} Board;

static inline bool bitboard_has(const Bitboard *bits, Square at)
{
    return bits->rows[at.y + 1] >> at.x & 1;
}

static inline void bitboard_put(Bitboard *bits, Square at, bool value)
{
    bits->rows[at.y + 1] = (bits->rows[at.y + 1] & ~(UINT64_C(1) << at.x)) |
                           (uint64_t)value << at.x;
}

static inline const Tile *board_tile(const Board *board, Square at)
{
    return &board->tiles[cell_at(at)];
}

/* Whether the marks allow a step and none of `blocked` is on its far square. */
static inline bool board_is_open(const Board *board, int cell,
                                 Direction direction, unsigned blocked)
{
    return !(board->blocked[cell_step(cell, direction)] & blocked) &&
           board->exits[cell] >> direction & 1;
}

/* Whether Beethro could stand on a cell if its terrain changed as it can. */
static inline bool board_may_open(const Board *board, int cell)
{
    Tile tile = board->tiles[cell];

    return !(board->blocked[cell] & BLOCKS_BEETHRO) ||
           (elements[tile.terrain].flips_to && !element_is_bulky(tile.item));
}

/* The board must be zeroed. */
void board_init(Board *board, const Room *room);
/* Flips the board's squares for the set bits of one word. */
void board_flip_bits(Board *board, int word, uint64_t bits);

static inline void board_show(Board *board, const State *state)
{
    for (int word = 0; word < state->terrain_words; word++)
        if (board->flipped[word] != state->flipped[word])
            board_flip_bits(board, word,
                            board->flipped[word] ^ state->flipped[word]);
}

static inline bool board_shows(const Board *board, const State *state)
{
    return !memcmp(board->flipped, state->flipped,
                   sizeof(uint64_t) * state->terrain_words);
}

/* Flips one square, in the state and on the board that shows it. */
void board_flip(Board *board, State *state, int cell);
