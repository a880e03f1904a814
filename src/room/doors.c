/* What opens and closes doors. An orb works the yellow doors that it is
 * wired to, one at a time; all the doors of any other colour swap at once. */
#include "room/doors.h"

/* What counts as one door is worked out afresh each time: an open and a closed
 * one that lie side by side become one as soon as their states agree. Lists the
 * door's cells, and returns how many they are. */
static int flip_yellow_door(Turn *turn, int first, uint16_t *cells,
                            bool *touches)
{
    Board *board = turn->board;
    Element before = board->tiles[first].terrain;
    Bitboard found = {{0}};
    int count = 0;

    cells[count++] = (uint16_t)first;
    bitboard_put(&found, cell_square(first), true);
    for (int next = 0; next < count; next++) {
        for (Direction way = DIR_N; way < DIR_NONE; way += 2) {
            int to = cell_step(cells[next], way);
            Element there = board->tiles[to].terrain;
            if (there == elements[before].flips_to)
                *touches = true;
            if (there == before && !bitboard_has(&found, cell_square(to))) {
                bitboard_put(&found, cell_square(to), true);
                cells[count++] = (uint16_t)to;
            }
        }
    }
    for (int i = 0; i < count; i++) {
        board_flip(board, turn->state, CHANGE_TERRAIN, cells[i]);
        TURN_REPORT(turn, .kind = EVENT_DOOR, .who = elements[before].flips_to,
                    .to = cell_square(cells[i]));
    }
    return count;
}

/* A door that touches no other cannot grow. So once it has been flipped, later
 * actions on it need only be counted, however many and however large. */
void doors_fire_orb(Turn *turn, Square orb)
{
    const Board *board = turn->board;
    uint16_t cells[ROOM_MOST_SQUARES];
    uint16_t first_of[CELL_COUNT] = {0}; /* the cell that such a door goes by */
    bool owed[CELL_COUNT] = {false};
    bool touches = false;
    int owing = 0;

    TURN_REPORT(turn, .kind = EVENT_FIRED, .who = EL_ORB, .to = orb);
    LIST_EACH (const Wire, wire, board->room->wires) {
        if (!square_equal(wire->orb, orb))
            continue;
        int cell = cell_at(wire->door);
        int first = first_of[cell];
        Element door = board->tiles[cell].terrain;
        if (owed[first])
            door = elements[door].flips_to;
        if (!element_is_yellow_door(door) ||
            wire->verb == (door == EL_YELLOW_DOOR ? VERB_CLOSE : VERB_OPEN))
            continue;
        TURN_REPORT(turn, .kind = EVENT_SPARKED, .who = EL_ORB, .from = orb,
                    .to = wire->door);
        if (first) {
            owed[first] = !owed[first];
            owing += owed[first] ? 1 : -1;
            continue;
        }
        touches = false;
        int count = flip_yellow_door(turn, cell, cells, &touches);
        for (int i = 0; i < count && !touches; i++)
            first_of[cells[i]] = (uint16_t)cell;
    }
    for (int cell = 0; owing; cell++) {
        if (owed[cell]) {
            flip_yellow_door(turn, cell, cells, &touches);
            owing--;
        }
    }
}

void doors_swap(Turn *turn, Element closed)
{
    Board *board = turn->board;

    for (int bit = 0; bit < board->terrain_bits; bit++) {
        int cell = board->cell_of_bit[bit];
        Element door = board->tiles[cell].terrain;
        if (door != closed && door != elements[closed].flips_to)
            continue;
        board_flip(board, turn->state, CHANGE_TERRAIN, cell);
        TURN_REPORT(turn, .kind = EVENT_DOOR, .who = elements[door].flips_to,
                    .to = cell_square(cell));
    }
}

void doors_count_trapdoors(Turn *turn)
{
    if (!turn->board->trapdoors && !turn->workspace->setup.red_doors_stuck)
        doors_swap(turn, EL_RED_DOOR);
}

void doors_drop_trapdoor(Turn *turn, int cell)
{
    const Tile *tile = &turn->board->tiles[cell];

    TURN_REPORT(turn, .kind = EVENT_DROPPED, .who = tile->terrain,
                .to = cell_square(cell));
    if (element_is_potion(tile->item))
        board_flip(turn->board, turn->state, CHANGE_POTION, cell);
    board_flip(turn->board, turn->state, CHANGE_TERRAIN, cell);
    doors_count_trapdoors(turn);
}
