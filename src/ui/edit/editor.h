/* The editor's state, which its tools, dialogs and view share. */
#pragma once

#include "edit/analysis.h"
#include "edit/draft.h"
#include "edit/follow.h"
#include "files/hold/hold.h"
#include "play/verdict.h"
#include "ui/view/map_picture.h"
#include "ui/view/room_draw.h"
#include "ui/widget/file_watch.h"
#include "ui/widget/picker.h"
#include "ui/widget/prompt.h"
#include "watch/what_if.h"

/* Every tool but the brush has begun at `anchor`, and waits to be confirmed. */
typedef enum {
    TOOL_BRUSH,
    TOOL_PEN,
    TOOL_LINE,
    TOOL_RECTANGLE,
    TOOL_SELECT,
    TOOL_MOVE,
    TOOL_PASTE,
    TOOL_WIRE,
    TOOL_GROW,
    TOOL_SHRINK
} Tool;

typedef enum {
    LANDMARK_MONSTER,
    LANDMARK_ORB,
    LANDMARK_WARNING,
    LANDMARK_SQUARE
} Landmark;

typedef struct {
    Screen screen;
    Draft *draft;
    FileWatch file_watch;
    RoomView view; /* has the cursor, viewport and message of a dungeon too */
    Brush brush;
    Tool tool;
    Square anchor;
    int stroke_from; /* the step of the history at which a drag or the pen began
                      */
    bool has_dabbed; /* the last step is the palette's painting at `anchor` */
    /* Of the monster that the cursor was last on. Painting renumbers them. */
    Square lured;
    Rect selection;
    Design clipboard;
    Rect clipped;
    Analysis *analysis;
    Diagnostics warnings;
    bool closes_when_saved;

    /* Of a dungeon: which route is shown, and how that went at first. */
    DigChoices choices;
    Ghost ghost;

    /* If the room is part of a level. The editors of its other rooms share the
     * hold, in which each keeps its own room as it stands. */
    Hold *hold;
    int place;
    Seat seat; /* empty until the room has been put there */
    bool can_walk;
    RoomVerdict verdict; /* on each way in */

    /* What the dialog that is open is about. */
    DesignField field;
    Landmark sought; /* by the last jump */
} Editor;

static inline Design editor_design(const Editor *editor)
{
    return draft_design(editor->draft);
}

static inline LevelRoom *editor_place(const Editor *editor)
{
    return editor->hold ? &editor->hold->levels->rooms.items[editor->place]
                        : NULL;
}

/* Those of a dungeon, with the planner that its maker would want. */
DigChoices editor_choices(const Editor *editor);
/* Sets the solver to work on a room, unless it is already. */
void editor_analyse(Editor *editor);
void editor_commit(Editor *editor, Design design);
void editor_rearrange(Editor *editor, Mapping mapping, Square size);
/* Lets go of the hold, and leaves the room there as its file is, which has this
 * layout. Unsaved changes must not stay in the other editors' level. */
void editor_leave_hold(Editor *editor, int layout);
/* After the design has changed by any means. */
void editor_refresh(Editor *editor);
/* Without turn 0, which may already change things. The caller frees it. */
Game *editor_game_as_drawn(const Room *room);
/* Makes a view of the room explain the monster under the cursor, or else the
 * one that was there last. */
void editor_choose_lured(const Editor *editor, RoomView *view);
/* Before the cursor may move. */
void editor_note_cursor(Editor *editor);
