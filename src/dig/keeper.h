/* A keeper's part of a frame. */
#ifndef CLEW_DIG_KEEPER_H
#define CLEW_DIG_KEEPER_H

#include "dig/world.h"

void keeper_act(World *world, int number, DigEvents *events);
/* Starts a task at once, giving up another if it must. */
void keeper_insist(World *world, Order order, DigEvents *events);

#endif
