/* Making a small room as large as DROD's, without changing how it plays. */
#pragma once

#include "room/state.h"

typedef struct {
    Room *room;    /* with its solution and demos shifted too */
    Square origin; /* of the small room in it */
} Padded;

/* A room in a level stays in the middle, so that its openings still face its
 * neighbours', and has passages on the sides in `joined`, a bit a direction.
 * Any other may lie anywhere. */
Padded room_pad(const Room *room, bool is_in_level, unsigned joined);

/* How a demo goes in the padded room. */
typedef struct {
    Demo demo; /* with its start given, and no move after its end; no moves if
                  it plays differently */
    Status status;
    Direction left_by;
    Square last_at; /* in the small room */
} PaddedDemo;

/* Index -1 is the solution. One that left by an edge walks on down the passage.
 * The caller frees the moves. */
PaddedDemo padded_play_demo(const Room *room, Padded padded, int index);
