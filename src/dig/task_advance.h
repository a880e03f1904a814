/* A frame of a task's work. */
#ifndef CLEW_DIG_TASK_ADVANCE_H
#define CLEW_DIG_TASK_ADVANCE_H

#include "dig/world.h"

/* Returns whether the task used the keeper's map action. */
bool task_advance(World *world, Task *task, DigEvents *events);

#endif
