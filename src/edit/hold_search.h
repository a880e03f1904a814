/* Finding the holds whose levels lay out a room's file. */
#pragma once

#include "files/hold/hold.h"
#include "files/ini/document.h"

/* A hold.ini as it was read, with its rooms. It owns all of this. */
typedef struct {
    char *text;
    Document *document;
    Hold *hold;       /* its levels are there even if they have errors */
    LIST(int) places; /* those rooms of its levels that are the file */
    bool is_sound;
} HomeHold;

/* The real path of each hold.ini in the file's folder or above it, nearest
 * first. That is both as the path is given and as it really lies, so a hold
 * that names a room by a link, or by way of .., is found from its own path for
 * it. */
Strings hold_search_above(const char *room_path);
/* False, with nothing to free, unless that hold.ini lays out the room. */
bool home_hold_read(HomeHold *home, const char *path, const char *room_path);
void home_hold_free(HomeHold *home);

/* The nearest hold that lays out a room, and its index there; or NULL. */
Hold *hold_search(const char *room_path, int *room, bool *is_sound);
