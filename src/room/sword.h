/* The strike of a sword, Beethro's or a mimic's. */
#pragma once

#include "room/turn_context.h"

/* Does to a cell all that a sword does, but for killing Beethro. */
void sword_hit(Turn *turn, int cell);
void sword_crumble(Turn *turn, int cell);

HOT_INLINE void sword_strike(Turn *turn, const Creature *bearer)
{
    int cell = cell_step(bearer->cell, bearer->facing);
    const Tile *tile = &turn->board->tiles[cell];

    if (turn->board->blocked[cell] & BLOCKED_BY_CREATURE || tile->item ||
        tile->terrain == EL_CRUMBLY_WALL)
        sword_hit(turn, cell);
}
