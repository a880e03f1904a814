/* A room as a sheet. */
#pragma once
#include "play/game.h"
#include "ui/view/paint.h"

Cell tile_cell(Tile tile);
/* The terrain, marks and items, and what is to be dug. */
Sheet picture_of_ground(const Game *game);
/* The creatures and their swords, with their countdowns and what sleeping eyes
 * watch. */
void picture_add_creatures(Sheet *sheet, const Game *game);
/* The mimic that would be placed on a square, with its sword. */
void picture_add_mimic(Sheet *sheet, const State *state, Square at);
/* A room's own Beethro is only where it starts when played alone. */
void picture_remove_beethro(Sheet *sheet);
