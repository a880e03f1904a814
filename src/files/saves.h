/* Progress, as versioned text in the user's data folder. Nothing here fails:
 * what goes wrong is left in `trouble`, for the player to be told once. */
#pragma once

#include "files/save_format.h"

typedef struct {
    char *folder; /* NULL if there is nowhere to write */
    Achievements records;
    char *trouble;
    bool warned;
} Saves;

Saves *saves_open(const char *folder);
void saves_close(Saves *saves);

/* The fewest moves in which a room has been finished, or -1. */
int saves_best(const Saves *saves, const char *room);
/* Both merge with what other copies of clew have recorded meanwhile. */
void saves_record_room(Saves *saves, const char *room, int moves);
void saves_record_delve(Saves *saves, DelveScore score);

/* Both leave the save zeroed, and return false, if there is none. */
bool saves_load_room(Saves *saves, RoomSave *save);
bool saves_load_delve(Saves *saves, DelveSave *save);
void saves_store_room(Saves *saves, const RoomSave *save);
/* NULL removes it. */
void saves_store_delve(Saves *saves, const DelveSave *save);
bool saves_delve_is_newer(const Saves *saves);
