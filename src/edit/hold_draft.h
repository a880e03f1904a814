/* A hold.ini on the editor's table. Each change is saved as it is made, so
 * there is never unsaved work, and undo saves the text that was there before.
 */
#pragma once
#include "base/job.h"
#include "edit/history.h"
#include "files/hold/hold.h"
#include "files/hold/shelf.h"
#include "files/ini/document.h"

typedef struct {
    char *folder, *path;
    History history; /* its text is what is on the disk */
    Document *document;
    Shelf *shelf;
    /* Its levels are there even if they have errors. Their rooms are the
     * shelf's, so it cannot be shared. */
    Hold *hold;
    Diagnostics faults;
    bool is_sound; /* its levels can be walked */

    /* What takes a look at every room is done in the background. Until then
     * `faults` lacks the warnings of lost_rooms.h, and unless the rooms are
     * few, those of level_check.h. */
    bool is_checked;
    Job *check;
    Diagnostics found; /* by the job */
    bool found_stale;  /* a room's file has changed */
} HoldDraft;

/* A folder with no hold.ini gets one at the first change. NULL if the file is
 * not text. */
HoldDraft *hold_draft_open(const char *folder, Diagnostics *faults);
void hold_draft_free(HoldDraft *draft);
/* Whether hold.ini is no longer what was read or saved. */
bool hold_draft_is_stale(const HoldDraft *draft);
/* Takes up whatever has changed on the disk, in the rooms too. Returns whether
 * hold.ini had. */
bool hold_draft_reload(HoldDraft *draft);
/* Makes the present text the only one, when the earlier would part a room from
 * its squares. */
void hold_draft_forget_past(HoldDraft *draft);
/* Starts the check if it is due, and returns true when it takes in the result.
 */
bool hold_draft_poll(HoldDraft *draft, int wake_fd);
/* A hold of one's own, with the rooms as they are on the disk. NULL unless its
 * levels can be walked. */
Hold *hold_draft_copy(const HoldDraft *draft);
/* Both return NULL, or a new string that says why nothing was changed. The
 * first takes the text. */
char *hold_draft_commit(HoldDraft *draft, char *text);
char *hold_draft_travel(HoldDraft *draft, bool back);
