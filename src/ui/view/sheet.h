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
    uint8_t track;  /* the ways that a line leaves the square by, a bit each */
    Ink sign_ink;   /* which is drawn as its sprite, if it has one */
    Ink sign_owner; /* whose colour a picture gives it, if not its own */
    Glyph sign;
    Figure sword, figure;
    /* A letter or a digit that is written on the square and hides nothing, and
     * a second character for where there is room. */
    wchar_t reading[2];
    Ink reading_ink;
    char label[8]; /* a longer reading, for where there is space */
    Ink badge_ink;
    wchar_t badge; /* one character more: a count, an owner or a warning */
    Ink highlight; /* of everything */
    bool has_cursor;
} Cell;

/* A way through neighbouring squares. Characters show it by the cells' tracks
 * and signs, and a picture as one smooth line. */
typedef struct {
    Squares squares;
    Ink ink;
    int lane; /* 0 is the middle of the squares, and the rest lie beside it */
} Way;

/* A few characters beside a square, for which only a picture has room. */
typedef struct {
    Square at;
    Ink ink;
    char text[12];
} Note;

typedef struct {
    int width, height;
    Cell *cells;
    LIST(Way) ways;
    int lane; /* of the ways that are added from now on */
    LIST(Note) notes;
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
/* Tints a square and letters it, as one of a zone: the squares that have some
 * effect in common. */
void sheet_zone(Sheet *sheet, Square at, wchar_t letter, Ink ink);
/* The same letter on a disc, where that effect is. */
void sheet_zone_goal(Sheet *sheet, Square at, wchar_t letter, Ink ink);
/* Draws a line from a square toward another, if that is a neighbour. */
void sheet_track(Sheet *sheet, Square at, Square toward, Ink ink);
/* Adds a step to the ways, and to no cell. */
void sheet_add_step(Sheet *sheet, Square from, Square to, Ink ink);
/* Both of those, and the line from the other end too. */
void sheet_join(Sheet *sheet, Square a, Square b, Ink ink);
void sheet_note(Sheet *sheet, Square at, Ink ink, int number);

/* EL_NONE unless the ink is an element's. */
static inline Element ink_element(Ink ink)
{
    return ink >= INK_ELEMENT && ink < INK_SLAB ? (Element)(ink - INK_ELEMENT)
                                                : EL_NONE;
}

/* The lane of one of so many ways that are to be told apart. */
static inline int sheet_lane(int index, int count)
{
    return 2 * index - (count - 1);
}

static inline Ink zone_ink(int zone)
{
    return INK_ZONE + zone % ZONE_INKS;
}

static inline bool cell_is_zone_goal(const Cell *cell)
{
    return cell->sign_ink >= INK_ZONE && cell->sign_ink < INK_OWNER;
}

static inline Ink element_ink(Element element)
{
    return element ? INK_ELEMENT + element : INK_PLAIN;
}
