/* Breadth first from the squares that have at most one open side. A closed door
 * is passed at a price, since an orb may open it. */
#include "search/heuristic/traps.h"

#include "base/rng.h"
#include "room/pathmap.h"

enum { BLOCKS_SERPENTS = 1 << MOVER_SERPENT, DOOR_STEPS = 8 };

static bool is_dead_end(const Board *board, int cell)
{
    int sides = 0;

    for (Direction way = DIR_N; way < DIR_NONE; way += 2)
        if (!(board->blocked[cell_step(cell, way)] & BLOCKS_SERPENTS))
            sides++;
    return sides <= 1 && !(board->blocked[cell] & BLOCKS_SERPENTS);
}

static void measure(const Board *board, uint8_t *steps)
{
    uint16_t queue[ROOM_MOST_SQUARES];
    int count = 0;

    memset(steps, FARTHEST_TRAP, pathmap_cells(board->room));
    EACH_SQUARE (at, board->room->width, board->room->height) {
        if (is_dead_end(board, cell_at(at))) {
            steps[cell_at(at)] = 0;
            queue[count++] = (uint16_t)cell_at(at);
        }
    }
    for (int next = 0; next < count; next++) {
        for (Direction way = DIR_N; way < DIR_NONE; way += 2) {
            int from = cell_step(queue[next], way);
            bool is_barred = board->blocked[from] & BLOCKS_SERPENTS;
            int far = steps[queue[next]] + (is_barred ? DOOR_STEPS : 1);
            if (steps[from] == FARTHEST_TRAP && far < FARTHEST_TRAP &&
                (!is_barred || elements[board->tiles[from].terrain].door)) {
                steps[from] = (uint8_t)far;
                queue[count++] = (uint16_t)from;
            }
        }
    }
}

const uint8_t *traps_measure(Traps *traps, const Board *board)
{
    uint64_t terrain = 1;

    for (int word = 0; word * 64 < board->bit_count; word++)
        terrain = rng_mix(terrain ^ board->flipped[word]);
    size_t slot = terrain % COUNT_OF(traps->terrains);
    if (traps->terrains[slot] != terrain)
        measure(board, traps->steps[slot]);
    traps->terrains[slot] = terrain;
    return traps->steps[slot];
}
