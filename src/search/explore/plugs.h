/* Tar that will never be got through. It can be cut only on a flat edge, and in
 * a passage two squares wide it shows nothing but corners. Where passages meet
 * it can now and then be cut from the side, so this proves nothing. */
#pragma once

#include "room/board.h"

/* Of the squares that could ever be stood on, those that are in no three by
 * three of them. */
Bitboard plugs_find_narrows(const Bitboard *ground, int height);
/* The blocks of tar that lie wholly in the narrows. Returns a hash of them,
 * which is 0 if there are none. */
uint64_t plugs_find(const Board *board, const Bitboard *narrows,
                    Bitboard *plugs);
/* The ground within a few steps of narrows that could be plugged, and are not
 * as drawn. Tar that is cut back from there cannot grow into them so soon. */
Bitboard plugs_find_mouths(const Board *board, const Bitboard *ground,
                           const Bitboard *narrows);
