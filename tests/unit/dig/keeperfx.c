/* The game's digger at work, a frame at a time. Its dry runs are held against
 * the game's own in tests/cases/keeperfx. */
#include "story.h"

#include "dig/generate.h"
#include "dig/route.h"
#include "words/commentary.h"

TestSuite(dig_keeperfx, .timeout = 900, .init = use_utf8, .fini = finish);

#define GAMES "|[keeper 0]|planner = keeperfx"

static Route dry_run(const char *drawing, const char *name, Square from,
                     RouteRequest request)
{
    Dungeon *drawn = draw_dungeon(drawing);
    Planner planner;

    cr_assert(!planner_parse(name, &planner));
    Route route = route_simulate(&drawn->map, &planner, from, request, NULL);
    dungeon_free(drawn);
    return route;
}

/* With imps so fast that each mark is dug at once, or so slow that none is. */
static void check_live_run(Map *map, Square from, RouteRequest request,
                           bool is_dug)
{
    Planner planner = planner_usual(&keeperfx_planner);
    Traveller traveller = traveller_new(&planner, from, request.target);
    RouteSteps steps = {0};
    Deeds deeds = {0};
    Route route = route_record(map, &planner, from, request, &steps, &deeds);

    for (int i = 0; i <= deeds.count; i++) {
        SlabCheck check = check_real(map, request);
        Result result = traveller_advance(&traveller, &check.grid, NULL);
        check_free(&check);
        if (i == deeds.count) {
            assert_int(result, route.result);
            break;
        }
        Slab *slab = map_slab(map, deeds.items[i].at);
        bool digs = deeds.items[i].action == SLAB_ACTION_DIG;
        assert_int(result, digs ? RESULT_MARKED : RESULT_BRIDGE_WANTED);
        cr_assert(square_equal(traveller.at, deeds.items[i].at));
        if (!digs)
            *slab = slab_new(SLAB_BRIDGE, request.keeper);
        else if (is_dug && slab->kind != SLAB_GEMS)
            *slab = slab_new(SLAB_PATH, OWNER_NEUTRAL);
    }
    assert_int(traveller.steps, route.steps);
    traveller_free(&traveller);
    free(steps.items);
    free(deeds.items);
}

Test(dig_keeperfx,
     one_action_a_call_makes_the_dry_runs_route_whatever_the_imps_do)
{
    Rng rng = {5};

    for (int i = 0; i < 400; i++) {
        Dungeon *drawn = dungeon_new(16, 13);
        Map *map = &drawn->map;
        EACH_SQUARE (at, map->width, map->height)
            *map_slab(map, at) = slab_new(
                (SlabKind)rng_below(&rng, SLAB_DOOR + 1), rng_below(&rng, 2));
        Square from = generate_spot(map, &rng, 0);
        RouteRequest request = {.flags = (Flags)rng_below(&rng, FLAGS_ALL + 1),
                                .target = generate_spot(map, &rng, 0)};
        check_live_run(map, from, request, i % 2);
        dungeon_free(drawn);
    }
}

Test(dig_keeperfx, it_costs_what_it_digs_wades_and_bridges)
{
    RouteRequest request = {.flags = FLAG_BRIDGE | FLAG_GOLD, .target = {8, 0}};
    Route route = dry_run("h.$w*~!__", "keeperfx", (Square){0, 0}, request);

    assert_int(route.cost, 3 + 5 + 8 + 5 + 2 + 6 + 1 + 1);
    cr_assert(route.steps == 8 && route.digs == 4 && route.bridges == 1);
    route =
        dry_run("h.$w*~!__", "keeperfx:rehearse=yes", (Square){0, 0}, request);
    assert_int(route.result, RESULT_REHEARSED);
    assert_int(route.cost, 3 + 5 + 8 + 5 + 2 + 6);
    cr_assert(route.steps == 5 && route.digs == 0 && route.bridges == 1);
    request.target = (Square){2, 0};
    assert_int(dry_run("hD_", "keeperfx", (Square){0, 0}, request).cost,
               10 + 1);
    assert_int(dry_run("h..", "keeperfx", (Square){0, 0}, request).cost, 3 + 1);
}

Test(dig_keeperfx, it_says_why_it_gave_up)
{
    static const char *const cases[][2] = {
        {"h#E", "no side of 0,0 is open"},
        {"_h#E", "it backed off to 1,0 twice running, by stop 11"}};

    for (int i = 0; i < COUNT_OF(cases); i++) {
        Route route = dry_run(cases[i][0], "keeperfx", (Square){i, 0},
                              (RouteRequest){.target = {i + 2, 0}});
        assert_int(route.result, RESULT_STUCK);
        cr_assert_str_eq(ending_words(route.result, route.ending).chars,
                         cases[i][1]);
    }
    run(draw_dungeon("_h#E" GAMES), 1);
    assert_told("1 failed entrance 3,0 stuck");
    cr_assert_str_eq(
        task_state_words(&world->map, world->keepers[0].ended).chars,
        cases[1][1]);
}

Test(dig_keeperfx, a_gold_task_marks_the_target_that_the_digger_only_stands_on)
{
    run(draw_dungeon("h.$" GAMES), 40);
    assert_story("1 start gold 2,0 \n1 mark gold 1,0 \n2 mark gold 2,0 \n"
                 "3 done gold 2,0 \n");
    assert_int(world->keepers[0].gold, 1000 + 1024);
}

Test(dig_keeperfx, a_rehearsal_does_not_keep_a_task_from_its_bridges)
{
    run(draw_dungeon("h!!.E" GAMES ":rehearse=yes"), 40);
    assert_told("1 bridge entrance 1,0 \n2 bridge entrance 2,0 \n");
    assert_told("done entrance 4,0");
}

Test(dig_keeperfx, lava_beyond_water_that_it_wades_is_never_waited_for)
{
    run(draw_dungeon("h~_!$" GAMES), 5000);
    assert_story("1 start gold 4,0 \n1 failed gold 4,0 no-bridgehead\n"
                 "210 start gold 4,0 \n210 failed gold 4,0 no-bridgehead\n");
    cr_assert(world_is_finished(world));
    /* It is tried again once there is land to bridge from. */
    put_slab(2, 0, SLAB_FLOOR, 0);
    run_to(5040);
    assert_told("done gold 4,0");
}

Test(dig_keeperfx, dense_gold_pays_treble_and_some_paths_cannot_be_claimed)
{
    Dungeon *drawn = draw_dungeon("E__h$");

    map_slab(&drawn->map, (Square){4, 0})->variety = VARIETY_DENSE;
    map_slab(&drawn->map, (Square){1, 0})->variety = VARIETY_UNCLAIMABLE;
    run(drawn, 100);
    assert_int(world->keepers[0].gold, 1000 + 3072);
    assert_int(slab_at(2, 0).kind, SLAB_FLOOR);
    assert_int(slab_at(1, 0).kind, SLAB_PATH);
    assert_told("failed entrance 0,0 cannot-claim");
}
