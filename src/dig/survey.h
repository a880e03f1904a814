/* Every route that a map's keepers would want, and how much each wastes. They
 * are dry runs on the map as drawn, so they take no account of each other. */
#pragma once
#include "dig/study.h"

typedef struct {
    Course course;
    TaskKind kind;
    Route route, best;
    int examined;
    Detour detour;
} Finding;

typedef LIST(Finding) Findings;

typedef struct {
    Planners planners; /* none for each keeper's own */
    Flags flags;       /* FLAGS_USUAL for each task's own */
} SurveyTerms;

/* The most wasteful first. The caller frees the list. */
Findings survey_run(const Dungeon *dungeon, const SurveyTerms *terms);
/* Runs one of its routes again, with the flags that it would now have. It does
 * not look for the detour or the best route. */
void survey_retry(const Dungeon *dungeon, const SurveyTerms *terms,
                  Finding *finding);

static inline bool finding_is_reachable(const Finding *finding)
{
    return finding->best.result == RESULT_REACHED;
}

/* Cost over best cost. It is infinite for a reachable target that is not
 * reached, and 0 for an unreachable one. */
double finding_waste(const Finding *finding);
/* For qsort: the more wasteful first. */
int findings_compare(const void *first, const void *second);
