/* The [map] and the keys of the [legend], which rooms and dungeons share. */
#pragma once

#include "files/ini/value.h"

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
} MapRows;

/* `known` says which symbols have a meaning. False if there is no picture. */
bool map_rows_read(const Document *document, const bool known[SYMBOL_COUNT],
                   int most_side, MapRows *map, Diagnostics *faults);
void map_rows_free(MapRows *map);
Position map_rows_position(const MapRows *map, Square at);

static inline int map_rows_symbol(const MapRows *map, Square at)
{
    return (unsigned char)map->symbols[at.y * map->width + at.x];
}

/* Finds the line that defines each symbol, or NULL. */
void legend_find_lines(const Document *document,
                       const Line *lines[SYMBOL_COUNT], Diagnostics *faults);
