/* Making a small room as large as DROD's, without changing how it plays. */
#pragma once

#include "room/state.h"

typedef struct {
    Room *room;    /* with its solution, demos and needs shifted too */
    Square origin; /* of the small room in it */
} Padded;

/* The origin at which the middle of both rooms is the same square. */
Square padding_middle(const Room *room);
/* How many squares lie beyond one edge of a room that has this origin. */
int padding_depth(const Room *room, Square origin, Direction edge);

static inline Square padding_shift(Square at, Square origin)
{
    return (Square){at.x + origin.x, at.y + origin.y};
}

/* With NOWHERE for the origin, it lies wherever suits its demos. */
Padded room_pad(const Room *room, Square origin);

/* How a demo goes in the padded room. */
typedef struct {
    bool
        agrees; /* with how it goes in the small room, as far as its moves go */
    Demo demo;  /* with its start given. Its moves stop at its end, or before a
                   step over an edge. */
    /* The rest is how it ends in the small room. */
    Status status;
    Direction edge; /* that it leaves over, or DIR_NONE */
    Square last_at;
    Move last_move;
} PaddedDemo;

/* Index -1 is the solution. The caller frees the moves. */
PaddedDemo padded_play_demo(const Room *room, Padded padded, int index);
