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
    tally->route.digs += verdict.action == SLAB_ACTION_DIG;
    tally->route.bridges += verdict.action == SLAB_ACTION_BRIDGE;
    tally->route.cost += seen->how == HOW_START ? 0 : verdict.weight;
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

int route_fewest_steps(const Map *map, Square from, RouteRequest request)
{
    SlabCheck check = check_dry(map, request);
    int *reached =
        xcalloc(map_area(map), sizeof *reached); /* steps, plus one */
    Squares queue = {0};

    if (check_verdict(&check, from).weight) {
        reached[map_index(map, from)] = 1;
        LIST_PUSH(queue, from);
    }
    for (int next = 0; next < queue.count; next++) {
        for (Direction way = DIR_N; way < DIR_NONE; way += 2) {
            Square at = queue.items[next], to = square_step(at, way);
            if (check_verdict(&check, to).weight &&
                !reached[map_index(map, to)]) {
                reached[map_index(map, to)] = reached[map_index(map, at)] + 1;
                LIST_PUSH(queue, to);
            }
        }
    }
    int fewest = reached[map_index(map, request.target)] - 1;
    free(queue.items);
    free(reached);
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
