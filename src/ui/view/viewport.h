/* A window on a grid of glyphs, which scrolls when the grid is too large. */
#pragma once

#include "ui/term/canvas.h"

/* What is to be shown, built up layer by layer before it is drawn. */
typedef struct {
    int width, height;
    Glyph *glyphs;
    Glyph outside;
} Sheet;

Sheet sheet_new(int width, int height);
/* Anything done to a square that is off the sheet is lost. */
Glyph *sheet_at(Sheet *sheet, Square at);
void sheet_mark(Sheet *sheet, Square at, const char *unicode, const char *ascii,
                Ink ink);

typedef struct {
    Box box;       /* on the screen */
    Square size;   /* of the grid */
    Square origin; /* the square at the top left */
} Viewport;

/* Centres the grid in the space, or fills the space with part of it. */
void viewport_place(Viewport *viewport, Box space, const Sheet *sheet);
/* Scrolls as little as will show a square with this much round it. */
void viewport_follow(Viewport *viewport, Square at, int margin);
/* The square under a place on the screen, or NOWHERE. */
Square viewport_square(const Viewport *viewport, Square on_screen);
/* Draws the sheet, with a sign on each side that has more, and frees it. */
void viewport_draw(const Viewport *viewport, Sheet *sheet);
/* Draws a glyph a little way outside a square on the grid's edge, if that is in
 * view. */
void viewport_draw_beside(const Viewport *viewport, Square at, Direction edge,
                          Glyph glyph);
/* Moves a cursor one step, and keeps it on the grid. */
Square viewport_step(const Viewport *viewport, Square cursor, Direction way);
