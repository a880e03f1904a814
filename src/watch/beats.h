/* A frame as the watcher is shown it. */
#pragma once

#include "watch/state.h"

typedef enum { BEAT_FRAME, BEAT_STEP, BEAT_ROBOTS, BEAT_VERDICT } Beat;

Beat watch_beat(Watch *watch);
/* To the end of this frame, or through the next. */
void watch_frame(Watch *watch);

/* How long a beat that has just been played deserves, in ordinary frames. */
double watch_beat_length(const Watch *watch, Beat beat);

/* How much of a task's trail has been walked in the beats so far. */
int watch_trail_length(const Watch *watch, const Task *task);
