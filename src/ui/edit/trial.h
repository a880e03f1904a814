/* Playing the room that is being edited. */
#ifndef CLEW_UI_EDIT_TRIAL_H
#define CLEW_UI_EDIT_TRIAL_H

#include "ui/edit/editor.h"

void trial_open(Editor *editor, bool from_cursor);

#endif
