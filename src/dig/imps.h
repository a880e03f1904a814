/* The imps' part of a frame. */
#pragma once

#include "dig/world.h"

void imps_act(World *world);
