/* The [digs] section of a room file. */
#pragma once
#include "files/ini/patch.h"
#include "room/room.h"

/* The room's map must be in place. */
void room_digs_read(const Document *document, Room *room, Diagnostics *faults);
/* Changes the lines whose turns differ between the document's room and a new
 * one. */
void room_digs_write(Patch *patch, const Document *document, const Room *old,
                     const Room *room);
