/* The one screen on which rooms are played. It turns keys into actions on a
 * session's game, tells what came of them, and draws. A way of playing adds
 * only its dialogs, its words and what it puts on the sheet. */
#pragma once

#include "ui/play/play_follow.h"

/* Takes the session. Returns the way's struct, zeroed but for its PlayScreen.
 */
void *play_open(App *app, const PlayWay *way, Session *session);
/* As if its key had been pressed. */
void play_act(PlayScreen *play, Action action);
