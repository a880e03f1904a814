/* A survey runs each planner from each heart to each prize, and holds it
 * against A* on the same route. Findings have a total order, so a survey prints
 * the same everywhere. */
#include "dig/survey.h"

#include <math.h>

double finding_waste(const Finding *finding)
{
    if (!finding_is_reachable(finding))
        return 0;
    if (!finding_arrives(finding))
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

static Flags usual_flags(const Dungeon *dungeon, const Finding *finding)
{
    int keeper = finding->course.request.keeper;
    Flags flags = task_usual_flags(finding->kind, &dungeon->keepers[keeper]);

    if (dungeon->scenario.has_script &&
        dungeon->scenario.bridges[keeper] == BRIDGES_NEVER)
        flags &= ~FLAG_BRIDGE;
    return flags;
}

static Route run(const Map *map, const Course *course, bool *seen)
{
    return seen ? route_probe(map, &course->planner, course->from,
                              course->request, seen)
                : course_run(map, course, NULL);
}

void survey_try(const Dungeon *dungeon, Flags flags, Finding *finding,
                bool *seen)
{
    RouteRequest *request = &finding->course.request;

    request->flags =
        flags == FLAGS_USUAL ? usual_flags(dungeon, finding) : flags;
    finding->route = run(&dungeon->map, &finding->course, seen);
    if (finding_arrives(finding) || flags != FLAGS_USUAL ||
        request->flags & FLAG_GOLD)
        return;
    request->flags |= FLAG_GOLD;
    finding->route = run(&dungeon->map, &finding->course, seen);
}

bool survey_has_computers(const Dungeon *dungeon)
{
    for (int owner = 0; owner < OWNER_COUNT; owner++)
        if (dungeon->scenario.is_computer[owner] &&
            map_heart(&dungeon->map, owner).x >= 0)
            return true;
    return false;
}

static bool is_covered(const Dungeon *dungeon, const SurveyTerms *terms,
                       int owner)
{
    if (terms->owners)
        return terms->owners & (1U << owner);
    return survey_has_computers(dungeon) ? dungeon->scenario.is_computer[owner]
                                         : owner_is_keeper(owner);
}

static void list_routes(const Dungeon *dungeon, const Planner *planner,
                        Square heart, Findings *findings)
{
    const Map *map = &dungeon->map;
    int keeper = map_slab(map, heart)->owner;
    Squares prizes = map_prizes(map, heart);

    LIST_EACH (const Square, prize, prizes) {
        Course course = {*planner, heart, {.keeper = keeper, .target = *prize}};
        LIST_PUSH(*findings,
                  (Finding){course,
                            task_kind_for(*map_slab(map, *prize), keeper),
                            .detour.index = -1});
    }
    free(prizes.items);
}

Findings survey_list(const Dungeon *dungeon, const SurveyTerms *terms)
{
    Findings findings = {0};

    for (int owner = 0; owner < OWNER_COUNT; owner++) {
        Square heart = map_heart(&dungeon->map, owner);
        Planner own = dungeon_makers_planner(dungeon, owner);
        if (heart.x < 0 || !is_covered(dungeon, terms, owner))
            continue;
        if (!terms->planners.count)
            list_routes(dungeon, &own, heart, &findings);
        LIST_EACH (const Planner, planner, terms->planners)
            list_routes(dungeon, planner, heart, &findings);
    }
    return findings;
}

static void look_into(const Map *map, Finding *finding)
{
    Study study = study_run(map, &finding->course);

    finding->best =
        route_best(map, finding->course.from, finding->course.request);
    finding->examined = study.examined;
    if (finding_is_reachable(finding))
        finding->detour = study_worst_detour(map, &finding->course, &study);
    free(study.walls.items);
}

void survey_fill_in(const Dungeon *dungeon, Flags flags, Findings *findings,
                    const atomic_bool *cancel)
{
    LIST_EACH (Finding, finding, *findings) {
        if (cancel && *cancel)
            return;
        survey_try(dungeon, flags, finding, NULL);
        look_into(&dungeon->map, finding);
    }
    LIST_SORT(*findings, findings_compare);
}

Findings survey_run(const Dungeon *dungeon, const SurveyTerms *terms)
{
    Findings findings = survey_list(dungeon, terms);

    survey_fill_in(dungeon, terms->flags, &findings, NULL);
    return findings;
}
