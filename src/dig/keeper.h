/* What the files behind world.h offer each other. */
#ifndef CLEW_DIG_KEEPER_H
#define CLEW_DIG_KEEPER_H

#include "dig/world.h"

/* task.c. A task that cannot begin has failed when task_begin returns. */
void task_begin(World *world, Task *task, Order order, DigEvents *events);
DigEvent *task_announce(const Task *task, DigEvents *events, DigEventKind kind,
                        Square at);
void task_set_out(Task *task, const Planner *planner, Square from, Square to);
/* Where the traveller can go on from: gems and rock are only touched. */
Square task_foothold(const Map *map, const Task *task);
/* Sets out again from where the traveller is, with the keeper's new choices. */
void task_reconsider(World *world, Task *task);
void task_end(Task *task, DigEvents *events, Failure failure);
void task_free(Task *task);

/* shift.c. Returns whether the task used the keeper's map action. */
bool task_advance(World *world, Task *task, DigEvents *events);

/* targets.c. Both return NOWHERE if there is none. */
Square targets_find(const World *world, int keeper, TaskKind kind);
Square targets_nearest_room(const Map *map, int keeper, Square target);
/* Leaves an ended task's target alone: for a while, or if it went well, for
 * good. */
void targets_rest(World *world, const Task *task);

/* keeper.c */
void keeper_act(World *world, int number, DigEvents *events);
/* Starts a task at once, giving up another if it must. */
void keeper_insist(World *world, Order order, DigEvents *events);

/* imps.c */
void imps_act(World *world);

#endif
