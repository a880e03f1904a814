/* A room file's [guess], which says that import had to guess the start. */
#pragma once

#include "files/ini/document.h"
#include "room/room.h"

extern const char *const guess_keys[];

void room_guess_read(const Document *document, Room *room, Diagnostics *faults);
/* Adds the section to the end of a file, if the room has a guess. */
void room_guess_append(Text *file, const Room *room);
