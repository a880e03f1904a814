/* The [demo TITLE] sections of a room file. */
#pragma once

#include "files/ini/patch.h"
#include "room/room.h"

extern const char *const demo_keys[];

/* The room's map must be in place. */
void room_demos_read(const Document *document, Room *room, Diagnostics *faults);
/* Changes the demos that differ between the document's room, which may be NULL,
 * and a new one. */
void room_demos_rewrite(Patch *patch, const Document *document, const Room *old,
                        const Room *room);
/* Adds to a file those that the old room lacks. */
void room_demos_append(Text *file, const Room *old, const Room *room);
