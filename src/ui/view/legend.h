/* What the things on a board are called. Each is shown by the painter that
 * shows the board, and so exactly as it is there. */
#pragma once

#include "play/game.h"
#include "ui/view/viewport.h"

/* One square in a line of text, as a glyph or a small picture. */
void legend_add_cell(Pen *pen, Cell cell);
void legend_of_room(Pen *pen, const Game *game, const Viewport *board);
