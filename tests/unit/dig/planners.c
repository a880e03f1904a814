/* What every planner promises, on random maps. */
#include "support.h"

#include "dig/generate.h"
#include "dig/route.h"
#include "dig/study.h"

SUITE(dig_planners);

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

/* It lasts until the next call. */
static const Planner *usual(int index)
{
    static Planner planner;

    planner = planner_usual(planners[index]);
    return &planner;
}

static void check_planner(const Map *map, const Planner *planner, Square from,
                          RouteRequest request, int lowest)
{
    RouteSteps steps = {0};
    Route route = route_simulate(map, planner, from, request, &steps);
    bool complete = !strcmp(planner->type->name, "chain") ||
                    !strcmp(planner->type->name, "astar");

    for (int i = 1; i < steps.count; i++)
        if (square_distance2(steps.items[i - 1].at, steps.items[i].at) != 1 ||
            !steps.items[i].verdict.weight)
            cr_assert_fail("%s takes an illegal step", planner->type->name);
    if (complete)
        assert_int(route.result, lowest < 0 ? RESULT_NO_ROUTE : RESULT_REACHED);
    if (lowest < 0)
        cr_assert(result_is_error(route.result));
    else if (!strcmp(planner->type->name, "astar"))
        assert_int(route.cost, lowest);
    free(steps.items);
}

Test(dig_planners, routes_are_legal_chain_always_arrives_and_astar_is_cheapest)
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
            if (!planner_goes_by_footings(usual(planner)))
                check_planner(map, usual(planner), from, request, lowest);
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

Test(dig_planners, a_traveller_steps_back_ten_times_and_then_gives_up)
{
    Dungeon *dungeon = draw_dungeon("h.....");
    Traveller traveller =
        traveller_new(usual(0), (Square){0, 0}, (Square){5, 0});

    assert_int(advance(&traveller, &dungeon->map), RESULT_MARKED);
    assert_int(advance(&traveller, &dungeon->map), RESULT_MARKED);
    dungeon->map.slabs[1] = dungeon->map.slabs[2] = slab_new(SLAB_WALL, 1);
    for (int i = 0; i < 10; i++) {
        assert_int(advance(&traveller, &dungeon->map), RESULT_STEPPED_BACK);
        assert_int(traveller.at.x, 1);
    }
    assert_int(advance(&traveller, &dungeon->map), RESULT_GAVE_UP);
    traveller.planner.parameters[PARAMETER_STEPS_BACK] = 12;
    assert_int(advance(&traveller, &dungeon->map), RESULT_STEPPED_BACK);
    traveller_free(&traveller);
    dungeon_free(dungeon);
}

Test(dig_planners, those_that_plan_ahead_plan_again_when_the_map_changes)
{
    for (int planner = 1; planner < planner_count; planner += 2) {
        Dungeon *dungeon = draw_dungeon("h.....|......");
        Traveller traveller =
            traveller_new(usual(planner), (Square){0, 0}, (Square){5, 0});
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

static void forbid_loss(Observer *observer, const PlannerEvent *seen)
{
    (void)observer;
    cr_assert(seen->kind != PLANNER_LOST);
}

Test(dig_planners,
     a_hug_that_comes_round_on_an_unchanged_map_has_not_lost_its_wall)
{
    Dungeon *dungeon = draw_dungeon("h_#_|__#_|####");
    RouteRequest request = {.target = {3, 0}};
    SlabCheck check = check_real(&dungeon->map, request);
    Traveller traveller =
        traveller_new(usual(0), (Square){0, 0}, request.target);

    assert_int(traveller_advance(&traveller, &check.grid,
                                 &(Observer){forbid_loss, INTEREST_STEPS}),
               RESULT_TOO_LONG);
    traveller_free(&traveller);
    check_free(&check);
    dungeon_free(dungeon);
}

Test(dig_planners,
     the_hand_that_wins_is_the_robot_seen_to_arrive_watched_or_not)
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
        Traveller traveller = traveller_new(usual(0), heart, request.target);
        traveller_advance(&traveller, &check.grid, &watching.observer);
        assert_int(
            route_simulate(&dungeon->map, usual(0), heart, request, NULL).steps,
            traveller.steps);
        traveller_free(&traveller);
        check_free(&check);
    }
    cr_assert(watching.left_wins > 10);
    dungeon_free(dungeon);
}

Test(dig_planners,
     robots_choose_alike_alone_and_in_lock_step_under_any_parameters)
{
    Dungeon *dungeon = dungeon_generate(2);
    Rng rng = {6};

    for (int i = 0; i < 400; i++) {
        Course course = {*usual(0),
                         map_heart(&dungeon->map, 0),
                         {.flags = FLAG_DIG,
                          .target = generate_spot(&dungeon->map, &rng, 1)}};
        for (Parameter parameter = 0; parameter < PARAMETER_COUNT; parameter++)
            course.planner.parameters[parameter] =
                rng_below(&rng, int_min(parameters[parameter].most, 80) + 1);
        Study study = study_run(&dungeon->map, &course);
        RouteSteps steps = {0};
        course_run(&dungeon->map, &course, &steps);
        LIST_EACH (const Wall, wall, study.walls)
            if (wall->step + 1 < steps.count &&
                (steps.items[wall->step + 1].how != wall->verdict.how ||
                 steps.items[wall->step + 1].robot_round !=
                     wall->verdict.round))
                cr_assert_fail("%s differs",
                               planner_words(&course.planner).chars);
        free(steps.items);
        free(study.walls.items);
    }
    dungeon_free(dungeon);
}

Test(dig_planners, parameters_are_read_loosely_and_faults_list_the_right_ones)
{
    static const char *const faults[][2] = {
        {"wallhug:round=3", "rounds, hand, first, leave or steps-back, not "
                            "'round'; did you mean 'rounds'?"},
        {"pledge:leave=closer", "rounds, hand, first or steps-back"},
        {"wallhug:rounds=100001", "from 0 to 100000"},
        {"wallhug:hand", "left or right, not ''"},
        {"wallhug:hand=left:hand=left", "given twice"},
        {"astar:rounds=1", "astar has no parameters"}};
    Planner planner;

    cr_assert(!planner_parse("Wallhug : Hand = LEFT:rounds=300:first=right",
                             &planner));
    cr_assert_str_eq(planner_words(&planner).chars,
                     "wallhug:rounds=300:hand=left");
    for (int i = 0; i < COUNT_OF(faults); i++) {
        char *refusal = planner_parse(faults[i][0], &planner);
        assert_contains(refusal, faults[i][1]);
        free(refusal);
    }
}

Test(dig_planners, a_traveller_that_is_freed_forgets_its_hug)
{
    Traveller traveller = {0};

    traveller.hug.items = xcalloc(1, sizeof *traveller.hug.items);
    traveller.hug.count = 1;
    traveller_free(&traveller);
    cr_assert(!traveller.hug.items && !traveller.hug.count);
}
