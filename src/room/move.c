#include "room/move.h"

#include <ctype.h>

static const char symbols[MOVE_COUNT + 1] = "896321475qw";

void moves_append(Moves *moves, Moves more)
{
    LIST_EACH (const Move, move, more)
        LIST_PUSH(*moves, *move);
}

Moves moves_clone(Moves moves)
{
    Moves copy = {0};

    moves_append(&copy, moves);
    return copy;
}

void moves_replace(Moves *moves, Moves replacement)
{
    free(moves->items);
    *moves = replacement;
}

bool moves_equal(Moves a, Moves b)
{
    return a.count == b.count &&
           (!a.count || !memcmp(a.items, b.items, sizeof(Move) * a.count));
}

const char *move_name(Move move)
{
    if (move < MOVE_WAIT)
        return direction_name((Direction)move);
    if (move == MOVE_WAIT)
        return "wait";
    return move == MOVE_CLOCKWISE ? "swing clockwise" : "swing anticlockwise";
}

void move_write(Text *text, Move move)
{
    text_add_char(text, symbols[move]);
}

char *moves_text(Moves moves)
{
    Text text = {0};

    LIST_EACH (const Move, move, moves)
        move_write(&text, *move);
    return text_take(&text);
}

const char *moves_parse(const char *typed, Moves *moves)
{
    for (; *typed; typed++) {
        const char *symbol = strchr(symbols, *typed == 'Q'   ? 'q'
                                             : *typed == 'W' ? 'w'
                                                             : *typed);
        if (symbol)
            LIST_PUSH(*moves, (Move)(symbol - symbols));
        else if (!isspace((unsigned char)*typed))
            return typed;
    }
    return NULL;
}
