/* The line under a replay that stands for all of its moves. */
#pragma once

#include "play/timeline.h"
#include "ui/term/box.h"

typedef struct {
    Timeline ticks;
    int length; /* in moves */
    Box box;    /* where it is drawn */
} TimelineBar;

void timeline_bar_draw(const TimelineBar *bar, int played);
/* The moves played at a column of the screen. */
int timeline_bar_moves_at(const TimelineBar *bar, int column);
