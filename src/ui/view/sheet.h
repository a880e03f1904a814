/* What is to be shown of a room or a map, as meanings and not as characters. It
 * is built up layer by layer, and then a painter draws it at some scale. Things
 * go by their Ink, and INK_PLAIN is nothing. */
#pragma once
#include "ui/term/canvas.h"

typedef enum { THING_CHECKPOINT, THING_MARK, THING_ITEM, THING_COUNT } Thing;

/* A creature, or a sword. */
typedef struct {
    Ink ink;
    Direction facing;
    Direction
        lag; /* toward where it has just come from, if it is still on its way */
    bool is_gliding;
    uint8_t
        joins; /* the ways to the parts of a serpent beside it, a bit each */
} Figure;

/* From the bottom layer to the top. */
typedef struct {
    Ink ground, owner;
    bool has_remains;
    Ink things[THING_COUNT];
    int swell; /* the item's size in hundredths, while it grows or falls; else 0
                */
    Ink tint;  /* of all that */
    Ink track_ink;
    uint8_t track; /* the ways that a line leaves the square by, a bit each */
    Ink sign_ink;  /* which is drawn as its sprite, if it has one */
    Glyph sign;
    Figure sword, figure;
    char label[8]; /* for where there is space, and then in place of the sign */
    Ink badge_ink;
    wchar_t badge; /* one character more: a count, an owner or a warning */
    Ink highlight; /* of everything */
    bool has_cursor;
} Cell;

typedef struct {
    int width, height;
    Cell *cells;
    Cell outside;
} Sheet;

/* A rectangle of a sheet's squares. */
typedef struct {
    Square first, count;
} Window;

Sheet sheet_new(int width, int height);
void sheet_free(Sheet *sheet);
/* Anything done to a square that is off the sheet is lost. */
Cell *sheet_at(Sheet *sheet, Square at);

static inline const Cell *sheet_cell(const Sheet *sheet, Square at)
{
    return square_within(at, sheet->width, sheet->height)
               ? &sheet->cells[at.y * sheet->width + at.x]
               : NULL;
}

void sheet_sign(Sheet *sheet, Square at, Glyph glyph, Ink ink);
void sheet_mark(Sheet *sheet, Square at, const char *unicode, const char *ascii,
                Ink ink);
void sheet_badge(Sheet *sheet, Square at, wchar_t badge, Ink ink);
/* Draws a line from a square toward another, if that is a neighbour. */
void sheet_track(Sheet *sheet, Square at, Square toward, Ink ink);
/* The same from both ends. */
void sheet_join(Sheet *sheet, Square a, Square b, Ink ink);

/* EL_NONE unless the ink is an element's. */
static inline Element ink_element(Ink ink)
{
    return ink >= INK_ELEMENT && ink < INK_SLAB ? (Element)(ink - INK_ELEMENT)
                                                : EL_NONE;
}

static inline Ink element_ink(Element element)
{
    return element ? INK_ELEMENT + element : INK_PLAIN;
}
