/* Every planner on one route. */
#pragma once

#include "dig/route.h"

typedef struct {
    Square from;
    RouteRequest request;
    Route routes[MOST_PLANNERS];
    RouteSteps steps[MOST_PLANNERS];
    int fewest_steps, lowest_cost; /* -1 if there is no route */
} Race;

/* The route of the dungeon's first task, or else one that its keeper would
 * want. False if there is none. */
bool race_find_course(const Dungeon *dungeon, Square *from,
                      RouteRequest *request);
Race race_run(const Map *map, Square from, RouteRequest request);
void race_free(Race *race);
