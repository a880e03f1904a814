/* One route on a dungeon as drawn, but for rock that has been dropped or
 * lifted: what is studied, raced, edited and set as a task. */
#pragma once
#include "watch/race.h"

/* It borrows everything. */
typedef struct {
    const Dungeon *dungeon;
    const char *path; /* or NULL */
    Squares rocks;
    DigChoices choices;
    Square focus; /* or NOWHERE */
} Scene;

/* A dry run that is kept to be drawn. It owns its steps. */
typedef struct {
    Route route;
    RouteSteps steps;
} Ghost;

/* With its rocks, for the caller to free. */
Dungeon *scene_dungeon(const Scene *scene);
/* It has no steps if there is no route to try. */
Ghost ghost_run(const Dungeon *dungeon, const DigChoices *choices);
/* "3,435 → 61 steps", with this for the arrow. */
Excerpt ghost_change_words(const Ghost *before, const Ghost *after,
                           const char *arrow);
/* Whether the rocks do what the dungeon's lesson asks. */
bool scene_meets_task(const Scene *scene);
