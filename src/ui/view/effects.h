/* Things happening. The state has moved on already, and an effect is only a
 * function of the last turn's events and the time since, so no key ever waits
 * for one. */
#pragma once
#include "play/game.h"
#include "ui/view/sheet.h"

/* For a sheet that has its creatures, and a turn that was played at that time.
 * Asks for the next frame, if there is to be one. */
void effects_add(Sheet *sheet, const Game *game, double played_at, double now,
                 bool glides);
