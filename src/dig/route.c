/* A dry run is the real walk over a dry slab check, with an observer that
 * adds up the steps. The best routes are by breadth-first search and A*. */
#include "dig/route.h"

typedef struct {
    Observer observer;
    const SlabCheck *check;
    Route route;
    RouteSteps *steps;
    int robot_round;
} Tally;

static void count(Observer *observer, const PlannerEvent *seen)
{
    Tally *tally = (Tally *)observer;

    if (seen->kind != PLANNER_STEP)
        return;

    Verdict verdict = check_verdict(tally->check, seen->at);
    route_add_step(&tally->route, verdict, seen->how);
}

static void count_and_list(Observer *observer, const PlannerEvent *seen)
{
    Tally *tally = (Tally *)observer;

    count(observer, seen);
    if (seen->kind == PLANNER_HAND)
        tally->robot_round = seen->round;
    if (seen->kind != PLANNER_STEP)
        return;
    LIST_PUSH(*tally->steps, (RouteStep){seen->at, seen->heading, seen->how,
                                         check_verdict(tally->check, seen->at),
                                         tally->robot_round});
    tally->robot_round = -1;
}

int route_digger(const Map *map, Square from)
{
    int owner = map_slab(map, from)->owner;
    return owner == OWNER_NEUTRAL ? 0 : owner;
}

/* Frees the traveller. */
static Route run(const Map *map, Traveller *traveller, RouteRequest request,
                 RouteSteps *steps)
{
    SlabCheck check = check_dry(map, request);
    Tally tally = {.observer = steps
                                   ? (Observer){count_and_list, INTEREST_ROUNDS}
                                   : (Observer){count, INTEREST_STEPS},
                   .check = &check,
                   .steps = steps,
                   .robot_round = -1};
    tally.route.result =
        traveller_advance(traveller, &check.grid, &tally.observer);
    tally.route.steps = traveller->steps;
    traveller_free(traveller);
    check_free(&check);
    return tally.route;
}

Route route_simulate(const Map *map, const Planner *planner, Square from,
                     RouteRequest request, RouteSteps *steps)
{
    Traveller traveller = traveller_new(planner, from, request.target);

    return run(map, &traveller, request, steps);
}

Route route_go_on(const Map *map, const Traveller *traveller,
                  RouteRequest request, RouteSteps *steps)
{
    Traveller copy = *traveller;

    traveller_unshare(&copy);
    return run(map, &copy, request, steps);
}

Route route_best(const Map *map, Square from, RouteRequest request)
{
    Planner astar = planner_usual(&astar_planner);

    return route_simulate(map, &astar, from, request, NULL);
}

static bool is_passable(const void *check, Square from, Square to)
{
    (void)from;
    return check_verdict(check, to).weight > 0;
}

int route_fewest_steps(const Map *map, Square from, RouteRequest request)
{
    SlabCheck check = check_dry(map, request);
    int fewest = UNREACHED;

    if (check_verdict(&check, from).weight) {
        Flood flood =
            flood_from(map_flood_rules(map, is_passable, &check), from);
        fewest = flood_steps(&flood, request.target);
        flood_free(&flood);
    }
    check_free(&check);
    return fewest;
}

int route_lowest_cost(const Map *map, Square from, RouteRequest request)
{
    Route route = route_best(map, from, request);

    return route.result == RESULT_REACHED ? route.cost : -1;
}

void dungeon_apply_choices(Dungeon *dungeon, const DigChoices *choices)
{
    if (choices->planner.type) {
        for (int owner = 0; owner < OWNER_COUNT; owner++)
            dungeon->keepers[owner].planner = choices->planner;
        LIST_EACH (NamedOrder, named, dungeon->orders)
            named->order.planner = (Planner){0};
    }
    if (!map_contains(&dungeon->map, choices->to))
        return;

    int keeper = map_contains(&dungeon->map, choices->from)
                     ? route_digger(&dungeon->map, choices->from)
                     : 0;
    NamedOrder first = {
        xstrdup("route"),
        {TASK_ROUTE, keeper, choices->from, choices->to, choices->flags, {0}}};
    LIST_PUSH(dungeon->orders, first);
    memmove(dungeon->orders.items + 1, dungeon->orders.items,
            sizeof first * (dungeon->orders.count - 1));
    dungeon->orders.items[0] = first;
}
