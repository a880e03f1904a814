/* It fills in just what `subgoal_pick` reads. */
#include "search/explore/sketch.h"

#include "search/guided/move_order.h"

enum { OUT_OF_REACH = 2 /* as a gap */ };

DistanceMap *sketch_new(const Room *room)
{
    size_t cells = sizeof(Distance) * pathmap_cells(room);
    DistanceMap *map = xcalloc(1, sizeof *map + cells);

    for (int cell = 0; cell < pathmap_cells(room); cell++)
        map->cells[cell].gap = OUT_OF_REACH;
    return map;
}

void sketch_draw(DistanceMap *map, const Reader *reader, const Board *board,
                 const State *state)
{
    const Region *region = regions_get(reader->regions, board, state);
    Square beethro = state_beethro(state);

    map->exit.doors = region->has_exit ? 0 : 1;
    map->meets_red_door = reader->has_red_door && board->trapdoors;
    map->meets_black_door = reader->has_black_door && board->tar_count;
    map->trapdoor_steps = trapdoors_round(board, state->beethro.cell) ? 1 : 0;
    for (int y = 0; y < board->room->height; y++) {
        for (Square at = {0, y}; at.x < board->room->width; at.x++) {
            Distance distance = {(uint16_t)square_distance(at, beethro),
                                 .gap = OUT_OF_REACH};
            if (bitboard_has(&region->struck, at))
                distance.gap = bitboard_has(&region->reached, at) ? 0 : 1;
            map->cells[cell_at(at)] = distance;
        }
    }
}
