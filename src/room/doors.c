#include "room/doors.h"

/* What counts as one door is worked out afresh each time: an open and a closed
 * one that lie side by side become one as soon as their states agree. */
static void flip_yellow_door(Turn *turn, Square first)
{
    Board *board = turn->board;
    Element before = board_tile(board, first)->terrain;
    uint16_t waiting[ROOM_MOST_SQUARES];
    int count = 0;

    waiting[count++] = (uint16_t)cell_at(first);
    board_flip(board, turn->state, cell_at(first));
    while (count) {
        int from = waiting[--count];
        for (Direction way = DIR_N; way < DIR_NONE; way += 2) {
            int to = cell_step(from, way);
            if (board->tiles[to].terrain == before) {
                board_flip(board, turn->state, to);
                waiting[count++] = (uint16_t)to;
            }
        }
    }
    TURN_REPORT(turn, .kind = EVENT_DOOR, .who = elements[before].flips_to,
                .to = first);
}

void doors_fire_orb(Turn *turn, Square orb)
{
    TURN_REPORT(turn, .kind = EVENT_FIRED, .who = EL_ORB, .to = orb);
    LIST_EACH (const Wire, wire, turn->board->room->wires) {
        if (!square_equal(wire->orb, orb))
            continue;
        Element door = board_tile(turn->board, wire->door)->terrain;
        if ((door == EL_YELLOW_DOOR && wire->verb != VERB_CLOSE) ||
            (door == EL_OPEN_YELLOW_DOOR && wire->verb != VERB_OPEN))
            flip_yellow_door(turn, wire->door);
    }
}

void doors_swap(Turn *turn, Element closed)
{
    Board *board = turn->board;

    for (int bit = 0; bit < board->bit_count; bit++) {
        int cell = board->cell_of_bit[bit];
        Element door = board->tiles[cell].terrain;
        if (door != closed && door != elements[closed].flips_to)
            continue;
        board_flip(board, turn->state, cell);
        TURN_REPORT(turn, .kind = EVENT_DOOR, .who = elements[door].flips_to,
                    .to = cell_square(cell));
    }
}
