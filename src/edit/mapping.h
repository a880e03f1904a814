/* Where things go when a rectangle is put down somewhere. */
#pragma once

#include "room/move.h"

typedef struct {
    Square corner, size;
} Rect;

/* What is done to a rectangle as it is put down, in this order. */
typedef struct {
    bool mirrored, rotated;
    Square corner;
} Placing;

typedef struct {
    Rect rect;
    Placing placing;
} Mapping;

Rect rect_between(Square a, Square b);
bool rect_contains(Rect rect, Square at);

/* What the rectangle covers once it is down. */
Rect mapping_target(Mapping mapping);
/* As if the rectangle had no bounds. */
Square mapping_transform(Mapping mapping, Square at);
/* Squares outside the rectangle stay where they are. */
Square mapping_square(Mapping mapping, Square at);
/* The same for a thing that is buried by it, and then is NOWHERE. */
Square mapping_destination(Mapping mapping, Square at);
Direction mapping_direction(Mapping mapping, Direction way);
/* For a step, a swing or a wait. */
Move mapping_move(Mapping mapping, Move move);
