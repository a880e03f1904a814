/* A keeper's part of a frame. */
#pragma once

#include "dig/world.h"

void keeper_act(World *world, int number, DigEvents *events);
/* Starts a task at once, giving up another if it must. */
void keeper_insist(World *world, Order order, DigEvents *events);
