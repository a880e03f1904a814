/* Hints on the play screen. The first two return whether they took the action,
 * or have something new to show. */
#pragma once

#include "ui/play/play_state.h"

bool hints_act(PlayScreen *play, Action action, Mode mode);
bool hints_poll(PlayScreen *play);
/* A hint that was paid for stays in view for as long as it is followed. */
void hints_renew_advice(PlayScreen *play);
