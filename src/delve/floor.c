/* Frees a floor of Delve. generate.c makes them. */
#include "delve/floor.h"

void floor_free(Floor *floor)
{
    room_free(floor->room);
    dungeon_free(floor->site);
    free(floor->steps.items);
    *floor = (Floor){0};
}
