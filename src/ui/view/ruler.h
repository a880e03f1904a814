/* The numbers of a map's columns and rows, by which the panel names squares. */
#pragma once

#include "ui/view/viewport.h"

/* Above the map and to its left, on whichever side has room. `space` is what
 * the viewport was placed in, and any rows above that are the ruler's. */
void ruler_draw(const Viewport *viewport, Box space);
