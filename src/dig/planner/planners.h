/* The table of planners, which help, files, races and benchmarks all go by. */
#pragma once

#include "dig/planner/planner.h"

enum { MOST_PLANNERS = 8 };

/* The first is the default. */
extern const Planner *const planners[];
extern const int planner_count;
/* For those who depend on one in particular. */
extern const Planner wallhug_planner, astar_planner;

/* Their names, for messages and menus, ending in NULL. */
typedef struct {
    const char *words[MOST_PLANNERS + 1];
} PlannerNames;

PlannerNames planner_names(void);
const Planner *planner_after(const Planner *planner);
