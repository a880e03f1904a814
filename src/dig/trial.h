/* A survey's routes on a map that is being changed, for finding out what a
 * change would do to them. */
#pragma once

#include "dig/survey.h"

enum { MOST_CHANGED = 3 };

/* A few slabs that are all made one kind. */
typedef struct {
    Square slabs[MOST_CHANGED];
    int count;
    SlabKind kind;
} SlabChange;

typedef struct {
    /* A route that arrived at first does not, or costs over a tenth more than
     * it did then, or one that has been made to arrive fails again. The other
     * figures are then unfinished. */
    bool does_harm;
    int arrivals;     /* of routes that failed */
    int arrival_cost; /* what those then cost */
    int saving;       /* on the routes that arrive before and after */
    int cheaper;      /* how many of them it makes cheaper */
    int futile_cost;  /* that it adds to reachable routes which still fail */
} Impact;

typedef struct {
    Finding finding; /* as things stand, but its best route is as at first */
    Flags flags;     /* to try it with */
    Route first;
    uint8_t *seen; /* a bit for each slab that it depends on */
} TrialRoute;

/* It owns everything. */
typedef struct {
    Dungeon *dungeon;
    LIST(TrialRoute) subjects;
} Trial;

/* It has no routes yet. */
Trial trial_new(const Dungeon *dungeon);
void trial_free(Trial *trial);
void trial_add(Trial *trial, Finding finding, Flags flags);

/* Whether the route's planner asked about the slab. */
bool trial_depends_on(const Trial *trial, const TrialRoute *subject, Square at);
/* On one route or, if `only` is NULL, on all. The map is left as it was. */
Impact trial_weigh(Trial *trial, const SlabChange *change,
                   const TrialRoute *only);
/* Whether every target would be as reachable as it was. */
bool trial_keeps_targets(Trial *trial, const SlabChange *change);
void trial_make(Trial *trial, const SlabChange *change);
