/* The state of a hold's editor, which its screen, dialogs and view share. */
#pragma once
#include "edit/hold_edit.h"
#include "ui/view/frame.h"
#include "ui/widget/file_watch.h"
#include "ui/widget/grid.h"

enum { PART_CHAPTERS = -1 };

typedef struct {
    Screen screen;
    HoldDraft *draft;
    char *outer; /* the hold that its folder lies inside, or NULL */
    FileWatch file_watch;
    int part; /* a level, or PART_CHAPTERS */
    Square
        cursor; /* a place of the level, up to one outside; or y in the list */
    char *carried; /* the name of the room that is being moved, or NULL */
    bool was_away; /* in another screen, which may have changed the rooms */
    CellGrid grid; /* as the places or lines were last drawn */
    Message message;

    /* What the dialog that is open is about. */
    char *title, *room_name;
    Stairs stairs;
} HoldEditor;

/* The room of a level under the cursor, or NO_ROOM. */
int hold_editor_room(const HoldEditor *editor);
/* Keeps the part and the cursor on what is there. */
void hold_editor_settle(HoldEditor *editor);
/* Takes the text. Returns whether it was saved; if not, the message says why.
 */
bool hold_editor_commit(HoldEditor *editor, char *text);
