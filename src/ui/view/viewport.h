/* A window on a sheet at some scale, which scrolls when the sheet is too large.
 */
#pragma once
#include "ui/view/sheet.h"

typedef enum {
    SCALE_FITTING,
    SCALE_DOTS,
    SCALE_GLYPHS,
    SCALE_SMALL,
    SCALE_LARGE
} Scale;

typedef struct {
    Scale wanted; /* SCALE_FITTING until the user zooms */
    bool hides_panel;
    Scale fitting, scale; /* the largest that fits, and the one in use */
    Box box;              /* on the screen */
    Square size;          /* of the sheet */
    Square origin;        /* the square at the top left */
} Viewport;

/* The columns and rows that a sheet of some size takes. */
Square scale_extent(Scale scale, Square size);
/* Chooses the scale for a sheet that may have either of two spaces. Glyphs,
 * which scroll, are the least that is chosen unasked. */
void viewport_fit(Viewport *viewport, Square size, Box space, Box other);
/* One step in or out. Returns whether there is such a scale. */
bool viewport_zoom(Viewport *viewport, int steps);
/* Centres the sheet in the space, or fills the space with part of it. */
void viewport_place(Viewport *viewport, Box space, const Sheet *sheet);
/* Whether some of it is out of view. */
bool viewport_scrolls(const Viewport *viewport);
/* Scrolls as little as will show a square with this much round it. */
void viewport_follow(Viewport *viewport, Square at, int margin);
/* The square under a place on the screen, or NOWHERE. */
Square viewport_square(const Viewport *viewport, Square on_screen);
/* Draws the sheet and frees it. Each side that has more gets a sign, and one
 * for each monster beyond it. */
void viewport_draw(const Viewport *viewport, Sheet *sheet);
/* Draws a strip of squares just outside one edge, if that is in view, and frees
 * it. */
void viewport_draw_beside(const Viewport *viewport, Sheet *strip,
                          Direction edge);
/* Moves a cursor one step, and keeps it on the sheet. */
Square viewport_step(const Viewport *viewport, Square cursor, Direction way);
