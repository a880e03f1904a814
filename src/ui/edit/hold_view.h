/* What the editor of a hold shows: a level as a grid, or the chapters as a
 * list. */
#pragma once
#include "ui/edit/hold_editor.h"

void hold_editor_draw(Screen *screen, Box box);
