/* Choosing the route that is to be raced or studied, and the dry run of each
 * planner over it. */
#include "watch/race.h"

#include "dig/targets.h"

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
