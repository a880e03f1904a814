/* The words that say what is on a square: a value in [legend] or [squares]. */
#pragma once

#include "files/ini/map_rows.h"
#include "room/room.h"

/* An orb's action as typed. Its place is a symbol or, if that is 0, a
 * square. */
typedef struct {
    Verb verb;
    int symbol;
    Square square;
    Position position;
} Aim;

typedef struct {
    Element layers[LAYER_COUNT];
    Direction facing; /* DIR_NONE unless given */
    LIST(Aim) aims;
    char *body;       /* a serpent's steps, in lower case, or NULL */
    char *text;       /* of a scroll */
    const Line *line; /* NULL for a built-in symbol */
} SquareSpec;

SquareSpec spec_of_element(Element element);
/* `under` is what the map put on the square, for a line of [squares]. */
SquareSpec spec_read(const Line *line, const SquareSpec *under,
                     Diagnostics *faults);
/* A scroll's text may hold what would otherwise start a comment. */
ValueStyle spec_style(const Line *line);
Tile spec_tile(const SquareSpec *spec);
void spec_free(SquareSpec *spec);
