/* What a change to a room has done to its solution and its demos. */
#pragma once

#include "room/room.h"

/* A new sentence that names those which finished the room of an earlier text,
 * and do not finish this one; or NULL. Either argument may be NULL. */
char *broken_moves_since(const char *text, const Room *room);
