/* The audit of one room, for clew check. */
#pragma once

#include "cli/command.h"
#include "files/room/room_file.h"

/* Prints the notes. Returns whether the room could be audited to the end. */
bool audit_room(const char *path, const RoomFile *file,
                const SolveOptions *options);
