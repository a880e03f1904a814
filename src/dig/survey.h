/* Every route that a map's keepers would want, and how much each wastes. They
 * are dry runs on the map as drawn, so they take no account of each other. */
#pragma once
#include "dig/study.h"

#include <stdatomic.h>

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
    unsigned owners;   /* a bit each; none for the usual ones */
} SurveyTerms;

/* Whether the level script has made a computer of any keeper with a heart. If
 * so a survey usually covers only those, and otherwise every keeper. */
bool survey_has_computers(const Dungeon *dungeon);
/* Its routes in no order, with no best route and no detour. They have not been
 * run. The caller frees the list. */
Findings survey_list(const Dungeon *dungeon, const SurveyTerms *terms);
/* Runs those, and puts the most wasteful first. `cancel` may be NULL. */
void survey_fill_in(const Dungeon *dungeon, Flags flags, Findings *findings,
                    const atomic_bool *cancel);
/* Both of those. The caller frees the list. */
Findings survey_run(const Dungeon *dungeon, const SurveyTerms *terms);
/* Runs one of its routes, with these flags or else those that its task would
 * now have. `seen` is NULL, or as for route_probe. */
void survey_try(const Dungeon *dungeon, Flags flags, Finding *finding,
                bool *seen);

static inline bool finding_is_reachable(const Finding *finding)
{
    return finding->best.result == RESULT_REACHED;
}

static inline bool finding_arrives(const Finding *finding)
{
    return result_is_success(finding->route.result);
}

/* Cost over best cost. It is infinite for a reachable target that is not
 * reached, and 0 for an unreachable one. */
double finding_waste(const Finding *finding);
/* For qsort: the more wasteful first. */
int findings_compare(const void *first, const void *second);
