/* Opening an editor from another. The other ways in are in ui/screens.h. */
#pragma once

#include "ui/edit/editor.h"
#include "ui/screens.h"

/* It shares the hold of `from`, in which the room has this place. If `from` is
 * NULL it looks for its own. Returns NULL, or why it cannot be opened. */
char *editor_open_in_hold(App *app, const ScreenType *type, const char *path,
                          bool dungeon, const Editor *from, int place);
/* The same for a dungeon as it was being watched. */
char *editor_open_scene(App *app, const ScreenType *type, const Scene *scene);
/* Goes back to the editor that the scene came from, which must be open, with
 * the scene's changes. */
void editor_resume(App *app, const ScreenType *type, const Scene *scene);
