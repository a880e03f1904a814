/* Squares of a grid and the eight directions. x grows east and y south. */
#pragma once

#include "base/alloc.h"

#include <stdbool.h>

/* For the enums in structs that are stored in bulk. */
#define ONE_BYTE __attribute__((packed))
/* For the few functions whose calls would cost more than their bodies. */
#define HOT_INLINE static inline __attribute__((always_inline))

typedef struct {
    int x, y;
} Square;

typedef LIST(Square) Squares;

#define NOWHERE ((Square){-1, -1})

/* Clockwise, so that turning is arithmetic and the odd ones are diagonal. */
typedef enum {
    DIR_N,
    DIR_NE,
    DIR_E,
    DIR_SE,
    DIR_S,
    DIR_SW,
    DIR_W,
    DIR_NW,
    DIR_NONE
} ONE_BYTE Direction;

/* Visits a grid in reading order. */
#define EACH_SQUARE(at, width, height)                       \
    for (Square at = {0, 0}; at.y < (height) && (width) > 0; \
         at = square_next(at, width))

static inline int direction_dx(Direction direction)
{
    static const int dx[] = {0, 1, 1, 1, 0, -1, -1, -1, 0};
    return dx[direction];
}

static inline int direction_dy(Direction direction)
{
    static const int dy[] = {-1, -1, 0, 1, 1, 1, 0, -1, 0};
    return dy[direction];
}

/* The direction with the signs of dx and dy. */
static inline Direction direction_of(int dx, int dy)
{
    static const Direction by_sign[3][3] = {{DIR_NW, DIR_N, DIR_NE},
                                            {DIR_W, DIR_NONE, DIR_E},
                                            {DIR_SW, DIR_S, DIR_SE}};
    /* Without a branch, since every monster asks this on every turn. */
    return by_sign[(dy >= 0) + (dy > 0)][(dx >= 0) + (dx > 0)];
}

/* Turns clockwise by eighths of a circle. */
static inline Direction direction_turn(Direction direction, int eighths)
{
    return (Direction)((direction + eighths) & 7);
}

static inline Direction direction_opposite(Direction direction)
{
    return direction_turn(direction, 4);
}

static inline bool direction_is_diagonal(Direction direction)
{
    return direction & 1;
}

static inline bool square_equal(Square a, Square b)
{
    return a.x == b.x && a.y == b.y;
}

static inline bool squares_include(Squares squares, Square wanted)
{
    LIST_EACH (const Square, at, squares)
        if (square_equal(*at, wanted))
            return true;
    return false;
}

static inline bool square_within(Square at, int width, int height)
{
    return at.x >= 0 && at.y >= 0 && at.x < width && at.y < height;
}

static inline Square square_next(Square at, int width)
{
    return at.x + 1 < width ? (Square){at.x + 1, at.y} : (Square){0, at.y + 1};
}

static inline Square square_step(Square from, Direction direction)
{
    return (Square){from.x + direction_dx(direction),
                    from.y + direction_dy(direction)};
}

/* For going over the four squares beside one, and then that one itself. */
enum { SIDES_AND_SELF = 5 };

/* What is kept for each side goes by half its Direction. */
enum { SIDES = 4 };

static inline Square square_side_or_self(Square at, int side)
{
    return square_step(at, (Direction)(2 * side));
}

static inline Direction square_toward(Square from, Square to)
{
    return direction_of(to.x - from.x, to.y - from.y);
}

/* In king's moves. */
static inline int square_distance(Square a, Square b)
{
    return int_max(abs(a.x - b.x), abs(a.y - b.y));
}

/* The square of the straight-line distance. */
static inline int square_distance2(Square a, Square b)
{
    return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

/* In steps north, east, south or west. */
static inline int square_straight_steps(Square a, Square b)
{
    return abs(a.x - b.x) + abs(a.y - b.y);
}

/* The square so many king's moves along the straight line to another. */
Square square_between(Square from, Square to, int moves);

/* "ne" and "north-east". */
const char *direction_word(Direction direction);
const char *direction_name(Direction direction);
/* Takes either of those, in any case, with a hyphen, a space or neither. */
Direction direction_parse(const char *word);

/* Reads "x,y" or "x, y", and returns where it ends, or NULL. */
const char *square_scan(const char *string, Square *square);
/* The same, for a string that holds nothing else. */
bool square_parse(const char *string, Square *square);

/* Reading order, for qsort. */
int square_compare(const void *left, const void *right);
