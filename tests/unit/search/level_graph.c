/* A level's gates, and the plans that are made over them. */
#include "level/drawn_levels.h"

#include "search/level_graph.h"

SUITE(search_level_graph);

enum { FIRST_GATE = GATE_ENTRANCE + 1 };

static const char brain_west[] = "####|#B.@|####";
static const char brain_east[] = "####|@.B#|####";

typedef struct {
    Levels *levels;
    Journey *journey;
    LevelGraph *graph;
} Scene;

/* Rooms in a row, ending in NULL. He starts in the second. */
static Scene scene_of(const char *const *drawings)
{
    Scene scene = {.levels = begin_levels()};

    for (int x = 0; drawings[x]; x++)
        add_room(scene.levels, x, 0, drawings[x]);
    scene.levels->entrances.items[0].room = 1;
    scene.journey = journey_new(scene.levels,
                                visit_by_entrance(scene.levels, 0), RULE_COUNT);
    scene.graph = level_graph_new(scene.journey);
    return scene;
}

#define SCENE(...) scene_of((const char *[]){__VA_ARGS__, NULL})

static void end_scene(Scene scene)
{
    level_graph_free(scene.graph);
    journey_free(scene.journey);
    levels_free(scene.levels);
}

/* The edges that the plan crosses, with - for stairs. */
static void assert_plan(Scene scene, const char *expected)
{
    Itinerary plan = level_graph_plan(scene.graph, GATE_HERE);
    Text edges = {0};

    LIST_EACH (const int, gate, plan.gates)
        text_add(&edges,
                 direction_word(level_graph_gate(scene.graph, *gate)->edge));
    cr_assert_str_eq(plan.cost == NO_COST ? "none" : text_string(&edges),
                     expected);
    text_free(&edges);
    LIST_FREE(plan.gates);
}

/* Which of the west and east edges a setup leaves open on row 1, and X if the
 * stairs at 1,0 too. */
static void assert_ways_out(Setup setup, const char *expected)
{
    char *ways = xformat("%s%s%s", setup.refusing[DIR_W / 2] & 2 ? "" : "w",
                         setup.refusing[DIR_E / 2] & 2 ? "" : "e",
                         setup_shuns(&setup, (Square){1, 0}) ? "" : "X");

    cr_assert_str_eq(ways, expected);
    free(ways);
}

Test(search_level_graph,
     a_gate_is_a_run_of_doorways_and_leads_on_from_its_middle)
{
    Scene scene = SCENE("@.|..|..|.#|..|..|..", "..|.@|..|..|..|#.|..");
    static const int runs[][3] = {{0, 3, 1}, {4, 1, 4}, {6, 1, 6}};

    for (int i = 0; i < COUNT_OF(runs); i++) {
        const Gate *gate = level_graph_gate(scene.graph, FIRST_GATE + i);
        cr_assert(gate->room == 0 && gate->edge == DIR_E);
        assert_int(gate->first, runs[i][0]);
        assert_int(gate->count, runs[i][1]);
        cr_assert(gate->beyond.room == 1 && gate->beyond.facing == DIR_E &&
                  gate->beyond.entrance == -1);
        cr_assert(square_equal(gate->beyond.start, (Square){0, runs[i][2]}));
    }
    end_scene(scene);
}

Test(search_level_graph,
     the_plan_is_for_the_nearest_room_that_has_not_been_given_up)
{
    Scene scene =
        SCENE("####|#B.@|####", "#X#|.@.|###", "###|.@.|###", brain_east);

    scene.levels->rooms.items[2].standing = ROOM_OPTIONAL;
    assert_plan(scene, "w");
    Gate *west = level_graph_gate(scene.graph, FIRST_GATE + 2);
    assert_int(west->edge, DIR_W);
    west->tries = 1;
    assert_plan(scene, "ee");
    scene.journey->rooms[3].conquered = 1;
    west->tries = MOST_TRIES_OF_A_GATE - 1;
    assert_plan(scene, "w");
    scene.journey->rooms[0].conquered = 1;
    assert_plan(scene, "-");
    end_scene(scene);
}

Test(search_level_graph, a_way_that_has_failed_is_dearer)
{
    Scene scene = SCENE(brain_west, "#X#|.@.|###", brain_east);
    int *east = level_graph_failures(scene.graph, GATE_HERE, FIRST_GATE + 1);
    int *west = level_graph_failures(scene.graph, GATE_HERE, FIRST_GATE + 2);

    *east = 1;
    assert_plan(scene, "w");
    *west = 2;
    assert_plan(scene, "e");
    *east = 99;
    *west = 99;
    assert_plan(scene, "none");
    end_scene(scene);
}

Test(search_level_graph, a_way_that_the_flood_rules_out_comes_last)
{
    Scene west = SCENE(brain_west, "#X##|.@#.|####", brain_east);
    Scene east = SCENE(brain_west, "##X#|.#@.|####", brain_east);

    assert_plan(west, "w");
    assert_plan(east, "e");
    end_scene(west);
    end_scene(east);
}

Test(search_level_graph,
     a_fight_may_end_by_any_way_from_which_the_rest_can_be_done)
{
    Scene both = SCENE(brain_west, "#X##|.@B.|####", brain_east);
    Scene trap = SCENE(brain_west, "####|.@B.|####", "#####|>@BX#|#####");

    assert_ways_out(level_graph_onward(both.graph, GATE_HERE), "we");
    level_graph_gate(both.graph, FIRST_GATE + 2)->rued = 1;
    assert_ways_out(level_graph_onward(both.graph, GATE_HERE), "e");
    assert_ways_out(level_graph_through(both.graph, FIRST_GATE + 2), "w");
    assert_ways_out(level_graph_through(both.graph, FIRST_GATE + 3), "X");
    assert_int(level_graph_through(both.graph, FIRST_GATE + 3).goal,
               GOAL_ESCAPE);
    both.journey->rooms[0].conquered = 1;
    assert_ways_out(level_graph_shortest_onward(both.graph), "e");
    both.journey->rooms[2].conquered = 1;
    assert_ways_out(level_graph_shortest_onward(both.graph), "X");
    end_scene(both);
    assert_ways_out(level_graph_shortest_onward(trap.graph), "w");
    end_scene(trap);
}

Test(search_level_graph,
     stairs_behind_a_blue_door_count_once_the_level_can_be_complete)
{
    Scene scene =
        SCENE("#####|#XU.@|#####", "####|.@B.|####", "####|#@.#|####");

    scene.levels->rooms.items[2].standing = ROOM_OPTIONAL;
    assert_ways_out(level_graph_shortest_onward(scene.graph), "w");
    scene.journey->rooms[0].conquered = 1;
    scene.journey->rooms[1].conquered = 1;
    assert_plan(scene, "w-");
    end_scene(scene);
}

Test(search_level_graph, no_plan_flees_through_a_green_door)
{
    Scene open = SCENE(brain_west, "######|..@.B#|######");
    Scene shut = SCENE(brain_west, "######|.G@.B#|######");

    level_graph_gate(open.graph, GATE_HERE)->tries = 8;
    level_graph_gate(shut.graph, GATE_HERE)->tries = 8;
    assert_plan(open, "w");
    assert_plan(shut, "");
    end_scene(open);
    end_scene(shut);
}
