/* The line of keys at the foot of the editor. */
#pragma once

#include "ui/edit/editor.h"

void editor_footer_draw(const Editor *editor, Box box);
/* For the hold's editor too: those of so many hints that have a label. */
void footer_draw(const Screen *screen, Box box, const KeyHint *all, int count);
