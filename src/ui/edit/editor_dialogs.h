/* The palette, and the lists of what is typed and not painted. */
#ifndef CLEW_UI_EDIT_EDITOR_DIALOGS_H
#define CLEW_UI_EDIT_EDITOR_DIALOGS_H

#include "ui/edit/editor.h"

void palette_open(Editor *editor);

/* Sets the brush to what a map symbol stands for. False if it is none. */
bool palette_take_symbol(Editor *editor, Key symbol);

void fields_open(Editor *editor);

void scroll_text_open(Editor *editor);

#endif
