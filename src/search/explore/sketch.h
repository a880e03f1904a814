/* A stand-in for a distance map, for picking subgoals by. It knows only what is
 * in the region, and measures as the crow flies, but takes a twentieth of the
 * time. */
#pragma once

#include "search/explore/features.h"

/* For the caller to free. */
DistanceMap *sketch_new(const Room *room);
/* The board shows the state. */
void sketch_draw(DistanceMap *map, const Reader *reader, const Board *board,
                 const State *state);
