/* Exporting to DROD from either editor. */
#pragma once

#include "files/hold/hold.h"
#include "ui/screen.h"

/* Takes the hold, and asks where to write it. The outcome goes to the message,
 * which must outlast the dialog. */
void export_dialog_open(App *app, Hold *hold, Message *message);
