#include "game/race.h"

#include "dig/targets.h"

bool race_find_course(const Dungeon *dungeon, Square *from,
                      RouteRequest *request)
{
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
    world_free(world);
    return from->x >= 0 && order.to.x >= 0;
}

Race race_run(const Map *map, Square from, RouteRequest request)
{
    Race race = {.from = from,
                 .request = request,
                 .fewest_steps = route_fewest_steps(map, from, request),
                 .lowest_cost = route_lowest_cost(map, from, request)};

    for (int i = 0; i < planner_count; i++)
        race.routes[i] =
            route_simulate(map, planners[i], from, request, &race.steps[i]);
    return race;
}

void race_free(Race *race)
{
    for (int i = 0; i < planner_count; i++)
        LIST_FREE(race->steps[i]);
}
