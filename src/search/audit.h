/* What a designer might have put in a room to no purpose. */
#pragma once
#include "room/room.h"

/* Everything that `needs` could name and the room has. Of a pool, a wall or a
 * field of trapdoors it lists only the squares that these moves bring a
 * creature to. The caller frees the list. */
Needs audit_list(const Room *room, Moves solution);
