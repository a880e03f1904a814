/* The line under a dig's map, from the run's first frame to its last. */
#pragma once

#include "ui/term/canvas.h"
#include "watch/watch.h"

/* Takes rows from the bottom of the box, draws the legend, and returns the
 * place for the line. */
Box timeline_lay_out(Box *box);
void timeline_draw(const Watch *watch, Box box);
/* The frame under a column of that. */
int timeline_frame(const Watch *watch, Box box, int column);
