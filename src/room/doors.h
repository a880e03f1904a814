/* Orbs, trapdoors, and the colours of door. */
#pragma once

#include "room/turn_context.h"

void doors_fire_orb(Turn *turn, Square orb);
/* Swaps every door of the colour whose closed form is given. */
void doors_swap(Turn *turn, Element closed);

/* The red doors swap once no trapdoor is left. */
void doors_count_trapdoors(Turn *turn);
/* Drops the trapdoor that somebody has stepped off. */
void doors_drop_trapdoor(Turn *turn, int cell);
