/* Keeps the squares that each hold.ini gives for a room in step with the room's
 * file, while that is being edited. */
#pragma once

#include "edit/drift.h"
#include "edit/hold_search.h"

typedef struct {
    char *path;
    HomeHold home;
    int layout;    /* that the room had when the hold was read */
    char *written; /* what it has been changed to since, or NULL */
    char *next;    /* what is to be written, or NULL */
} Tie;

/* Empty when zeroed. */
typedef struct {
    Layouts layouts;
    int saved; /* the layout of the room on the disk */
    LIST(Tie) holds;
    /* Of the last save: whether it changed a hold, and what could not follow.
     */
    bool has_written;
    Strings regrets;
} Ties;

/* Whether some hold would differ between two layouts that look alike. */
bool ties_differ(Ties *ties, const char *path, const Room *room, int layout,
                 int other);
/* Works out the new texts, before the room's file is overwritten. */
void ties_prepare(Ties *ties, const char *path, const Room *room, int layout);
/* Writes them all, or else none: false, with errno. */
bool ties_write(Ties *ties);
/* For when the room's file is not the one that it was. */
void ties_forget_holds(Ties *ties);
void ties_free(Ties *ties);
