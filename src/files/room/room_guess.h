/* A room file's [guess], which says that import had to guess the start. */
#pragma once

#include "files/ini/patch.h"
#include "room/room.h"

extern const char *const guess_keys[];

void room_guess_read(const Document *document, Room *room, Diagnostics *faults);
/* Changes only what differs from the old room's. */
void room_guess_write(Patch *patch, const Room *old, const Room *room);
