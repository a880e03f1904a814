/* From an orb's actions as they are typed to a room's wires. */
#pragma once

#include "files/room/square_spec.h"

/* Adds an orb's wires to a room. `doors` is from room_number_doors and
 * `symbols` is the map as drawn. False if an aim has no place in the room. */
bool room_wire_orb(Room *room, const int *doors, const char *symbols,
                   Square orb, const SquareSpec *spec, Diagnostics *faults);
