/* The files of the room that is being played. */
#pragma once

#include "ui/play/play_state.h"

/* Watches the files of the room that he is now in. */
void files_watch(PlayScreen *play);
/* Reloads them if they have been saved, and then returns true. */
bool files_reload(PlayScreen *play, double now, Resumed *resumed);
/* Says what came of that, and asks the solver for its verdict. */
void files_tell_reload(PlayScreen *play, Resumed resumed, int played);
bool files_poll_verdict(PlayScreen *play);
void files_open_editor(PlayScreen *play);
/* Adds to the message what is amiss in a hold's hold.ini, if anything is. */
void files_tell_of_hold(PlayScreen *play, const Hold *hold);
