/* Painting, selecting, moving and wiring, by keys and by mouse. */
#pragma once

#include "ui/edit/editor.h"

/* Returns whether the action was a tool's. */
bool tools_act(Editor *editor, Action act);

/* Paints with a brush that has just been chosen by its symbol, unless a shape
 * is still being laid out. */
void tools_dab(Editor *editor);

void tools_point(Editor *editor, Input input);

/* The design as it would be if the tool were confirmed now. */
Design tools_preview(const Editor *editor);

/* The squares that the tool has hold of; empty if none. */
Rect tools_extent(const Editor *editor);

/* Puts a pasted picture down at the cursor, growing the design to hold it. */
void tools_paste_text(Editor *editor, const char *text);
