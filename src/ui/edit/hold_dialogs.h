/* What the editor of a hold asks: names, titles and where stairs lead. */
#pragma once
#include "ui/edit/hold_editor.h"

/* A room at the cursor, or the first level if the hold has nothing. */
void hold_ask_room(HoldEditor *editor);
/* Which level, or the chapters, to show or to add. */
void hold_ask_part(HoldEditor *editor);
/* Of the room under the cursor. */
void hold_ask_stairs(HoldEditor *editor);
/* Takes the room off the grid, at once if nothing else goes with it. */
void hold_ask_removal(HoldEditor *editor);
