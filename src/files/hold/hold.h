/* A set of rooms in playing order: a folder, a single file or a DROD hold. */
#pragma once

#include "base/diagnostic.h"
#include "level/levels.h"
#include "room/room.h"

/* clew runs no scripts. A DROD character's lasting one, which may change other
 * rooms than its own, stops the whole hold unless it is ignored. */
typedef enum { SCRIPTS_HEEDED, SCRIPTS_IGNORED } Scripts;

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
    bool has_lasting_script;
} HoldRoom;

typedef struct {
    char *path, *name, *author, *about;
    bool from_drod;
    Scripts scripts; /* ignored only if there is a lasting one */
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

bool hold_has_lasting_script(const Hold *hold);
/* Whether it has one that is not ignored. */
bool hold_is_stopped_by_script(const Hold *hold);
/* Where that is and what comes of it, or NULL if there is none. */
char *hold_script_notice(const Hold *hold);

/* "serpent, tar" */
char *hold_room_lacks(const HoldRoom *room);
