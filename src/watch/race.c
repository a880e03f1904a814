/* Choosing the route that is to be raced or studied, and the dry run of each
 * planner over it. */
#include "watch/race.h"

#include "dig/survey.h"
#include "dig/targets.h"

#include <math.h>

static bool find_course(const Dungeon *dungeon, Course *course)
{
    Square *from = &course->from;
    RouteRequest *request = &course->request;
    static const TaskKind wishes[] = {TASK_ATTACK, TASK_ENTRANCE, TASK_NEUTRAL,
                                      TASK_GOLD};
    World *world = world_new(dungeon);
    Order order = dungeon->orders.count ? dungeon->orders.items[0].order
                                        : order_new(TASK_ATTACK, 0);

    if (order.to.x < 0 && world->keepers[order.keeper].plays)
        order.to = targets_find(world, order.keeper, order.kind);
    for (int i = 0; order.to.x < 0 && world->keepers[order.keeper].plays &&
                    i < COUNT_OF(wishes);
         i++)
        order.to = targets_find(world, order.keeper, wishes[i]);
    *from = order.from.x < 0
                ? targets_nearest_room(&dungeon->map, order.keeper, order.to)
                : order.from;
    *request = (RouteRequest){.keeper = order.keeper,
                              .flags = order.flags == FLAGS_USUAL ? FLAGS_ALL
                                                                  : order.flags,
                              .target = order.to};
    if (!dungeon->keepers[order.keeper].bridges)
        request->flags &= ~FLAG_BRIDGE;
    course->planner = order.planner.type
                          ? order.planner
                          : dungeon->keepers[order.keeper].planner;
    world_free(world);
    return from->x >= 0 && order.to.x >= 0;
}

bool race_find_course(const Dungeon *dungeon, const DigChoices *choices,
                      Course *course)
{
    Dungeon *copy = dungeon_clone(dungeon);

    dungeon_apply_choices(copy, choices);
    bool found = find_course(copy, course);
    if (choices->flags != FLAGS_USUAL)
        course->request.flags = choices->flags;
    dungeon_free(copy);
    return found;
}

Planner race_makers_planner(const Dungeon *dungeon, const DigChoices *choices)
{
    Order order = order_new(TASK_ROUTE, 0);

    if (!dungeon->scenario.is_keeperfx)
        return (Planner){0};
    if (choices->to.x < 0 && dungeon->orders.count)
        order = dungeon->orders.items[0].order;
    else if (map_contains(&dungeon->map, choices->from))
        order.keeper = route_digger(&dungeon->map, choices->from);
    return order.planner.type ? order.planner
                              : dungeon_makers_planner(dungeon, order.keeper);
}

/* How far apart the planners come, pair by pair. A failure counts for no more
 * than a long detour, and a short route is over too soon to be worth much. */
static double contrast(const Map *map, Course course)
{
    enum { LONG_ENOUGH = 40, LONG_DETOUR = 6 };

    int fewest = route_fewest_steps(map, course.from, course.request);
    double lengths[MOST_PLANNERS];
    double sum = 0;

    for (int i = 0; i < planner_count && fewest > 0; i++) {
        course.planner = planner_usual(planners[i]);
        Route route = course_run(map, &course, NULL);
        lengths[i] = route.result == RESULT_REACHED
                         ? int_clamp(route.steps, 1, LONG_DETOUR * fewest)
                         : LONG_DETOUR * fewest;
        for (int other = 0; other < i; other++)
            sum += fabs(lengths[i] - lengths[other]) /
                   (lengths[i] + lengths[other]);
    }
    return sum * int_min(fewest, LONG_ENOUGH);
}

/* Among a spread of the routes that the keepers would want. */
static void seek_contrast(const Dungeon *dungeon, Flags flags, Course *course)
{
    enum { SLABS_IN_ALL = 400000 }; /* over the maps of the routes tried */

    Findings routes =
        survey_list(dungeon, &(SurveyTerms){.flags = FLAGS_USUAL});
    int tries = int_min(routes.count, SLABS_IN_ALL / map_area(&dungeon->map));
    double most = contrast(&dungeon->map, *course);

    for (int i = 0; i < tries; i++) {
        Course other = routes.items[i * routes.count / tries].course;
        other.planner = course->planner;
        other.request.flags =
            flags == FLAGS_USUAL
                ? task_usual_flags(TASK_GOLD,
                                   &dungeon->keepers[other.request.keeper])
                : flags;
        double found = contrast(&dungeon->map, other);
        if (found > most) {
            most = found;
            *course = other;
        }
    }
    free(routes.items);
}

bool race_pick_course(const Dungeon *dungeon, const DigChoices *choices,
                      Course *course)
{
    if (!race_find_course(dungeon, choices, course))
        return false;
    if (choices->to.x < 0 && !dungeon->orders.count)
        seek_contrast(dungeon, choices->flags, course);
    return true;
}

Race race_run(const Map *map, const Course *course, Planners chosen)
{
    Race race = {
        .course = *course,
        .fewest_steps = route_fewest_steps(map, course->from, course->request),
        .lowest_cost = route_lowest_cost(map, course->from, course->request)};

    for (int i = 0; i < (chosen.count > 1 ? chosen.count : planner_count);
         i++) {
        Course own = *course;
        if (chosen.count > 1)
            own.planner = chosen.items[i];
        else if (planners[i] != course->planner.type)
            own.planner = planner_usual(planners[i]);
        Study study = study_run(map, &own);
        Entrant entrant = {.planner = own.planner, .examined = study.examined};
        entrant.route = course_run(map, &own, &entrant.steps);
        LIST_PUSH(race.entrants, entrant);
        free(study.walls.items);
    }
    return race;
}

void race_free(Race *race)
{
    LIST_EACH (Entrant, entrant, race->entrants)
        free(entrant->steps.items);
    free(race->entrants.items);
}
