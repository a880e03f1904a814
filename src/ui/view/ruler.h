/* The numbers of a map's columns and rows, by which the panel names squares. */
#pragma once

#include "ui/view/viewport.h"

/* What is left of a space for a sheet of that size. The ruler takes none that
 * would make glyphs scroll, or a small picture smaller. */
Box ruler_leaves(const Viewport *viewport, Box space, Square size);
/* Above the map and to its left, on whichever side has room. */
void ruler_draw(const Viewport *viewport, Box space);
