/* The ways in may come from a file whose room has been redrawn since, so those
 * that no longer fit are passed over. */
#include "room/guess.h"

bool start_is_guessed(const Room *room, const Setup *setup)
{
    return room->guess.is_made && square_equal(room->start, room->guess.at) &&
           square_equal(setup->start, room->guess.at);
}

bool start_is_vacant(const Room *room, Square at)
{
    return room_contains(room, at) && room_creature_at(room, at) < 0 &&
           !element_is_bulky(room_tile(room, at)->item) &&
           room_tile(room, at)->item != EL_TAR &&
           room_tile(room, at)->terrain != EL_STAIRS;
}

Start start_facing_inward(const Room *room, Square at)
{
    if (at.y == 0 || at.y == room->height - 1)
        return (Start){at, at.y ? DIR_N : DIR_S};
    return (Start){at, at.x == room->width - 1 ? DIR_W : DIR_E};
}

static bool is_way_in(const Room *room, Square at)
{
    if (!start_is_vacant(room, at) || !room_on_edge(room, at))
        return false;
    Element terrain = room_tile(room, at)->terrain;
    return terrain != EL_WALL && terrain != EL_PIT && terrain != EL_WATER;
}

Starts guess_other_doorways(const Room *room)
{
    const Squares *ways = &room->guess.ways_in;
    Starts starts = {0};

    for (int first = 0, end = 0; first < ways->count; first = end) {
        bool has_guess = false;
        do {
            if (square_equal(ways->items[end], room->guess.at))
                has_guess = true;
            end++;
        } while (end < ways->count &&
                 square_distance(ways->items[end - 1], ways->items[end]) == 1);
        Square middle = ways->items[(first + end) / 2];
        if (!has_guess && is_way_in(room, middle))
            LIST_PUSH(starts, start_facing_inward(room, middle));
    }
    return starts;
}

Starts guess_all_others(const Room *room)
{
    Starts starts = {0};

    for (int turns = 0; turns < DIR_NONE; turns++) {
        LIST_EACH (const Square, at, room->guess.ways_in) {
            Start start = start_facing_inward(room, *at);
            start.facing = (Direction)((start.facing + turns) % DIR_NONE);
            bool is_guess =
                square_equal(*at, room->start) && start.facing == room->facing;
            if (!is_guess && is_way_in(room, *at))
                LIST_PUSH(starts, start);
        }
    }
    return starts;
}
