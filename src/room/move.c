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
    const char *found = strchr(symbols, symbol);
    return found ? (Move)(found - symbols) : MOVE_COUNT;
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
        if (isspace((unsigned char)*typed))
            continue;
        *end = (char)tolower((unsigned char)*typed);
        if (move_parse(*end++) == MOVE_COUNT) {
            *bad = typed;
            free(moves);
            return NULL;
        }
    }
    *end = '\0';
    return moves;
}
