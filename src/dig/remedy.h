/* A few changed slabs that make a survey's routes arrive, or cheaper, and harm
 * none. It is a greedy search among the slabs by the worst routes, so slabs
 * that help only together are missed unless they lie in a line. For a route
 * that fails, each single slab that it depends on is tried. */
#pragma once

#include "dig/trial.h"

#include <stdatomic.h>

typedef struct {
    SlabChange change;
    Impact impact; /* after the remedies before it */
} Remedy;

typedef struct {
    Remedy
        items[MOST_CHANGED]; /* which change that many slabs at most, in all */
    int count;
    int cost;     /* the sum for the routes that can arrive, before any */
    int failures; /* of those routes, likewise */
    int dearer;   /* routes that cost more after them all, by a tenth at most */
    int dearest_before, dearest_after; /* the one that rises most */
    /* A further one, to a wall, floor or path, that mends a failure which the
     * others leave. It changes no slab if there is none. */
    Remedy beyond;
} Remedies;

/* They change only rock, earth and liquid, leave the map's rim and the `spared`
 * slabs alone, and make no target reachable or unreachable. */
Remedies remedies_find(const Dungeon *dungeon, const SurveyTerms *terms,
                       Squares spared);
/* The best for one route, of those that harm no route of the map's survey. As
 * a last resort for a failure it changes a wall, floor or path. Its impact is
 * on that route alone. It changes no slab if there is none, or if the search is
 * cancelled. */
Remedy remedy_for(const Dungeon *dungeon, const Course *course,
                  const atomic_bool *cancel);
