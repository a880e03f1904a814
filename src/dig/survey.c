/* A survey runs each planner from each heart to each prize, and holds it
 * against A* on the same route. Findings have a total order, so a survey prints
 * the same everywhere. */
#include "dig/survey.h"

#include <math.h>

double finding_waste(const Finding *finding)
{
    if (!finding_is_reachable(finding))
        return 0;
    if (finding->route.result != RESULT_REACHED)
        return INFINITY;
    return finding->best.cost ? (double)finding->route.cost / finding->best.cost
                              : 1;
}

int findings_compare(const void *first, const void *second)
{
    const Finding *a = first, *b = second;
    const int ties[] = {b->route.cost - a->route.cost,
                        a->course.request.keeper - b->course.request.keeper,
                        a->course.request.target.y - b->course.request.target.y,
                        a->course.request.target.x - b->course.request.target.x,
                        strcmp(planner_words(&a->course.planner).chars,
                               planner_words(&b->course.planner).chars)};
    if (finding_waste(a) != finding_waste(b))
        return finding_waste(a) > finding_waste(b) ? -1 : 1;
    for (int i = 0; i < COUNT_OF(ties); i++)
        if (ties[i])
            return ties[i];
    return 0;
}

void survey_retry(const Dungeon *dungeon, const SurveyTerms *terms,
                  Finding *finding)
{
    Flags *flags = &finding->course.request.flags;

    *flags = terms->flags != FLAGS_USUAL
                 ? terms->flags
                 : task_usual_flags(
                       finding->kind,
                       &dungeon->keepers[finding->course.request.keeper]);
    finding->route = course_run(&dungeon->map, &finding->course, NULL);
    if (finding->route.result == RESULT_REACHED ||
        terms->flags != FLAGS_USUAL || *flags & FLAG_GOLD)
        return;
    *flags |= FLAG_GOLD;
    finding->route = course_run(&dungeon->map, &finding->course, NULL);
}

static Finding try_course(const Dungeon *dungeon, const SurveyTerms *terms,
                          Course course)
{
    const Map *map = &dungeon->map;
    Finding finding = {course,
                       task_kind_for(*map_slab(map, course.request.target),
                                     course.request.keeper),
                       .detour.index = -1};

    survey_retry(dungeon, terms, &finding);
    finding.best = route_best(map, course.from, finding.course.request);

    Study study = study_run(map, &finding.course);
    finding.examined = study.examined;
    if (finding_is_reachable(&finding))
        finding.detour = study_worst_detour(map, &finding.course, &study);
    free(study.walls.items);
    return finding;
}

Findings survey_run(const Dungeon *dungeon, const SurveyTerms *terms)
{
    Findings findings = {0};

    for (int keeper = 0; keeper < OWNER_COUNT; keeper++) {
        Square heart = map_heart(&dungeon->map, keeper);
        if (!owner_is_keeper(keeper) || heart.x < 0)
            continue;
        Squares prizes = map_prizes(&dungeon->map, heart);
        LIST_EACH (const Square, prize, prizes) {
            for (int i = 0; i < int_max(terms->planners.count, 1); i++) {
                Course course = {terms->planners.count
                                     ? terms->planners.items[i]
                                     : dungeon->keepers[keeper].planner,
                                 heart,
                                 {.keeper = keeper, .target = *prize}};
                LIST_PUSH(findings, try_course(dungeon, terms, course));
            }
        }
        free(prizes.items);
    }
    LIST_SORT(findings, findings_compare);
    return findings;
}
