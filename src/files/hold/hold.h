/* A set of rooms in playing order: a folder, a single file or a DROD hold. */
#pragma once

#include "base/diagnostic.h"
#include "level/levels.h"
#include "room/room.h"

typedef struct {
    char *name, *about;
} Chapter;

typedef struct {
    char *path; /* of its file; for a DROD room, where an import would put it */
    int chapter;
    /* In place of the file's. For a DROD room, NULL if clew lacks some of its
     * elements. */
    Room *room;
    /* The rest is for the rooms of a DROD hold. */
    char *name;
    Strings lacks;
    Squares entries; /* where Beethro can come in */
    bool start_is_arbitrary;
} HoldRoom;

typedef struct {
    char *path, *name, *author, *about;
    bool from_drod;
    LIST(Chapter) chapters;
    LIST(HoldRoom) rooms;
    Levels *levels;       /* NULL if it has none, or they have errors */
    Diagnostics warnings; /* that reading its hold.ini gave */
    int sharers;          /* how many more than one will free it */
    int unnamed; /* so many at the end are in no hold.ini, and go by path */
} Hold;

void hold_free(Hold *hold);
/* For one more owner, who must free it too. */
Hold *hold_share(Hold *hold);

/* Whether a level has the room of this index. */
bool hold_lays_out(const Hold *hold, int index);

/* Puts those in the order that a person expects, with room2 before room10. */
void hold_sort_naturally(Hold *hold);

/* "serpent, tar" */
char *hold_room_lacks(const HoldRoom *room);
