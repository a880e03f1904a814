/* Which task the watcher is shown. */
#pragma once

#include "watch/state.h"

/* Forgets what was being shown of any task before. */
void watch_follow(Watch *watch, int keeper, int task);
/* Once the next frame has been played, and before any of it is told. */
void watch_choose_task(Watch *watch, bool was_hugging);
void watch_follow_next_task(Watch *watch);
void watch_follow_next_keeper(Watch *watch);
