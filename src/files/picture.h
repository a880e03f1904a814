/* The [map] and the keys of the [legend], which rooms and dungeons share. */
#ifndef CLEW_FILES_PICTURE_H
#define CLEW_FILES_PICTURE_H

#include "files/value.h"

enum { SYMBOL_COUNT = 128 };

typedef struct {
    const Line *line;
    Span span;
} Row;

typedef struct {
    int width, height;
    Row *rows;
    char *symbols; /* in reading order; 0 where a row is faulty */
    bool faulty;
} Picture;

/* `known` says which symbols have a meaning. False if there is no picture. */
bool picture_read(const Document *document, const bool known[SYMBOL_COUNT],
                  int most_side, Picture *picture, Faults *faults);
void picture_free(Picture *picture);
Position picture_position(const Picture *picture, Square at);

static inline int picture_symbol(const Picture *picture, Square at)
{
    return (unsigned char)picture->symbols[at.y * picture->width + at.x];
}

/* Finds the line that defines each symbol, or NULL. */
void legend_find_lines(const Document *document,
                       const Line *lines[SYMBOL_COUNT], Faults *faults);

#endif
