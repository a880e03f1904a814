/* The one event loop. */
#pragma once

#include "ui/screen.h"

/* NULL, with a message on standard error, if there can be no screen. Takes
 * the art. */
App *app_open(const Settings *settings, const Sprites *sprites, Art art);
/* Runs until the last screen closes, gives the terminal back and frees all. */
void app_run(App *app);
