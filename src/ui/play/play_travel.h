/* Travel on the play screen. */
#pragma once

#include "ui/play/play_state.h"

bool travel_act(PlayScreen *play, Action action, Mode mode);
/* Whether a click on a square walks there, and does not look. */
bool travel_takes_click(const RoomView *view, Square at);
