/* Orbs, and the colours of door. */
#pragma once

#include "room/turn_context.h"

void doors_fire_orb(Turn *turn, Square orb);
/* Swaps every door of the colour whose closed form is given. */
void doors_swap(Turn *turn, Element closed);
