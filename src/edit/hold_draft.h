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
} HoldDraft;

/* A folder with no hold.ini gets one at the first change. NULL if the file is
 * not text. */
HoldDraft *hold_draft_open(const char *folder, Diagnostics *faults);
void hold_draft_free(HoldDraft *draft);
/* Takes up whatever has changed on the disk, in the rooms too. Returns whether
 * hold.ini had. */
bool hold_draft_reload(HoldDraft *draft);
/* Both return NULL, or a new string that says why nothing was changed. The
 * first takes the text. */
char *hold_draft_commit(HoldDraft *draft, char *text);
char *hold_draft_travel(HoldDraft *draft, bool back);

/* The hold whose levels lay out a room's file, and its index among them; or
 * NULL. Its hold.ini is in the file's folder, or one or two above. */
Hold *hold_draft_find_room(const char *path, int *room, bool *is_sound);
/* Writes a room to go at a place of a level, unless the file is there. It has
 * its neighbours' size, and openings to match theirs. */
char *hold_draft_create_room(const HoldDraft *draft, int level, Square place,
                             const char *name);
