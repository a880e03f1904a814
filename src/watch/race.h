/* Several planners on one route. */
#pragma once
#include "dig/study.h"

typedef struct {
    Planner planner;
    Route route;
    RouteSteps steps;
    int examined;
} Entrant;

typedef struct {
    Course course;
    LIST(Entrant) entrants;
    int fewest_steps, lowest_cost; /* -1 if there is no route */
} Race;

/* The route that the choices name, or that of the dungeon's first task, or else
 * one that its keeper would want. False if there is none. */
bool race_find_course(const Dungeon *dungeon, const DigChoices *choices,
                      Course *course);
/* The same, but where nothing names a route, it looks for one on which the
 * planners differ. */
bool race_pick_course(const Dungeon *dungeon, const DigChoices *choices,
                      Course *course);
/* On a KeeperFX map, the planner for that route that a map's maker wants: the
 * one that the file names, or else the game's. It has no type on any other. */
Planner race_makers_planner(const Dungeon *dungeon, const DigChoices *choices);
/* With fewer than two planners it takes one of each type, and the course's own
 * stands for its type. */
Race race_run(const Map *map, const Course *course, Planners chosen);
void race_free(Race *race);
