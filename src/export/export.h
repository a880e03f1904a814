/* Rooms and levels, as a hold for DROD. */
#pragma once

#include "files/hold/hold.h"

typedef struct {
    Text bytes; /* empty if no room can go out */
    int rooms, demos;
    Strings left_out, warnings; /* a line for each room, with the reason */
} Export;

/* Puts the hold's rooms in playing order first. `now` is in seconds since 1970.
 */
Export export_hold(Hold *hold, long long now);
/* Returns a new string that says what was written, or NULL with the cause in
 * errno. */
char *export_write(const Export *export, const char *path);
void export_free(Export *export);
