/* A room as glyphs. */
#pragma once

#include "game/game.h"
#include "ui/view/viewport.h"

Glyph element_glyph(Element element);
/* An arrow and a space, or a ring for DIR_NONE. */
Glyph direction_glyph(Direction way, Ink ink);
/* The terrain, marks and items. */
Sheet picture_of_ground(const Game *game);
/* The creatures and the sword, on top of whatever the sheet has. */
void picture_add_creatures(Sheet *sheet, const State *state);
/* The mimic that would be placed on a square, with its sword. */
void picture_add_mimic(Sheet *sheet, const State *state, Square at);
/* A glyph and a name for each element that the room holds. */
void picture_legend(Pen *pen, const Game *game);
