/* The eleven things that Beethro can do in a turn. A move string has one
 * character a move, as on a number pad. */
#ifndef CLEW_ROOM_MOVE_H
#define CLEW_ROOM_MOVE_H

#include "base/square.h"

enum { MOST_MOVES = 1000000 };

/* The first eight are the steps, in the order of Direction. */
typedef enum {
    MOVE_N,
    MOVE_NE,
    MOVE_E,
    MOVE_SE,
    MOVE_S,
    MOVE_SW,
    MOVE_W,
    MOVE_NW,
    MOVE_WAIT,
    MOVE_ANTICLOCKWISE,
    MOVE_CLOCKWISE,
    MOVE_COUNT
} ONE_BYTE Move;

char move_symbol(Move move);
/* MOVE_COUNT if the character is not a move. */
Move move_parse(char symbol);
const char *move_name(Move move);
/* A move string as typed, in lower case and without white space. On a
 * character that is no move, returns NULL and points at it. */
char *moves_tidy(const char *typed, const char **bad);

#endif
