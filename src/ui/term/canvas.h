/* Drawing: text that wraps and stays in its box, and two-column squares. All
 * text is made harmless, and plain ASCII where Unicode cannot be shown. */
#pragma once

#include "config/art.h"
#include "config/prose.h"
#include "config/settings.h"
#include "config/sprites.h"
#include "ui/term/box.h"
#include "ui/term/raster.h"

/* Writes into a box from its top left. */
typedef struct {
    Box box;
    int x, y;   /* y counts from the top of the text, not of the box */
    bool pages; /* what does not fit can be read on later pages */
    bool after_gap;
    Prose *record; /* where its words go if they are not for the screen */
} Pen;

/* One square of a map. */
typedef struct {
    wchar_t chars[2];
    Style style;
} Glyph;

/* All are borrowed. */
void canvas_use(const Settings *settings, const Sprites *sprites,
                const Art *art);
/* The same for a picture that goes to a file, when there is no terminal. */
void canvas_use_unseen(const Settings *settings, const Art *art);
/* Changes whenever those do, so that what was drawn from them can be dropped.
 */
int canvas_edition(void);
const Art *canvas_art(void);
/* The size of a character, if this frame can have pictures; else 0,0. */
Square canvas_cell_pixels(void);

static inline bool canvas_has_pictures(void)
{
    return canvas_cell_pixels().x > 0;
}

/* The pixels of a box, all of which are to be painted. There are none if it is
 * off the screen. */
Raster canvas_picture(Box box, Lattice lattice);
/* NULL unless big squares can be shown, and are wanted. */
const Sprites *canvas_sprites(void);
bool canvas_has_motion(void);
/* While drawing: asks to be drawn again no later than this. */
void canvas_redraw_at(double time);
/* The earliest such time since the frame began, or 0. */
double canvas_next_frame(void);
bool canvas_has_unicode(void);
bool canvas_has_colour(void);
/* Whether there are enough colours for backgrounds. */
bool canvas_has_shades(void);
Box canvas_size(void);
/* Blanks the screen and returns its size. */
Box canvas_begin(void);
/* Pens that page will show this page from now on. */
void canvas_turn_to(int page);
/* Whether one of those has had more to write than it showed. */
bool canvas_has_more(void);
void canvas_show(void);
Style ink_style(Ink ink);
/* Whichever of the two the screen can show. */
const char *canvas_pick(const char *unicode, const char *ascii);
int canvas_width(const char *text);
/* How many rows a text takes when it is wrapped, up to `most`. */
int canvas_rows(const char *text, int width, int most);
void canvas_fill(Box box, Ink ink);
/* A blank box with a border and a title. Returns what is inside. */
Box canvas_frame(Box box, const char *title);
void canvas_put(int x, int y, wchar_t character, Style style);
/* Two rows of pixels, which are colours, as one row of half blocks. */
void canvas_put_pixels(int x, int y, const int16_t *upper, const int16_t *lower,
                       int count);

static inline Pen pen_in(Box box)
{
    return (Pen){.box = box};
}

static inline Pen pen_with_pages(Box box)
{
    return (Pen){.box = box, .pages = true};
}

static inline Pen pen_recording(Prose *record)
{
    return (Pen){.record = record};
}

/* One that draws nothing, to see how many rows a text takes. */
Pen pen_unseen(int width, int height);
int pen_rows(const Pen *pen);

void pen_write(Pen *pen, Ink ink, const char *text);
void pen_printf(Pen *pen, Ink ink, const char *format, ...) PRINTF_LIKE(3);
/* It goes on from where the pen is, and does not end the last paragraph. */
void pen_write_prose(Pen *pen, const Prose *prose);
/* No more than this many columns of a text, on one line. */
void pen_clip(Pen *pen, Ink ink, const char *text, int columns);
/* Makes way for something of so many columns and rows, and returns whether that
 * is in view. The pen stays on its first row. */
bool pen_reserve(Pen *pen, Square size, Box *box);
void pen_glyph(Pen *pen, Glyph glyph);
/* Starts a new line unless it is at the start of one. */
void pen_break(Pen *pen);
/* Ends a thought: with an empty line in a tall box, and a space in a flat
 * one. */
void pen_gap(Pen *pen);
/* Parts the items of a list: by a new line in a tall box, or else a space. */
void pen_next_item(Pen *pen);

Glyph glyph_new(const char *unicode, const char *ascii, Ink ink);
/* One glyph drawn on another keeps its background, if it has none itself. */
void glyph_overlay(Glyph *under, Glyph over);
/* Changes the style and keeps the characters. */
void glyph_tint(Glyph *glyph, Ink ink);

/* Puts the cursor on a glyph, so that it shows whatever the glyph is. */
void glyph_point_at(Glyph *glyph);
