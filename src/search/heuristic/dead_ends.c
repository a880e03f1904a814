/* Finds the dead ends by depth-first search from Beethro, with the low links
 * by which Hopcroft and Tarjan find the points that hold a graph together.
 *
 * If nothing below a trapdoor in the search touches a cell found before it,
 * all that hangs on that trapdoor alone. It is a dead end if it holds
 * another trapdoor or a red door. Only the innermost are counted, since one
 * walk can go through those that are nested. */
#include "search/heuristic/dead_ends.h"

#include "room/pathmap.h"

typedef struct {
    uint16_t cell;
    uint16_t low; /* the earliest cell that those below it touch */
    Direction next;
    bool has_business; /* something below has to be visited */
    bool has_dead_end; /* and some of that is in a dead end of its own */
} Visit;

static Visit visit(const Board *board, int cell, int order)
{
    Element terrain = board->tiles[cell].terrain;
    return (Visit){(uint16_t)cell, (uint16_t)order, DIR_N,
                   element_is_trapdoor(terrain) || terrain == EL_RED_DOOR,
                   false};
}

bool dead_ends_strand_trapdoors(const Board *board, int beethro)
{
    uint16_t order[CELL_COUNT];
    Visit stack[ROOM_MOST_SQUARES];
    int depth = 0;
    int count = 1;
    int dead_ends = 0;
    bool ends_at_red_door = true;
    int last_red_door = 0;

    memset(order, 0, sizeof *order * pathmap_cells(board->room));
    order[beethro] = 1;
    stack[0] = visit(board, beethro, 1);
    while (depth || stack[0].next != DIR_NONE) {
        Visit *top = &stack[depth];
        if (top->next != DIR_NONE) {
            int cell = cell_step(top->cell, top->next++);
            if (order[cell]) {
                top->low = (uint16_t)int_min(top->low, order[cell]);
            } else if (board_may_open(board, cell)) {
                order[cell] = (uint16_t)++count;
                stack[++depth] = visit(board, cell, count);
                if (board->tiles[cell].terrain == EL_RED_DOOR)
                    last_red_door = count;
            }
            continue;
        }
        Visit *parent = &stack[--depth];
        bool dead_end = top->has_business && top->low >= order[parent->cell] &&
                        element_is_trapdoor(board->tiles[parent->cell].terrain);
        if (dead_end && !top->has_dead_end) {
            dead_ends++;
            ends_at_red_door = last_red_door >= order[top->cell];
        }
        parent->low = (uint16_t)int_min(parent->low, top->low);
        if (top->has_business)
            parent->has_business = true;
        if (top->has_dead_end || dead_end)
            parent->has_dead_end = true;
    }
    return dead_ends > 1 || !ends_at_red_door;
}
