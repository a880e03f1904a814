/* A frame of a task's work. */
#pragma once

#include "dig/world.h"

/* Returns whether the task used the keeper's map action. */
bool task_advance(World *world, Task *task, DigEvents *events);
