/* A dry run: a whole route in one go, with nothing changed. It takes every
 * dig and bridge to succeed at once, so a real task on the same route may
 * still fail. */
#pragma once

#include "dig/check.h"

/* How it ended, and its totals so far, whether or not it arrived. */
typedef struct {
    Result result;
    int steps, digs, bridges, cost;
    Ending ending;
} Route;

typedef struct {
    Square at;
    Direction heading; /* DIR_NONE for the start, and for a jump */
    How how;
    Verdict verdict;
    int robot_round; /* -1 unless a hug begins; 0 if neither robot arrived */
    Route so_far;    /* with this step */
} RouteStep;

typedef LIST(RouteStep) RouteSteps;

/* A mark or a bridge. A bridge need not be on a slab that the route stands on.
 */
typedef struct {
    Square at;
    SlabAction action;
    int steps; /* that had been listed before it, the start among them */
} Deed;

typedef LIST(Deed) Deeds;

/* The keeper that digs from a slab: its owner, or 0 if it has none. */
int route_digger(const Map *map, Square from);
/* Adds the start and each step to `steps`, unless that is NULL. */
Route route_simulate(const Map *map, const Planner *planner, Square from,
                     RouteRequest request, RouteSteps *steps);
/* The same, and adds its marks and bridges to `deeds`. */
Route route_record(const Map *map, const Planner *planner, Square from,
                   RouteRequest request, RouteSteps *steps, Deeds *deeds);
/* The same with no lists. It sets `seen` for each slab that the planner asked
 * about, since a change to any other cannot alter the route. */
Route route_probe(const Map *map, const Planner *planner, Square from,
                  RouteRequest request, bool *seen);
/* The cheapest route of all. */
Route route_best(const Map *map, Square from, RouteRequest request);
/* The fewest steps by which any route arrives, or -1. */
int route_fewest_steps(const Map *map, Square from, RouteRequest request);
/* Likewise the lowest cost. */
int route_lowest_cost(const Map *map, Square from, RouteRequest request);

/* What a command line lays over a dungeon. No planner, NOWHERE and
 * FLAGS_USUAL change nothing. */
typedef struct {
    Planner planner;
    Square from, to;
    Flags flags;
} DigChoices;

#define NO_DIG_CHOICES ((DigChoices){{0}, NOWHERE, NOWHERE, FLAGS_USUAL})

/* Gives everyone the planner, and makes the route the first order. */
void dungeon_apply_choices(Dungeon *dungeon, const DigChoices *choices);
