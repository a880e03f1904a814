/* Trouble with the saves, on whatever screen the player is: a line at the foot
 * for as long as anything is unsaved, and a question before quitting. */
#pragma once

#include "ui/screen.h"

/* Takes the store's news, and now and then has it try again. Returns whether to
 * draw again. */
bool save_status_tick(App *app, double now);
void save_status_note_input(App *app);
/* Cuts its rows, if it needs any, off the bottom of the box. */
void save_status_draw(const App *app, Box *box);
/* Tries again, and returns false if it has had to ask. */
bool save_status_may_quit(App *app);
/* Once the terminal has been given back: tries a last time, and says on
 * standard error what has been lost or set aside. */
void save_status_finish(App *app);
