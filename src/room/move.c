/* Lists of moves, and their reading and writing as text. */
#include "room/move.h"

#include <ctype.h>
#include <stdio.h>

static const char symbols[MOVE_COUNT + 1] = "896321475qw";

const char moves_advice[] =
    "the moves are 1 to 9, q and w, and (x,y) to place a mimic";

void moves_append(Moves *moves, Moves more)
{
    if (!more.count)
        return;
    if (moves->count + more.count > moves->capacity) {
        moves->capacity = 2 * moves->count + more.count;
        moves->items = xrealloc(moves->items, sizeof(Move) * moves->capacity);
    }
    assert(moves->items);
    memmove(moves->items + moves->count, more.items, sizeof(Move) * more.count);
    moves->count += more.count;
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

int moves_count_turns(Moves moves)
{
    int turns = 0;

    LIST_EACH (const Move, move, moves)
        if (!move_is_placement(*move))
            turns++;
    return turns;
}

Excerpt move_name(Move move)
{
    static const char *const names[] = {"wait", "swing anticlockwise",
                                        "swing clockwise"};
    Excerpt name;

    if (!move_is_placement(move))
        return excerpt(move < MOVE_WAIT ? direction_name((Direction)move)
                                        : names[move - MOVE_WAIT]);
    snprintf(name.chars, sizeof name.chars, "place the mimic at %d,%d",
             move_square(move).x, move_square(move).y);
    return name;
}

void move_write(Text *text, Move move)
{
    if (move_is_placement(move))
        text_printf(text, "(%d,%d)", move_square(move).x, move_square(move).y);
    else
        text_add_char(text, symbols[move]);
}

char *moves_text(Moves moves)
{
    Text text = {0};

    LIST_EACH (const Move, move, moves)
        move_write(&text, *move);
    return text_take(&text);
}

static const char *skip_spaces(const char *at)
{
    while (isspace((unsigned char)*at))
        at++;
    return at;
}

/* Returns where the placement's closing bracket is, or NULL. */
static const char *scan_placement(const char *at, Move *move)
{
    int numbers[2] = {0};

    for (int i = 0; i < 2; i++) {
        if (*at != "(,"[i] || !isdigit((unsigned char)*skip_spaces(at + 1)))
            return NULL;
        for (at = skip_spaces(at + 1); isdigit((unsigned char)*at);
             at = skip_spaces(at + 1))
            if ((numbers[i] = 10 * numbers[i] + *at - '0') >= PLACEMENT_SIDE)
                return NULL;
    }
    *move = move_placing((Square){numbers[0], numbers[1]});
    return *at == ')' ? at : NULL;
}

/* The swings may be typed as capitals. */
static char in_small(char typed)
{
    if (typed == 'Q')
        return 'q';
    if (typed == 'W')
        return 'w';
    return typed;
}

const char *moves_parse(const char *typed, Moves *moves)
{
    for (; *typed; typed++) {
        const char *symbol = strchr(symbols, in_small(*typed));
        Move placement = 0;
        const char *end = symbol ? NULL : scan_placement(typed, &placement);
        if (symbol) {
            LIST_PUSH(*moves, (Move)(symbol - symbols));
        } else if (end) {
            LIST_PUSH(*moves, placement);
            typed = end;
        } else if (!isspace((unsigned char)*typed)) {
            return typed;
        }
    }
    return NULL;
}
