/* A few changed slabs that make a survey's routes cheaper. It is a greedy
 * search, a slab at a time, among the slabs by the most wasteful routes, so two
 * that help only together are missed. */
#pragma once
#include "dig/survey.h"

enum { MOST_REMEDIES = 3 };

typedef struct {
    Square at;
    SlabKind was, kind;
    int saving; /* on the sum of the costs, after the remedies before it */
    int routes; /* that it makes cheaper */
} Remedy;

typedef struct {
    Remedy items[MOST_REMEDIES];
    int count;
    int cost; /* the sum for the reachable routes, before any */
} Remedies;

/* They change only rock, earth and liquid, leave the map's rim alone, and make
 * no target reachable or unreachable. */
Remedies remedies_find(const Dungeon *dungeon, const SurveyTerms *terms);
