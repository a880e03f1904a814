/* The painters, which turn a sheet into characters: one for each scale. */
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
/* The colours of a window's pixels in reading order, for the caller to free. */
int16_t *sprites_render(const SpriteSet *set, const Sheet *sheet,
                        Window window);
void paint_sprites(Box box, const SpriteSet *set, const Sheet *sheet,
                   Window window);

/* paint_dots.c: the whole sheet, shrunk to fit a box. */
void paint_dots(Box box, const Sheet *sheet);
/* The square under a place on the screen, or NOWHERE. */
Square dots_square(Box box, Square size, Square on_screen);
