/* The last step of drawing a floor: Beethro, the waves and the lurkers. */
#pragma once
#include "raid/site.h"

bool populate(Site *site);
