/* A set of rooms in playing order: a folder, a single file or a DROD hold. */
#ifndef CLEW_FILES_HOLD_H
#define CLEW_FILES_HOLD_H

#include "base/diagnostic.h"
#include "files/ini/document.h"
#include "room/room.h"

typedef struct {
    char *name, *about;
} Chapter;

typedef struct {
    char *path; /* of its file; for a DROD room, where an import would put it */
    int chapter;
    /* The rest is for the rooms of a DROD hold. */
    char *name;
    Room *room; /* NULL if clew lacks some of its elements */
    Strings lacks;
    Squares entries; /* where Beethro can come in */
    bool start_is_arbitrary;
} HoldRoom;

typedef struct {
    char *path, *name, *author, *about;
    bool from_drod;
    LIST(Chapter) chapters;
    LIST(HoldRoom) rooms;
} Hold;

bool path_is_drod_hold(const char *path);
bool path_is_hold_ini(const char *path);
/* A dungeon file or a KeeperFX map. */
bool path_is_dungeon(const char *path);

/* NULL if no room is to be had. Faults are about hold_faulty_path(path). */
Hold *hold_open(const char *path, Diagnostics *diagnostics);
char *hold_faulty_path(const char *path);
/* Reads a hold.ini whose rooms lie under `folder`. Never returns NULL. */
Hold *hold_read(const Document *document, const char *folder,
                Diagnostics *diagnostics);
void hold_free(Hold *hold);

/* A room of one's own to keep, or NULL and the reason. */
Room *hold_load_room(const Hold *hold, int index, Diagnostics *diagnostics);
/* "serpent, tar" */
char *hold_room_lacks(const HoldRoom *room);

#endif
