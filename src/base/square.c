/* Directions and squares as people write them, and straight lines. */
#include "base/square.h"
#include "base/text.h"

#include <ctype.h>
#include <strings.h>

enum { LARGEST_COORDINATE = 999999 };

static const struct {
    const char *word, *name, *joined;
} directions[] = {
    {"n", "north", "north"},     {"ne", "north-east", "northeast"},
    {"e", "east", "east"},       {"se", "south-east", "southeast"},
    {"s", "south", "south"},     {"sw", "south-west", "southwest"},
    {"w", "west", "west"},       {"nw", "north-west", "northwest"},
    {"-", "nowhere", "nowhere"},
};

const char *direction_word(Direction direction)
{
    return directions[direction].word;
}

const char *direction_name(Direction direction)
{
    return directions[direction].name;
}

Direction direction_parse(const char *word)
{
    for (Direction way = DIR_N; way < DIR_NONE; way++)
        if (!strcasecmp(word, directions[way].word) ||
            word_equal(word, directions[way].name) ||
            !strcasecmp(word, directions[way].joined))
            return way;
    return DIR_NONE;
}

static const char *scan_coordinate(const char *at, int *coordinate)
{
    if (!isdigit((unsigned char)*at))
        return NULL;
    for (*coordinate = 0; isdigit((unsigned char)*at); at++)
        *coordinate =
            int_min(*coordinate * 10 + (*at - '0'), LARGEST_COORDINATE);
    return at;
}

const char *square_scan(const char *string, Square *square)
{
    const char *at = scan_coordinate(string, &square->x);

    if (!at)
        return NULL;
    at += strspn(at, " \t");
    if (*at++ != ',')
        return NULL;
    return scan_coordinate(at + strspn(at, " \t"), &square->y);
}

bool square_parse(const char *string, Square *square)
{
    const char *end = square_scan(string, square);
    return end && !*end;
}

Square square_between(Square from, Square to, int moves)
{
    int dx = to.x - from.x;
    int dy = to.y - from.y;
    int length = int_max(1, square_distance(from, to));
    return (Square){
        from.x + int_sign(dx) * ((2 * moves * abs(dx) + length) / (2 * length)),
        from.y +
            int_sign(dy) * ((2 * moves * abs(dy) + length) / (2 * length))};
}

int square_compare(const void *left, const void *right)
{
    const Square *a = left;
    const Square *b = right;

    return a->y == b->y ? a->x - b->x : a->y - b->y;
}
