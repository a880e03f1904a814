/* Whether a task does well to go on waiting. It does only while what it needs
 * is in prospect, and keeps coming nearer. */
#pragma once
#include "dig/prospects.h"
#include "dig/world.h"

/* The need goes by the failure that it would come to: gold, a bridgehead beside
 * the slab, its digging, or its claiming. Returns false once the wait is in
 * vain. */
bool waiting_goes_on(const World *world, Task *task, Failure need, Square at);
/* The gold that a keeper has or can count on, but for this task's own finds. */
int waiting_funds(const World *world, const Task *task,
                  const Prospects *prospects);
