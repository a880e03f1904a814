/* What a task may do to the map in a frame. Each action returns whether it used
 * the keeper's map action. */
#pragma once

#include "dig/world.h"

/* A task at work, as its traveller's observer. */
typedef struct {
    Observer observer;
    World *world;
    Keeper *keeper;
    Task *task;
    DigEvents *events;
} Worker;

void worker_enter(Worker *worker, Phase phase);
Slab worker_slab(const Worker *worker, Square at);
bool worker_mark(Worker *worker, Square at);
bool worker_build(Worker *worker, Square at, SlabKind kind, int price);
void worker_wait_for(Worker *worker, Failure need, Square at);
/* Returns whether it could be built now. If not, the task waits for it. */
bool worker_bridge(Worker *worker, Square at);
