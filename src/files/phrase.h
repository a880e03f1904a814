/* The words that say what is on a square: a value in [legend] or [squares]. */
#ifndef CLEW_FILES_PHRASE_H
#define CLEW_FILES_PHRASE_H

#include "files/picture.h"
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
    char *text;       /* of a scroll */
    const Line *line; /* NULL for a built-in symbol */
} Phrase;

Phrase phrase_of_element(Element element);
/* `under` is what the map put on the square, for a line of [squares]. */
Phrase phrase_read(const Line *line, const Phrase *under, Faults *faults);
/* A scroll's text may hold what would otherwise start a comment. */
ValueStyle phrase_style(const Line *line);
Tile phrase_tile(const Phrase *phrase);
void phrase_free(Phrase *phrase);

#endif
