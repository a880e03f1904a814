/* Exporting to DROD from either editor. */
#pragma once

#include "files/hold/hold.h"
#include "ui/screen.h"

/* Takes the hold, and asks where to write it. The outcome goes to the message,
 * which must outlast the dialog. */
void export_dialog_open(App *app, Hold *hold, Message *message);
/* Refuses a file that is there, the first time that it is given. `taken` is
 * where that is remembered. */
char *export_confirm_overwrite(const char *path, char **taken);
