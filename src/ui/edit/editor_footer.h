/* The line of keys at the foot of the editor. */
#pragma once

#include "ui/edit/editor.h"

void editor_footer_draw(const Editor *editor, Box box);
