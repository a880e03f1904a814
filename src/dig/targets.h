/* Where a keeper that is left to itself wants to dig. */
#pragma once

#include "dig/world.h"

/* Both return NOWHERE if there is none. */
Square targets_find(const World *world, int keeper, TaskKind kind);
Square targets_nearest_room(const Map *map, int keeper, Square target);
/* Leaves an ended task's target alone: for a while, or if it went well, for
 * good. */
void targets_rest(World *world, const Task *task);
