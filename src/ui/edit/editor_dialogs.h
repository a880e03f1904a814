/* The palette, and the lists of what is typed and not painted. */
#pragma once

#include "ui/edit/editor.h"

void palette_open(Editor *editor);

void fields_open(Editor *editor);

void scroll_text_open(Editor *editor);
