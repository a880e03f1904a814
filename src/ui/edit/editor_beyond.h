/* Going from the editor of a room to that of its neighbour. */
#pragma once

#include "ui/edit/editor.h"

/* Over the edge that is nearest the cursor, of those that have a room. */
void editor_step_beyond(Editor *editor);
