/* The worlds that a rewind replays from. */
#pragma once

#include "watch/state.h"

/* Keeps a snapshot if one is due, and does what the log has for this frame. */
void watch_arrive_at_frame(Watch *watch);
