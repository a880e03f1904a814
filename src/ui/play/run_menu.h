/* The menu of Delve, and of Raid: the run in progress, new ones, and the scores
 * of those before. */
#pragma once

#include "play/run.h"
#include "ui/widget/picker.h"

/* Opens a run's screen over its menu. Takes the session. */
typedef void RunOpener(Picker *menu, Session *session);

Picker *run_menu_open(App *app, const RunType *type, RunOpener *open);
/* Goes on with the run in progress, or asks whether to end it for one that
 * differs. */
void run_menu_play(Picker *picker, RunWish wish);

Picker *delve_menu_open(App *app);
Picker *raid_menu_open(App *app);
