/* Which floor lies below which: the twists and prizes that a seed deals. */
#pragma once
#include "raid/floor.h"

enum { FLOORS_REMEMBERED = 3 };

/* All that a floor follows from. */
typedef struct {
    uint64_t seed;
    Planner keeper;
    int depth;
    FloorOffer offer;
    Twists above[FLOORS_REMEMBERED]; /* the nearest first */
} FloorOrder;

FloorOrder floor_order_first(uint64_t seed, Planner keeper);
FloorOrder floor_order_below(FloorOrder order, int stairs);
