/* Writes a room as a person would have typed it. */
#pragma once

#include "files/room/room_file.h"

char *room_write(const Room *room);
/* The file's text, with only those lines changed that must be for it to
 * describe this room. The file must be without errors. */
char *room_rewrite(const RoomFile *file, const Room *room);
