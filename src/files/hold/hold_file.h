/* Opening whatever holds rooms: a folder with its hold.ini, a single file or
 * a DROD hold. */
#pragma once

#include "files/hold/hold.h"
#include "files/hold/shelf.h"
#include "files/ini/document.h"

/* Or another of DROD's files, which opening refuses for what it is. */
bool path_is_drod_hold(const char *path);

bool path_is_hold_ini(const char *path);

/* A dungeon file or a KeeperFX map. */
bool path_is_dungeon(const char *path);

/* NULL if no room is to be had. Faults are about hold_faulty_path(path). */
Hold *hold_open_with(const char *path, Scripts scripts, Diagnostics *faults);
/* The same, heeding scripts. */
Hold *hold_open(const char *path, Diagnostics *faults);

/* All that `check` would say, without a search, of the hold.ini of a hold that
 * has opened. */
void hold_find_warnings(const Hold *hold, Diagnostics *faults);

/* Takes the room, which may be NULL for the one in the file. */
Hold *hold_of_room(const char *path, Room *room);

char *hold_faulty_path(const char *path);

/* For a folder with no hold.ini: the nearest above it that has one, or NULL. */
char *hold_folder_around(const char *folder);

/* Reads a hold.ini whose rooms lie under `folder`. Never returns NULL. Its
 * levels are there even if they have errors. */
Hold *hold_read(const Document *document, const char *folder,
                Diagnostics *faults);

/* The same, with levels whose rooms are lent by a shelf. */
Hold *hold_read_shelved(const Document *document, const char *folder,
                        Shelf *shelf, Diagnostics *faults);

/* A room of one's own to keep, or NULL and the reason. */
Room *hold_load_room(const Hold *hold, int index, Diagnostics *faults);
