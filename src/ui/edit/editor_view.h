/* What the editor shows. */
#ifndef CLEW_UI_EDIT_EDITOR_VIEW_H
#define CLEW_UI_EDIT_EDITOR_VIEW_H

#include "ui/edit/editor.h"

void editor_draw(Screen *screen, Box box);

Glyph brush_glyph(const Editor *editor, Brush brush);

#endif
