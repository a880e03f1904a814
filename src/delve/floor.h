/* A floor of Delve, with the digging that made it. */
#pragma once

#include "dig/route.h"
#include "room/room.h"

enum { FLOOR_MOST_DEPTH = 9999, FLOOR_FIRST_LAIR_DEPTH = 3 };

typedef struct {
    Room *room;
    Dungeon *site;    /* as the keeper finds it */
    RouteSteps steps; /* of all its routes, one after another */
} Floor;

void floor_free(Floor *floor);
