/* The words for a dig: each of these sets the watch's caption. */
#ifndef CLEW_GAME_COMMENTARY_H
#define CLEW_GAME_COMMENTARY_H

#include "base/text.h"
#include "game/watch.h"

void commentary_say(Watch *watch, bool bad, const char *format, ...)
    PRINTF_LIKE(3);
void commentary_wall(Watch *watch);
void commentary_verdict(Watch *watch, PlannerEvent seen);
void commentary_step(Watch *watch, PlannerEvent seen);
void commentary_event(Watch *watch, const DigEvent *events);
/* When the followed task has gone on to another phase. */
void commentary_phase(Watch *watch, const Task *task);

/* For a list of tasks: "waits for a bridge". */
const char *task_state_words(const Task *task);

#endif
