#include "support.h"

#include "dig/generate.h"
#include "dig/route.h"

SUITE(planners);

/* By relaxing until nothing changes. -1 if there is no route. */
static int plain_lowest_cost(const Map *map, Square from, RouteRequest request)
{
    SlabCheck check = check_dry(map, request);
    int *costs = xcalloc(map_area(map), sizeof *costs); /* plus one */

    costs[map_index(map, from)] = 1;
    for (bool changed = true; changed;) {
        changed = false;
        EACH_SQUARE (at, map->width, map->height) {
            int weight = check_verdict(&check, at).weight,
                *cost = &costs[map_index(map, at)];
            for (Direction way = DIR_N; weight && way < DIR_NONE; way += 2) {
                int before = map_contains(map, square_step(at, way))
                                 ? costs[map_index(map, square_step(at, way))]
                                 : 0;
                if (before && (!*cost || before + weight < *cost)) {
                    *cost = before + weight;
                    changed = true;
                }
            }
        }
    }
    int lowest = costs[map_index(map, request.target)] - 1;
    free(costs);
    check_free(&check);
    return lowest;
}

static void check_planner(const Map *map, const Planner *planner, Square from,
                          RouteRequest request, int lowest)
{
    RouteSteps steps = {0};
    Route route = route_simulate(map, planner, from, request, &steps);
    bool complete =
        !strcmp(planner->name, "chain") || !strcmp(planner->name, "astar");

    for (int i = 1; i < steps.count; i++)
        if (square_distance2(steps.items[i - 1].at, steps.items[i].at) != 1 ||
            !steps.items[i].verdict.weight)
            cr_assert_fail("%s takes an illegal step", planner->name);
    if (complete)
        assert_int(route.result, lowest < 0 ? RESULT_NO_ROUTE : RESULT_REACHED);
    if (lowest < 0)
        cr_assert(result_is_error(route.result));
    else if (!strcmp(planner->name, "astar"))
        assert_int(route.cost, lowest);
    free(steps.items);
}

Test(planners, routes_are_legal_chain_always_arrives_and_astar_is_cheapest)
{
    Rng rng = {3};

    for (int i = 0; i < 600; i++) {
        Dungeon *dungeon = dungeon_new(16, 13);
        Map *map = &dungeon->map;
        EACH_SQUARE (at, map->width, map->height) {
            SlabKind kind = rng_percent(&rng, 22)
                                ? SLAB_ROCK
                                : (SlabKind)rng_below(&rng, SLAB_KIND_COUNT);
            *map_slab(map, at) = slab_new(kind, rng_below(&rng, 2));
        }
        Square from = generate_spot(map, &rng, 0),
               to = generate_spot(map, &rng, 0);
        RouteRequest request = {.flags = (Flags)rng_below(&rng, FLAGS_ALL + 1),
                                .target = to};
        *map_slab(map, from) = slab_new(SLAB_FLOOR, 0);
        int lowest = plain_lowest_cost(map, from, request);
        assert_int(route_fewest_steps(map, from, request) < 0, lowest < 0);
        for (int planner = 0; planner < planner_count; planner++)
            check_planner(map, planners[planner], from, request, lowest);
        dungeon_free(dungeon);
    }
}

static Result advance(Traveller *traveller, Map *map)
{
    SlabCheck check = check_real(
        map, (RouteRequest){.flags = FLAG_DIG, .target = traveller->target});
    Result result = traveller_advance(traveller, &check.grid, NULL);

    check_free(&check);
    return result;
}

Test(planners, a_traveller_steps_back_ten_times_and_then_gives_up)
{
    Dungeon *dungeon = draw_dungeon("h.....");
    Traveller traveller =
        traveller_new(planners[0], (Square){0, 0}, (Square){5, 0});

    assert_int(advance(&traveller, &dungeon->map), RESULT_MARKED);
    assert_int(advance(&traveller, &dungeon->map), RESULT_MARKED);
    dungeon->map.slabs[1] = dungeon->map.slabs[2] = slab_new(SLAB_WALL, 1);
    for (int i = 0; i < 10; i++) {
        assert_int(advance(&traveller, &dungeon->map), RESULT_STEPPED_BACK);
        assert_int(traveller.at.x, 1);
    }
    assert_int(advance(&traveller, &dungeon->map), RESULT_GAVE_UP);
    dungeon_free(dungeon);
}

Test(planners, those_that_plan_ahead_plan_again_when_the_map_changes)
{
    for (int planner = 1; planner < planner_count; planner += 2) {
        Dungeon *dungeon = draw_dungeon("h.....|......");
        Traveller traveller =
            traveller_new(planners[planner], (Square){0, 0}, (Square){5, 0});
        Result result = advance(&traveller, &dungeon->map);
        dungeon->map.slabs[3] = slab_new(SLAB_ROCK, OWNER_NEUTRAL);
        while (result == RESULT_MARKED)
            result = advance(&traveller, &dungeon->map);
        assert_int(result, RESULT_REACHED);
        assert_int(traveller.steps, 7);
        traveller_free(&traveller);
        dungeon_free(dungeon);
    }
}

typedef struct {
    Observer observer;
    Square target;
    PlannerEvent first_arrival;
    int left_wins;
} Referee;

static void referee(Observer *observer, const PlannerEvent *seen)
{
    Referee *self = (Referee *)observer;

    if (seen->kind == PLANNER_WALL)
        self->first_arrival = (PlannerEvent){.how = HOW_RIGHT};
    if (seen->kind == PLANNER_ROBOT && square_equal(seen->at, self->target))
        self->first_arrival = *seen;
    if (seen->kind != PLANNER_HAND)
        return;
    assert_int(seen->how, self->first_arrival.how);
    assert_int(seen->round, self->first_arrival.round);
    self->left_wins += seen->how == HOW_LEFT;
}

Test(planners, the_hand_that_wins_is_the_robot_seen_to_arrive_watched_or_not)
{
    Referee watching = {.observer = {referee, INTEREST_ROBOTS}};
    Dungeon *dungeon = dungeon_generate(1);
    Square heart = map_heart(&dungeon->map, 0);
    Rng rng = {5};

    for (int i = 0; i < 200; i++) {
        RouteRequest request = {.flags = FLAG_DIG,
                                .target = watching.target =
                                    generate_spot(&dungeon->map, &rng, 1)};
        SlabCheck check = check_dry(&dungeon->map, request);
        Traveller traveller = traveller_new(planners[0], heart, request.target);
        traveller_advance(&traveller, &check.grid, &watching.observer);
        assert_int(
            route_simulate(&dungeon->map, planners[0], heart, request, NULL)
                .steps,
            traveller.steps);
        traveller_free(&traveller);
        check_free(&check);
    }
    cr_assert(watching.left_wins > 10);
    dungeon_free(dungeon);
}
