/* The speed of a show, which the watcher can change. */
#pragma once

#include "ui/screen.h"

typedef struct {
    int speed;
    bool paused;
    double next_at;
} Pace;

Pace pace_new(void);

/* Handles pause, faster and slower. Returns whether it was one of them. */
bool pace_act(Pace *pace, Action act);

/* Whether a step is due. Asks for a tick when the next one is. */
bool pace_is_due(Pace *pace, Screen *screen, double now);

/* Notes a step that is worth this many at the usual pace. */
void pace_spend(Pace *pace, double steps);

Excerpt pace_words(const Pace *pace);
