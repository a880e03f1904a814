/* A dry run: a whole route in one go, with nothing changed. It takes every
 * dig and bridge to succeed at once, so a real task on the same route may
 * still fail. */
#pragma once

#include "dig/check.h"

typedef struct {
    Square at;
    Direction heading;
    How how;
    Verdict verdict;
    int robot_round; /* -1 unless a hug begins; 0 if neither robot arrived */
} RouteStep;

typedef LIST(RouteStep) RouteSteps;

/* How it ended, and its totals so far, whether or not it arrived. */
typedef struct {
    Result result;
    int steps, digs, bridges, cost;
} Route;

/* Adds what a step digs, bridges and costs to the totals. The start costs
 * nothing. */
static inline void route_add_step(Route *route, Verdict verdict, How how)
{
    if (verdict.action == SLAB_ACTION_DIG)
        route->digs++;
    if (verdict.action == SLAB_ACTION_BRIDGE)
        route->bridges++;
    if (how != HOW_START)
        route->cost += verdict.weight;
}

/* The keeper that digs from a slab: its owner, or 0 if it has none. */
int route_digger(const Map *map, Square from);
/* Adds the start and each step to `steps`, unless that is NULL. */
Route route_simulate(const Map *map, const Planner *planner, Square from,
                     RouteRequest request, RouteSteps *steps);
/* The same for the rest of a route that is under way. */
Route route_go_on(const Map *map, const Traveller *traveller,
                  RouteRequest request, RouteSteps *steps);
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
