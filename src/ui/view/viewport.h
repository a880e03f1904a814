/* A window on a sheet at some scale, which scrolls when the sheet is too large.
 */
#pragma once
#include "ui/term/keys.h"
#include "ui/view/sheet.h"

/* Where there are pictures, each stands for a picture of about that size, and
 * the dots for one of the whole sheet. */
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
    /* Of any sheet that it is to show, so that all are in one alphabet; or 0,0.
     */
    Square largest;
    Scale fitting, scale; /* the largest that fits, and the one in use */
    /* In a picture, the pixels of a square: as it is, when it is not zoomed,
     * and with the whole sheet in view. The first is 0 if there is no picture.
     */
    int side, fitting_side, whole_side;
    Box box;       /* on the screen */
    Square size;   /* of the sheet */
    Square origin; /* the square at the top left */
    Square span;   /* how many squares are in view */
} Viewport;

/* The most pixels a square with which so many fit a space. */
int picture_side(Box space, Square count);
/* The columns and rows that so many squares take. */
Square viewport_extent(const Viewport *viewport, Square count);
/* Whether it can show lines, and figures between two squares. */
bool viewport_is_fine(const Viewport *viewport);
/* Whether a whole score fits a square. */
bool viewport_shows_labels(const Viewport *viewport);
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
/* Centres the rectangle with these corners, along each axis that it fits. */
void viewport_centre(Viewport *viewport, Square least, Square most);
/* The square that a click was on, or NOWHERE. */
Square viewport_square(const Viewport *viewport, Input click);
/* Draws the sheet and frees it. Each side that has more gets a sign, and one
 * for each monster beyond it. */
void viewport_draw(const Viewport *viewport, Sheet *sheet);
/* Paints part of any sheet in a box, in the way that it paints its own. */
void viewport_paint(const Viewport *viewport, Box box, const Sheet *sheet,
                    Window window);
/* Draws a strip of squares just outside one edge, if that is in view, and frees
 * it. */
void viewport_draw_beside(const Viewport *viewport, Sheet *strip,
                          Direction edge);
/* Moves a cursor one step, and keeps it on the sheet. */
Square viewport_step(const Viewport *viewport, Square cursor, Direction way);
