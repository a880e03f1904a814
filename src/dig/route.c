/* A dry run is the real walk over a dry slab check, with an observer that
 * adds up the steps. The best routes are by breadth-first search and A*. */
#include "dig/route.h"

#include "dig/planner/hug.h"

typedef struct {
    Observer observer;
    Route route;
    RouteSteps *steps;
    Deeds *deeds; /* or NULL */
    int robot_round;
} Tally;

/* The start costs nothing. */
static void count(Observer *observer, const PlannerEvent *seen)
{
    Route *route = &((Tally *)observer)->route;

    if (seen->verdict.action == SLAB_ACTION_DIG)
        route->digs++;
    if (seen->verdict.action == SLAB_ACTION_BRIDGE)
        route->bridges++;
    if (seen->how != HOW_START)
        route->cost += seen->verdict.weight;
}

static void count_and_list(Observer *observer, const PlannerEvent *seen)
{
    Tally *tally = (Tally *)observer;
    SlabAction action = seen->verdict.action;

    count(observer, seen);
    if (tally->deeds &&
        (action == SLAB_ACTION_DIG || action == SLAB_ACTION_BRIDGE))
        LIST_PUSH(*tally->deeds, (Deed){seen->at, action, tally->steps->count});
    if (seen->kind == PLANNER_HAND)
        tally->robot_round = seen->round;
    if (seen->kind != PLANNER_STEP)
        return;
    if (seen->how != HOW_START)
        tally->route.steps++;
    LIST_PUSH(*tally->steps,
              (RouteStep){seen->at, seen->heading, seen->how, seen->verdict,
                          how_is_hugging(seen->how) ? tally->robot_round : -1,
                          tally->route});
    tally->robot_round = -1;
}

int route_digger(const Map *map, Square from)
{
    int owner = map_slab(map, from)->owner;
    return owner == OWNER_NEUTRAL ? 0 : owner;
}

static Route run(SlabCheck *check, const Planner *planner, Square from,
                 RouteSteps *steps, Deeds *deeds)
{
    Traveller traveller = traveller_new(planner, from, check->request.target);
    Tally tally = {.observer = steps
                                   ? (Observer){count_and_list, INTEREST_ROUNDS}
                                   : (Observer){count, INTEREST_STEPS},
                   .steps = steps,
                   .deeds = deeds,
                   .robot_round = -1};

    tally.route.result =
        traveller_advance(&traveller, &check->grid, &tally.observer);
    tally.route.steps = traveller.steps;
    tally.route.ending = traveller_ending(&traveller);
    traveller_free(&traveller);
    return tally.route;
}

Route route_record(const Map *map, const Planner *planner, Square from,
                   RouteRequest request, RouteSteps *steps, Deeds *deeds)
{
    SlabCheck check = check_dry(map, request);
    Route route = run(&check, planner, from, steps, deeds);

    check_free(&check);
    return route;
}

Route route_probe(const Map *map, const Planner *planner, Square from,
                  RouteRequest request, bool *seen)
{
    SlabCheck check = check_dry(map, request);
    Route route = run(&check, planner, from, NULL, NULL);

    EACH_SQUARE (at, map->width, map->height)
        if (grid_has_seen(&check.grid, at))
            seen[map_index(map, at)] = true;
    check_free(&check);
    return route;
}

Route route_simulate(const Map *map, const Planner *planner, Square from,
                     RouteRequest request, RouteSteps *steps)
{
    return route_record(map, planner, from, request, steps, NULL);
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

    /* The map may have been cut down since they were chosen. */
    bool has_start = map_contains(&dungeon->map, choices->from);
    int keeper = has_start ? route_digger(&dungeon->map, choices->from) : 0;
    NamedOrder first = {xstrdup("route"),
                        {TASK_ROUTE,
                         keeper,
                         has_start ? choices->from : NOWHERE,
                         choices->to,
                         choices->flags,
                         {0}}};
    LIST_PUSH(dungeon->orders, first);
    memmove(dungeon->orders.items + 1, dungeon->orders.items,
            sizeof first * (dungeon->orders.count - 1));
    dungeon->orders.items[0] = first;
}
