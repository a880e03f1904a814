/* The palette, and the lists of what is typed and not painted. */
#pragma once

#include "ui/edit/editor.h"

void palette_open(Editor *editor);

/* Sets the brush to what a map symbol stands for. False if it is none. */
bool palette_take_symbol(Editor *editor, Key symbol);

void fields_open(Editor *editor);

void scroll_text_open(Editor *editor);
