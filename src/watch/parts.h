/* What the files behind watch.h ask of each other. */
#pragma once

#include "watch/watch.h"

/* Forgets what was being shown of any task before. */
void watch_follow(Watch *watch, int keeper, int task);
/* Once the next frame has been played, and before any of it is told. */
void watch_choose_task(Watch *watch, bool was_hugging);
/* Keeps a snapshot if one is due, and does what the log has for this frame. */
void watch_arrive_at_frame(Watch *watch);
