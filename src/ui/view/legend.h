/* What the things on a board are called. Each is shown by the painter that
 * shows the board, and so exactly as it is there. */
#pragma once

#include "play/game.h"
#include "ui/view/viewport.h"

typedef struct {
    Cell cell;
    Element element;
    int count; /* past 1 only for creatures */
} LegendEntry;

typedef LIST(LegendEntry) Legend;

/* What is on the board now, but for floor. The caller frees the list. */
Legend legend_list(const Game *game);
/* One square in a line of text, as a glyph or a small picture. */
void legend_add_cell(Pen *pen, Cell cell);
void legend_of_room(Pen *pen, const Game *game, const Viewport *board);
