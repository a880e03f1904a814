/* Works out which square of a file has become which of an edited room, so
 * that symbols, lines and comments can follow what was moved. It is a guess,
 * which bears only on how tidily a room is written. */
#pragma once

#include "files/room/room_file.h"

typedef struct {
    const RoomFile *file;
    const Room *room;
    /* The whole room has been transposed, then flipped, then shifted. */
    bool transposed, flipped_x, flipped_y;
    Square origin;
    const Addition *additions[ROOM_MOST_SQUARES]; /* for each new square */
} RoomMatch;

void room_match(RoomMatch *match, const RoomFile *file, const Room *room);
/* Where a square was, which may be outside the old map. */
Square match_old_square(const RoomMatch *match, Square at);
/* The symbol that it had there, or 0. */
int match_old_symbol(const RoomMatch *match, Square at);
/* What a spec is chiefly about, with all arrows as one. */
Element spec_subject(const SquareSpec *spec);
/* The same for a square. */
Element room_subject(const Room *room, Square at);
