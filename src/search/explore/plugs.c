/* A row of squares at a time, as room/tar.c finds blocks. */
#include "search/explore/plugs.h"

#include "base/rng.h"

Bitboard plugs_find_narrows(const Bitboard *ground, int height)
{
    Bitboard narrows = *ground;

    for (int row = 1; row <= height; row++) {
        uint64_t tall =
            ground->rows[row - 1] & ground->rows[row] & ground->rows[row + 1];
        uint64_t middles = tall & tall << 1 & tall >> 1;
        for (int near = row - 1; near <= row + 1; near++)
            narrows.rows[near] &= ~(middles | middles << 1 | middles >> 1);
    }
    return narrows;
}

uint64_t plugs_find(const Board *board, const Bitboard *narrows,
                    Bitboard *plugs)
{
    const uint64_t *tar = board->tar.rows;
    uint64_t hash = 0;

    *plugs = (Bitboard){{0}};
    for (int row = 1; row < board->room->height; row++) {
        uint64_t tall = tar[row] & narrows->rows[row] & tar[row + 1] &
                        narrows->rows[row + 1];
        uint64_t blocks = tall & tall >> 1;
        if (!blocks)
            continue;
        plugs->rows[row] |= blocks | blocks << 1;
        plugs->rows[row + 1] |= blocks | blocks << 1;
        hash = rng_mix(hash + (uint64_t)row) ^ blocks;
    }
    return hash;
}

Bitboard plugs_find_mouths(const Board *board, const Bitboard *ground,
                           const Bitboard *narrows)
{
    enum { STEPS = 3 };

    Bitboard mouths = {{0}};
    int height = board->room->height;

    for (int row = 1; row < height; row++) {
        uint64_t tall = narrows->rows[row] & narrows->rows[row + 1] &
                        ~board->tar.rows[row] & ~board->tar.rows[row + 1];
        uint64_t blocks = tall & tall >> 1;
        mouths.rows[row] |= blocks | blocks << 1;
        mouths.rows[row + 1] |= blocks | blocks << 1;
    }
    for (int step = 0; step < STEPS; step++) {
        Bitboard last = mouths;
        for (int row = 1; row <= height; row++) {
            uint64_t tall =
                last.rows[row - 1] | last.rows[row] | last.rows[row + 1];
            mouths.rows[row] =
                (tall | tall << 1 | tall >> 1) & ground->rows[row];
        }
    }
    return mouths;
}
