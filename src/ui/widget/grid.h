/* A grid of equal cells that scrolls to keep one of them in the middle. */
#pragma once

#include "ui/screen.h"

typedef struct {
    Box box;       /* where it is on the screen */
    Square cell;   /* a cell's size there */
    Square origin; /* the place at its top left */
    Square count;  /* of the places that show, across and down */
} CellGrid;

/* Shows as many as fit of the places from `least` to `most`, in the middle of
 * the box. */
CellGrid grid_lay_out(Box box, Square cell, Square least, Square most,
                      Square cursor);
/* Both take a cell as it is counted from the top left of those that show. */
Square grid_place(const CellGrid *grid, Square shown);
Box grid_cell(const CellGrid *grid, Square shown);
/* The place that is at a point of the screen, if any is. */
bool grid_find(const CellGrid *grid, Square on_screen, Square *place);
