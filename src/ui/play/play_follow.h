/* Bringing the play screen up to date with its session. */
#pragma once

#include "ui/play/play_state.h"

/* Whenever the session has begun a game afresh, or has none. */
void play_show(PlayScreen *play);
/* After the game may have been changed: keeps it, and brings the screen up to
 * date. */
void play_follow(PlayScreen *play);
