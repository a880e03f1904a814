/* The levels and entrances of a hold.ini, as clew-room(5) describes them. */
#pragma once
#include "files/hold/shelf.h"
#include "files/ini/document.h"
#include "level/levels.h"

/* Reads the rooms too, from `folder`, by way of the shelf unless that is NULL.
 * NULL if the file has no level. Levels that have errors, or a room with a
 * fault, can be shown but not played. */
Levels *levels_read(const Document *document, const char *folder, Shelf *shelf,
                    Diagnostics *faults);
/* Adds an error for each room whose file has one. The levels may be NULL. */
void levels_blame_rooms(const Levels *levels, Diagnostics *faults);
/* Whether there are levels and they can be played, given the reader's faults.
 */
bool levels_are_sound(const Levels *levels, const Diagnostics *faults);
