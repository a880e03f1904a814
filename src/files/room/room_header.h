/* The [room] section of a room file. */
#pragma once

#include "files/ini/document.h"
#include "room/room.h"

extern const char *const room_keys[];

/* The room's map must be in place. */
void room_header_read(const Document *document, Room *room, bool map_is_sound,
                      Diagnostics *faults);
/* What to type for one of the keys, or NULL where the default will do. */
char *room_header_value(const Room *room, const char *key);
bool room_key_is_text(const char *key);

/* Reads a line's moves. `what` names them in a message. */
void moves_read(const Line *line, const char *what, Moves *moves,
                Diagnostics *faults);
