/* What has been read of a hold's room files, so that its hold.ini can be read
 * again without going to the disk for them. The first three functions also take
 * NULL for a shelf, and then do go to the disk. */
#pragma once

#include "level/levels.h"

typedef struct Shelf Shelf;

/* Whether it is there, and is no folder. */
bool shelf_has_file(Shelf *shelf, const char *path);
/* As path_absolute. */
char *shelf_real_path(Shelf *shelf, const char *path);
/* As room_load, but a shelf only lends the room, and gives only errors. */
Room *shelf_room(Shelf *shelf, const char *path, Diagnostics *faults);

Shelf *shelf_new(void);
void shelf_free(Shelf *shelf);
/* Takes its rooms out of levels, which may be NULL, so that those can be freed.
 */
void shelf_take_back(Levels *levels);
/* Whether any file has changed since it was read. */
bool shelf_is_stale(const Shelf *shelf);
/* The same at a fixed cost, for asking again and again: it looks at the next
 * few files, and at a few more that were faulty or not there. */
bool shelf_glance(Shelf *shelf);
/* Forgets those that have. No room may be out on loan. */
void shelf_refresh(Shelf *shelf);
