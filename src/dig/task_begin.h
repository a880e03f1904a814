/* How a task begins, and begins again. */
#pragma once

#include "dig/world.h"

/* A task that cannot begin has failed when this returns. */
void task_begin(World *world, Task *task, Order order, DigEvents *events);
/* Sets out again from where the traveller is, with the keeper's new choices. */
void task_reconsider(World *world, Task *task);
