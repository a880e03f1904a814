/* The first step of drawing a floor: the hall, and what lies in and by it. */
#pragma once
#include "raid/site.h"

bool hall_draw(Site *site, HallShape shape);
/* Once Beethro has his square. */
void hall_freeze(Site *site);
