/* Guessed starts, and the squares that are fit for one. */
#include "room/guess.h"

bool start_is_guessed(const Room *room, const Setup *setup)
{
    return room->guess.is_made && square_equal(room->start, room->guess.at) &&
           square_equal(setup->start, room->guess.at);
}

char *guess_caveat(const Room *room, const Setup *setup)
{
    if (!start_is_guessed(room, setup))
        return NULL;
    return xformat("the start at %d,%d is only a guess, as DROD stores none",
                   setup->start.x, setup->start.y);
}

bool start_is_vacant(const Room *room, Square at)
{
    return room_contains(room, at) && room_creature_at(room, at) < 0 &&
           !element_is_bulky(room_tile(room, at)->item) &&
           room_tile(room, at)->item != EL_TAR &&
           room_tile(room, at)->terrain != EL_STAIRS;
}

Direction facing_inward(const Room *room, Square at)
{
    if (at.y == 0 || at.y == room->height - 1)
        return at.y ? DIR_N : DIR_S;
    return at.x == room->width - 1 ? DIR_W : DIR_E;
}

void guess_move(Room *room, const Setup *setup)
{
    room->start = room->guess.at = setup->start;
    room->facing = setup->facing;
}
