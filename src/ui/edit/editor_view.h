/* What the editor shows. */
#pragma once

#include "ui/edit/editor.h"

void editor_draw(Screen *screen, Box box);

Glyph brush_glyph(const Editor *editor, Brush brush);
