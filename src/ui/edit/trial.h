/* Playing the room that is being edited. */
#pragma once

#include "ui/edit/editor.h"

void trial_open(Editor *editor, bool from_cursor);
