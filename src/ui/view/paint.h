/* The painters, which turn a sheet into characters or pixels. */
#pragma once
#include "ui/view/sheet.h"

/* paint_glyphs.c: two columns a square. */
Glyph element_glyph(Element element);
/* An arrow and a space, or a ring for DIR_NONE. */
Glyph direction_glyph(Direction way, Ink ink);
Glyph cell_glyph(const Cell *cell);
void paint_glyphs(Box box, const Sheet *sheet, Window window);

/* paint_sprites.c: half blocks, so a row of characters is two of pixels. */
/* The colour that stands for something. */
int16_t ink_colour(Ink ink);
int16_t ink_back_colour(Ink ink);
void paint_sprites(Box box, const SpriteSet *set, const Sheet *sheet,
                   Window window);

/* paint_dots.c: the whole sheet, shrunk to fit a box. */
void paint_dots(Box box, const Sheet *sheet);
/* The square under a place on the screen, or NOWHERE. */
Square dots_square(Box box, Square size, Square on_screen);

enum { LEAST_LABELLED_SIDE = 24 }; /* in pixels, for a whole score */

/* picture.c: in the middle of a box, with so many pixels a square. */
void paint_picture(Box box, const Sheet *sheet, Window window, int side);

/* The pixels to the left of such a picture, and above it. */
static inline Square picture_margin(Box box, Square count, int side)
{
    Square cell = canvas_cell_pixels();

    return (Square){(box.width * cell.x - count.x * side) / 2,
                    (box.height * cell.y - count.y * side) / 2};
}
