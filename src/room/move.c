#include "room/move.h"

#include "base/alloc.h"

#include <ctype.h>

static const char symbols[MOVE_COUNT + 1] = "896321475qw";

char move_symbol(Move move)
{
    return symbols[move];
}

Move move_parse(char symbol)
{
    static const Move digits[] = {MOVE_SW, MOVE_S,  MOVE_SE, MOVE_W, MOVE_WAIT,
                                  MOVE_E,  MOVE_NW, MOVE_N,  MOVE_NE};

    if (symbol >= '1' && symbol <= '9')
        return digits[symbol - '1'];
    return symbol == 'q'   ? MOVE_ANTICLOCKWISE
           : symbol == 'w' ? MOVE_CLOCKWISE
                           : MOVE_COUNT;
}

const char *move_name(Move move)
{
    if (move < MOVE_WAIT)
        return direction_name((Direction)move);
    if (move == MOVE_WAIT)
        return "wait";
    return move == MOVE_CLOCKWISE ? "swing clockwise" : "swing anticlockwise";
}

char *moves_tidy(const char *typed, const char **bad)
{
    char *moves = xmalloc(strlen(typed) + 1);
    char *end = moves;

    for (; *typed; typed++) {
        *end = (char)(*typed == 'Q' ? 'q' : *typed == 'W' ? 'w' : *typed);
        if (move_parse(*end) != MOVE_COUNT) {
            end++;
        } else if (!isspace((unsigned char)*typed)) {
            *bad = typed;
            free(moves);
            return NULL;
        }
    }
    *end = '\0';
    return moves;
}
