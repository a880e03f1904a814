/* Rectangles of the screen's characters. */
#pragma once

#include "base/square.h"

typedef struct {
    int x, y, width, height;
} Box;

/* Each cuts a part off a box and returns it. */
Box box_take_top(Box *box, int rows);
Box box_take_bottom(Box *box, int rows);
Box box_take_right(Box *box, int columns);
Box box_centred(Box within, int width, int height);
bool box_contains(Box box, Square at);
