/* The second step of drawing a floor: the sealed rooms, their tunnels, and the
 * rock that bends those. */
#pragma once
#include "raid/site.h"

bool chambers_draw(Site *site);
