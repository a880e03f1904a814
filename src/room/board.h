/* A room's terrain as some state has left it, laid out for speed. Moving the
 * board from one state to another costs only the squares in which they
 * differ. */
#pragma once

#include "room/state.h"

#include <string.h>

/* What a square may have a bit for. */
typedef enum { CHANGE_TERRAIN, CHANGE_POTION, CHANGE_TAR, CHANGE_KINDS } Change;

enum {
    BOARD_MOST_BITS = CHANGE_KINDS * ROOM_MOST_SQUARES,
    BOARD_MOST_WORDS = BOARD_MOST_BITS / 64
};

enum { STAMP_UNIT = 1 << 16 };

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
    uint16_t blocked[CELL_COUNT];
    uint8_t exits[CELL_COUNT]; /* the steps that marks and edges allow, a bit
                                  each */
    bool way_out[CELL_COUNT];  /* stairs, or an edge that leads on */
    Bitboard clear[PATHMAP_KINDS];   /* but for serpents' bodies */
    Bitboard awkward[PATHMAP_KINDS]; /* blocked, yet a monster may be there */
    uint64_t clear_hash[PATHMAP_KINDS];
    int trapdoors, tar_count;
    Bitboard tar, bodies;
    /* 0 while there are no bodies, and else new whenever they change. It is a
     * multiple of STAMP_UNIT. */
    uint64_t bodies_stamp, stamps;
    bool has_serpents;
    bool is_plain; /* it never has tar, a potion, a mimic or a dig */
    bool diggable[CELL_COUNT];

    /* A state's bits: those for terrain and then the rest, each in reading
     * order. */
    int terrain_bits, bit_count;
    uint16_t bit_after[CHANGE_KINDS][CELL_COUNT]; /* a cell's bit + 1, or 0 */
    uint16_t cell_of_bit[BOARD_MOST_BITS];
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
    assert((unsigned)at.x < ROOM_MOST_SIDE);
    bits->rows[at.y + 1] = (bits->rows[at.y + 1] & ~(UINT64_C(1) << at.x)) |
                           (uint64_t)value << at.x;
}

static inline void bitboard_add(Bitboard *bits, Squares squares)
{
    LIST_EACH (const Square, at, squares)
        bitboard_put(bits, *at, true);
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

/* The squares that a pathmap counts as clear. */
static inline Bitboard board_clear(const Board *board, PathmapKind map_kind)
{
    Bitboard clear = board->clear[map_kind];

    for (int row = 1; board->bodies_stamp && row <= board->room->height; row++)
        clear.rows[row] &= ~board->bodies.rows[row];
    return clear;
}

/* Whether an egg may be laid or a mimic placed on a cell, as far as the board
 * shows: it never shows Beethro, and others only while a turn lasts. */
bool board_is_vacant(const Board *board, int cell);

/* Whether Beethro could stand on a cell if it changed as it can. */
static inline bool board_may_open(const Board *board, int cell)
{
    if (!(board->blocked[cell] & BLOCKS_BEETHRO))
        return true;
    return !(board->blocked[cell] & BLOCKED_BY_EDGE) &&
           tile_may_be_stood_on(board->tiles[cell], board->diggable[cell]);
}

/* Whether Beethro could stand on a cell after cutting or waiting, with no door
 * to open. */
static inline bool board_gives_way(const Board *board, int cell)
{
    Tile tile = board->tiles[cell];

    return !element_is_bulky(tile.item) &&
           (tile.terrain == EL_CRUMBLY_WALL || board->diggable[cell] ||
            (tile.item == EL_TAR && mover_covers(MOVER_BEETHRO, tile.terrain)));
}

/* The board must be zeroed. */
void board_init(Board *board, const Room *room);
/* Makes the edges refuse Beethro where a setup says. */
void board_set_edges(Board *board, const Setup *setup);
/* Flips the board's squares for the set bits of one word. */
void board_flip_bits(Board *board, int word, uint64_t bits);

void board_show_bodies(Board *board, const State *state);
/* Notes that a serpent's body has come to a square, or left it. */
void board_put_body(Board *board, Square at, bool there);

static inline void board_show(Board *board, const State *state)
{
    if (board->has_serpents)
        board_show_bodies(board, state);
    for (int word = 0; word < state->change_words; word++)
        if (board->flipped[word] != state->flipped[word])
            board_flip_bits(board, word,
                            board->flipped[word] ^ state->flipped[word]);
}

static inline bool board_shows(const Board *board, const State *state)
{
    return !memcmp(board->flipped, state->flipped,
                   sizeof(uint64_t) * state->change_words);
}

/* Flips one bit of a square, in the state and on the board that shows it. */
void board_flip(Board *board, State *state, Change change, int cell);
