/* Playing what is being edited: a room alone, or its level. */
#pragma once

#include "level/journey.h"
#include "ui/edit/editor.h"

void trial_open(Editor *editor, bool from_cursor);

/* Walks levels from a visit. Nothing is saved, and they must outlast the
 * screen. */
void trial_walk(App *app, const Levels *levels, Visit first);
