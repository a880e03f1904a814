/* What the files behind world.h offer each other. */
#ifndef CLEW_DIG_KEEPER_H
#define CLEW_DIG_KEEPER_H

#include "dig/world.h"

/* task.c. A task that cannot begin has failed when task_begin returns. */
void task_begin(World *world, Task *task, Order order, NewsList *news);
/* Returns whether it used the keeper's map action. */
bool task_advance(World *world, Task *task, NewsList *news);
/* Sets out again from where the traveller is, with the keeper's new choices. */
void task_reconsider(World *world, Task *task);
void task_abandon(Task *task, NewsList *news);
void task_free(Task *task);

/* targets.c. Both return NOWHERE if there is none. */
Square targets_find(const World *world, int keeper, TaskKind kind);
Square targets_nearest_room(const Map *map, int keeper, Square target);
/* Leaves an ended task's target alone: for a while, or if it went well, for
 * good. */
void targets_rest(World *world, const Task *task);

/* keeper.c */
void keeper_act(World *world, int number, NewsList *news);
/* Starts a task at once, giving up another if it must. */
void keeper_insist(World *world, Order order, NewsList *news);

/* imps.c */
void imps_act(World *world);

#endif
