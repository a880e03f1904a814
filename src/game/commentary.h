/* The words for a dig. Each of these sets a caption, about a task that may
 * be NULL. */
#pragma once

#include "dig/task.h"

typedef struct {
    char *text; /* or NULL */
    bool is_bad;
} Caption;

void commentary_say(Caption *caption, bool bad, const char *format, ...)
    PRINTF_LIKE(3);
void commentary_wall(Caption *caption, const Task *task);
void commentary_verdict(Caption *caption, const Task *task, PlannerEvent seen,
                        int robots_stopped);
void commentary_event(Caption *caption, const Task *task,
                      const DigEvent *event);
/* When a task has gone on to another phase. */
void commentary_phase(Caption *caption, const Task *task);
/* For a list of tasks: "waits for a bridge". */
const char *task_state_words(const Task *task);
