/* One throw of the dice on a kind's drawing. Nothing says that it can be
 * played. */
#pragma once
#include "base/rng.h"
#include "raid/floor.h"

/* Fills in a floor whose depth and kind are set. `crowding` is the chance, in a
 * hundred, that a place has its monster. */
void layout_floor(RaidFloor *floor, int crowding, Rng *rng);
