/* A hold.ini on the editor's table. Each change is saved as it is made, so
 * there is never unsaved work, and undo saves the text that was there before.
 */
#pragma once
#include "edit/history.h"
#include "files/hold/hold.h"
#include "files/ini/document.h"

typedef struct {
    char *folder, *path;
    History history; /* its text is what is on the disk */
    Document *document;
    Hold *hold; /* its levels are there even if they have errors */
    Diagnostics faults;
    bool is_sound; /* its levels can be walked */
} Plan;

/* A folder with no hold.ini gets one at the first change. NULL if the file is
 * not text. */
Plan *plan_open(const char *folder, Diagnostics *faults);
void plan_free(Plan *plan);
/* Takes up whatever has changed on the disk, in the rooms too. Returns whether
 * hold.ini had. */
bool plan_reload(Plan *plan);
/* Both return NULL, or a new string that says why nothing was changed. The
 * first takes the text. */
char *plan_commit(Plan *plan, char *text);
char *plan_travel(Plan *plan, bool back);

/* The hold whose levels lay out a room's file, and its index among them; or
 * NULL. Its hold.ini is in the file's folder, or one or two above. */
Hold *plan_find_room(const char *path, int *room, bool *is_sound);
/* Writes a room to go at a place of a level, unless the file is there. It has
 * its neighbours' size, and openings to match theirs. */
char *plan_create_room(const Plan *plan, int level, Square place,
                       const char *name);
