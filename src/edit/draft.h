/* A file being edited: its history, what is on the disk, and a spare copy of
 * unsaved work in case clew is killed. */
#pragma once

#include "base/disk.h"
#include "edit/design.h"
#include "edit/history.h"
#include "edit/spare.h"
#include "edit/ties.h"

typedef struct {
    char *path;
    char *starter; /* the text of a file that is not there yet */
    char *base;    /* the text that a save revises */
    char *saved;   /* the text on the disk, or NULL if there is no file */
    char *text;    /* what a save would write now */
    char *spare_folder;
    Spare spare;
    Spare orphan;    /* unsaved work that is on offer */
    int spare_error; /* an errno, if the spare copy could not be written */
    /* A hash of the text on the disk that the work began from. After a recovery
     * that may no longer be `saved`. */
    uint64_t origin;
    Design design;
    bool amends;       /* changes are part of the last step, as in one stroke */
    History history;   /* of texts that say what the design has been */
    LIST(int) layouts; /* of the ties, for each of those texts */
    Ties ties;
    /* Squares have moved that a hold names, though the room looks as saved. */
    bool changes_only_holds;
    /* Of the last save: a sentence on the stored moves that it broke, or NULL.
     */
    char *broken_moves;
} Draft;

typedef enum {
    SAVE_DONE,
    SAVE_CLASHES,
    SAVE_FAILED,     /* see errno */
    SAVE_HOLD_FAILED /* the same for a hold.ini; the room is left as it was */
} SaveResult;

/* A file that is not there starts as a small example. A KeeperFX map is edited
 * as a patch, in a file beside it. `spare_folder` may be NULL. Returns NULL if
 * the file has errors. */
Draft *draft_open(const char *path, bool dungeon, const char *spare_folder,
                  Diagnostics *faults);
/* The same with another example. */
Draft *draft_open_from(const char *path, const char *starter,
                       const char *spare_folder, Diagnostics *faults);
void draft_free(Draft *draft);

static inline Design draft_design(const Draft *draft)
{
    return draft->design;
}

bool draft_is_changed(const Draft *draft);
/* Takes the design as the next step of the history, unless it is no change. */
bool draft_commit(Draft *draft, Design design);
/* The same for what design_rearrange makes of it. A save then moves the squares
 * that any hold.ini gives for the room. */
bool draft_rearrange(Draft *draft, Mapping mapping, Square size);
/* The present one, among those of its ties. */
int draft_layout(const Draft *draft);
/* Undoes or redoes a step, if there is one. */
bool draft_travel(Draft *draft, int steps);

/* Refuses, unless forced, if someone else has changed the file meanwhile. */
SaveResult draft_save(Draft *draft, bool force);
/* Makes another path the draft's, and saves it there unless that clashes. */
SaveResult draft_save_as(Draft *draft, const char *path);
/* Whether the file is no longer what was read or saved. */
bool draft_is_stale(const Draft *draft);
/* Takes the file's new text as a step. False if it has errors. */
bool draft_reload(Draft *draft, Diagnostics *faults);

/* Whether unsaved work was left behind, and what to do with it. */
bool draft_find_orphan(Draft *draft);
bool draft_recover(Draft *draft);
