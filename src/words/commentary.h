/* The words for a dig. Each of these sets a caption, about a task that may
 * be NULL. */
#pragma once

#include "dig/survey.h"
#include "dig/task.h"

typedef struct {
    char *text; /* or NULL */
    bool is_bad;
} Caption;

void commentary_say(Caption *caption, bool bad, const char *format, ...)
    PRINTF_LIKE(3);
void commentary_wall(Caption *caption, const Task *task);
void commentary_verdict(Caption *caption, const Task *task, PlannerEvent seen);
/* When a planner that thinks ahead has begun to. */
void commentary_plan(Caption *caption, PlannerEvent seen);
void commentary_event(Caption *caption, const Map *map, const Task *task,
                      const DigEvent *event);
/* When a task has gone on to another phase, or begun to wait. */
void commentary_phase(Caption *caption, const Task *task);
/* For a list of tasks: "waits for gold to bridge 4,1". */
Excerpt task_state_words(const Map *map, const Task *task);
/* Why a hand was taken: "both robots ran out of rounds". */
Excerpt verdict_words(const Planner *planner, PlannerEvent verdict);
/* "right hand at 40,61, as ...; the left saves 3,310". The caller frees it. */
char *detour_words(const Planner *planner, Route route, const Detour *detour);
char *finding_words(const Finding *finding);
/* "3,435", or for a route that does not arrive, its error. */
Excerpt route_steps_words(Route route);
