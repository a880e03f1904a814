/* The floors of Delve. A seed and a depth give the same floor on every machine,
 * with a solution that the solver has found. */
#ifndef CLEW_DELVE_FLOOR_H
#define CLEW_DELVE_FLOOR_H

#include "dig/route.h"
#include "room/room.h"

#include <stdatomic.h>

enum { FLOOR_MOST_DEPTH = 9999, FLOOR_FIRST_LAIR_DEPTH = 3 };

typedef struct {
    Room *room;
    Dungeon *site;    /* as the keeper finds it */
    RouteSteps steps; /* of all its routes, one after another */
} Floor;

/* The room is NULL only if `cancel`, which may be NULL, was set. */
Floor floor_generate(uint64_t seed, int depth, const atomic_bool *cancel);
void floor_free(Floor *floor);

#endif
