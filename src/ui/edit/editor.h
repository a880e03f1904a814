/* What the files of the editor share. */
#ifndef CLEW_UI_EDIT_EDITOR_H
#define CLEW_UI_EDIT_EDITOR_H

#include "game/edit/analysis.h"
#include "game/edit/draft.h"
#include "ui/dialogs.h"
#include "ui/view/map_picture.h"
#include "ui/view/room_view.h"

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

typedef struct {
    Screen screen;
    Draft *draft;
    FileWatch file_watch;
    RoomView view; /* has the cursor, viewport and message of a dungeon too */
    Brush brush;
    Tool tool;
    Square anchor;
    Rect selection;
    Design clipboard;
    Rect clipped;
    Analysis *analysis;
    Diagnostics warnings;
    bool closes_when_saved;

    /* What the dialog that is open is about. */
    DesignField field;
} Editor;

static inline Design editor_design(const Editor *editor)
{
    return draft_design(editor->draft);
}

/* editor.c */
void editor_commit(Editor *editor, Design design);
/* After the design has changed by any means. */
void editor_refresh(Editor *editor);

/* tools.c */
/* Returns whether the action was a tool's. */
bool tools_act(Editor *editor, Action act);
void tools_point(Editor *editor, Input input);
/* The design as it would be if the tool were confirmed now. */
Design tools_preview(const Editor *editor);
/* The squares that the tool has hold of; empty if none. */
Rect tools_extent(const Editor *editor);

/* editor_view.c */
void editor_draw(Screen *screen, Box box);
Glyph brush_glyph(const Editor *editor, Brush brush);

/* editor_dialogs.c */
void palette_open(Editor *editor);
/* Sets the brush to what a map symbol stands for. False if it is none. */
bool palette_take_symbol(Editor *editor, Key symbol);
void fields_open(Editor *editor);
void scroll_text_open(Editor *editor);

/* saving.c */
void editor_save(Editor *editor);
/* Returns true if there is nothing to lose; otherwise asks. */
bool editor_may_close(Screen *screen);
void editor_offer_spare(Editor *editor);
void editor_notice_file(Editor *editor);

/* trial.c */
void trial_open(Editor *editor, bool from_cursor);

#endif
