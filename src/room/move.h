/* What Beethro can do, and lists of such moves. As text a move is one
 * character, as on a number pad, or "(x,y)" to place a mimic. Only this module
 * reads or writes that. */
#pragma once

#include "base/square.h"
#include "base/text.h"

enum { MOST_MOVES = 1000000 };

typedef uint16_t Move;

/* The first eight are the steps, in the order of Direction. Placements come
 * after MOVE_COUNT. */
enum {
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
};

/* Wider than any room, so that a placement outside one can be told as typed. */
enum { PLACEMENT_SIDE = 255 };

/* The way that a sword points after a move. */
static inline Direction move_turns(Move move, Direction facing)
{
    return direction_turn(facing, (move == MOVE_CLOCKWISE) -
                                      (move == MOVE_ANTICLOCKWISE));
}

static inline Move move_placing(Square at)
{
    assert(square_within(at, PLACEMENT_SIDE, PLACEMENT_SIDE));
    return (Move)(MOVE_COUNT + at.y * PLACEMENT_SIDE + at.x);
}

static inline bool move_is_placement(Move move)
{
    return move >= MOVE_COUNT;
}

static inline Square move_square(Move move)
{
    return (Square){(move - MOVE_COUNT) % PLACEMENT_SIDE,
                    (move - MOVE_COUNT) / PLACEMENT_SIDE};
}

/* A function that is passed one by value only borrows it. */
typedef LIST(Move) Moves;

#define NO_MOVES ((Moves){0})

/* The first so many, and those after them. Both are borrowed. */
static inline Moves moves_before(Moves moves, int index)
{
    return (Moves){moves.items, index, 0};
}

static inline Moves moves_from(Moves moves, int index)
{
    return (Moves){index ? moves.items + index : moves.items,
                   moves.count - index, 0};
}

void moves_append(Moves *moves, Moves more);
Moves moves_clone(Moves moves);
/* Frees the old list and takes the new one. */
void moves_replace(Moves *moves, Moves replacement);
bool moves_equal(Moves a, Moves b);
/* How many of them are not placements. */
int moves_count_turns(Moves moves);

Excerpt move_name(Move move);
void move_write(Text *text, Move move);
char *moves_text(Moves moves);
/* Reads moves as typed, in any case and with any white space. Returns NULL, or
 * where the first thing that is no move starts. */
const char *moves_parse(const char *typed, Moves *moves);
/* What to tell someone who has typed something else. */
extern const char moves_advice[];
