/* Exporting a patch from the dungeon editor, as lines for a level script. */
#pragma once

#include "edit/draft.h"
#include "ui/screen.h"

/* Shows the lines, and asks where to write them. The outcome goes to the
 * message, which must outlast the dialog. */
void mend_dialog_open(App *app, const Draft *draft, Message *message);
