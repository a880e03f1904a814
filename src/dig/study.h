/* A dry run looked into: its walls, what the planner examined, and at which
 * wall the most was lost. The loss is found by taking the other hand there and
 * leaving the rest to the planner, so two mistakes may hide each other. */
#pragma once
#include "dig/route.h"

/* One route to try. */
typedef struct {
    Planner planner;
    Square from;
    RouteRequest request;
} Course;

typedef struct {
    PlannerEvent verdict; /* of kind PLANNER_HAND */
    int step;             /* after which it was met */
} Wall;

typedef LIST(PlannerEvent) PlannerEvents;

/* It owns its lists. */
typedef struct {
    Route route;
    LIST(Wall) walls;
    int examined; /* slab checks, each time that they are made */
} Study;

/* A wall, and what comes of the other hand there. */
typedef struct {
    int index; /* in the study's walls, or -1 if it has none */
    Wall wall;
    Route other;
} Detour;

static inline Route course_run(const Map *map, const Course *course,
                               RouteSteps *steps)
{
    return route_simulate(map, &course->planner, course->from, course->request,
                          steps);
}

Study study_run(const Map *map, const Course *course);
/* The steps from a wall to the next, or to the end. */
int study_stretch(const Study *study, int index);

/* What the robots do at one wall or, for EVERY_WALL, all that the planner
 * tells. The caller frees the list. */
enum { EVERY_WALL = -2 };

PlannerEvents study_robots(const Map *map, const Course *course, int index);
/* Adds the steps of the other route to `steps`, unless that is NULL. */
Detour study_detour(const Map *map, const Course *course, const Study *study,
                    int index, RouteSteps *steps);
/* Where the other hand saves the most or, if it never saves, the longest hug.
 */
Detour study_worst_detour(const Map *map, const Course *course,
                          const Study *study);
