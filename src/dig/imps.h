/* The imps' part of a frame. */
#ifndef CLEW_DIG_IMPS_H
#define CLEW_DIG_IMPS_H

#include "dig/world.h"

void imps_act(World *world);

#endif
