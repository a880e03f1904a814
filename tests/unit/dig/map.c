/* Questions about a map as it stands: verdicts, prizes and prospects. */
#include "support.h"

#include "dig/failure.h"
#include "dig/generate.h"
#include "dig/prospects.h"

SUITE(dig_map);

/* A weight in hex and an action's initial for each slab of a row. */
static void assert_verdicts(Flags flags, bool as_targets, const char *expected)
{
    Dungeon *dungeon = draw_dungeon("#.$*wW%~!dD_FRBHE");
    Text seen = {0};

    for (int x = 0; x < dungeon->map.width; x++) {
        Square at = {x, 0};
        SlabCheck check = check_dry(
            &dungeon->map, (RouteRequest){.flags = flags,
                                          .target = as_targets ? at : NOWHERE});
        Verdict verdict = check_verdict(&check, at);
        text_printf(&seen, "%x%c ", verdict.weight,
                    *slab_action_words[verdict.action]);
        check_free(&check);
    }
    cr_expect_str_eq(seen.chars, expected);
    text_free(&seen);
    dungeon_free(dungeon);
}

Test(dig_map, every_slab_has_the_weight_and_action_of_the_manuals_table)
{
    assert_verdicts(0, false,
                    "0w 0w 0w 0w 0w 0w 0w 2w 0w 1w aw 1w 1w 1w 1w 1w 1w ");
    assert_verdicts(FLAGS_ALL, false,
                    "0w 3d 5d 0w 8d 0w 0w 6b 6b 1w aw 1w 1w 1w 1w 1w 1w ");
    assert_verdicts(FLAG_DIG, true,
                    "1t 3d 1t 1t 8d 1t 1t 2w 1t 1w aw 1w 1w 1w 1w 1w 1w ");
    assert_verdicts(FLAG_GOLD, true,
                    "1t 1t 5d 5d 1t 1t 1t 2w 1t 1w aw 1w 1w 1w 1w 1w 1w ");
}

Test(dig_map, a_marked_slab_is_open_to_its_own_keeper_unless_it_is_gems)
{
    Dungeon *dungeon = draw_dungeon(".*.");

    slab_mark(&dungeon->map.slabs[0], 0);
    slab_mark(&dungeon->map.slabs[1], 0);
    slab_mark(&dungeon->map.slabs[2], 1);
    SlabCheck check = check_dry(
        &dungeon->map, (RouteRequest){.flags = FLAGS_ALL, .target = NOWHERE});
    assert_int(check_verdict(&check, (Square){0, 0}).weight, 1);
    assert_int(check_verdict(&check, (Square){1, 0}).weight, 0);
    assert_int(check_verdict(&check, (Square){2, 0}).weight, 3);
    check_free(&check);
    dungeon_free(dungeon);
}

Test(dig_map,
     an_attack_arrives_on_or_beside_the_floor_or_room_of_its_targets_owner)
{
    Dungeon *dungeon = draw_dungeon("_F__R__B_f_?_Hh");
    static const char *const expected[] = {"yyyyyynnnnnnn", "nnnnnnnnnnnnn",
                                           "nnnnnnnnnnnnn"};
    static const int targets[] = {13, 14, 11};

    for (int i = 0; i < COUNT_OF(targets); i++) {
        SlabCheck check =
            check_dry(&dungeon->map,
                      (RouteRequest){.target = {targets[i], 0},
                                     .arrival = ARRIVE_BY_ITS_OWNERS_LAND});
        for (int x = 0; expected[i][x]; x++)
            assert_int(check_arrived(&check, (Square){x, 0}),
                       expected[i][x] == 'y');
        check_free(&check);
    }
    dungeon_free(dungeon);
}

Test(dig_map,
     a_prize_is_the_nearest_slab_of_a_vein_or_the_middle_of_anything_else)
{
    static const int expected[] = {2, 7, 10, 13, 16};
    Dungeon *dungeon = draw_dungeon("$$$.hrR**EEE???HHH");
    Squares prizes = map_prizes(&dungeon->map, (Square){4, 0});

    assert_int(prizes.count, COUNT_OF(expected));
    for (int i = 0; i < prizes.count; i++)
        assert_int(prizes.items[i].x, expected[i]);
    free(prizes.items);
    dungeon_free(dungeon);
}

Test(dig_map, flags_are_read_in_any_order_and_none_stands_alone)
{
    static const char *const wrong[] = {"",   " ,",   "none,dig", "dig none",
                                        "di", "digs", "usual"};
    Flags flags = 0;

    cr_assert(flags_parse("Bridge, dig", &flags) &&
              flags == (FLAG_DIG | FLAG_BRIDGE));
    cr_assert(flags_parse("none", &flags) && flags == 0);
    cr_assert(flags_parse("gold", &flags) && flags == FLAG_GOLD);
    for (int i = 0; i < COUNT_OF(wrong); i++)
        cr_assert(!flags_parse(wrong[i], &flags) && flags == FLAG_GOLD, "%s",
                  wrong[i]);
}

Test(dig_map, a_new_dungeon_is_earth_in_a_rim_of_rock_with_the_usual_keepers)
{
    Dungeon *dungeon = dungeon_new(4, 3);
    KeeperSetup keeper = dungeon->keepers[8];

    for (int i = 0; i < 12; i++)
        assert_int(dungeon->map.slabs[i].kind,
                   i == 5 || i == 6 ? SLAB_EARTH : SLAB_ROCK);
    cr_assert(keeper.gold == 1000 && keeper.imps == 4 && keeper.bridges &&
              keeper.planner.type == &wallhug_planner);
    dungeon_free(dungeon);
}

/* In the rows expected: y for a slab that is reached, and the claims on the way
 * to it or -. */
static void assert_prospects(const char *row, const char *marks,
                             const char *reached, const char *claims)
{
    Dungeon *dungeon = draw_dungeon(row);

    for (int x = 0; marks[x]; x++)
        if (marks[x] == '^')
            slab_mark(&dungeon->map.slabs[x], 0);
    Prospects prospects =
        prospects_new(&dungeon->map, 0, map_heart(&dungeon->map, 0));
    for (int x = 0; row[x]; x++) {
        Square at = {x, 0};
        cr_expect(prospects_reach(&prospects, at) == (reached[x] == 'y'),
                  "%s, %d", row, x);
        cr_expect(prospects_claims(&prospects, at) ==
                      (claims[x] == '-' ? NO_PROSPECT : claims[x] - '0'),
                  "%s, %d", row, x);
    }
    prospects_free(&prospects);
    dungeon_free(dungeon);
}

Test(
    dig_map,
    imps_will_reach_what_is_open_or_marked_and_claim_it_but_over_water_or_a_heart)
{
    assert_prospects("hf_.$._", "   ^^", "yyyyynn", "00123--");
    assert_prospects("f!h~_~f_", "", "nnyyyyyy", "--0---01");
    assert_prospects("_*hH_", " ^", "nyyyy", "--0--");
    assert_prospects("*#h", "^", "nny", "--0");
    assert_prospects("f_", "", "nn", "--");
}

Test(dig_map, a_slab_is_as_near_to_being_claimed_beside_as_its_nearest_side)
{
    Dungeon *dungeon = draw_dungeon("h_!#|#__#|####");
    Prospects prospects = prospects_new(&dungeon->map, 0, (Square){0, 0});

    assert_int(prospects_claims_beside(&prospects, (Square){2, 0}), 1);
    assert_int(prospects_claims_beside(&prospects, (Square){0, 1}), 0);
    assert_int(prospects_claims_beside(&prospects, (Square){3, 0}),
               NO_PROSPECT);
    prospects_free(&prospects);
    dungeon_free(dungeon);
}

Test(dig_map,
     the_way_to_a_veins_liquid_face_begins_at_the_first_slab_to_dig_or_bridge)
{
    static const struct {
        const char *row;
        int x;
    } ways[] = {{"*!_h", 1},   {"*!!.h", 3},  {"*~_$fh", 3},
                {"*!wh", 2},   {"*!Wh", -1},  {"*.h", -1},
                {"*!*!h", -1}, {"*!H!h", -1}, {"*bh", -1}};

    Square gems = {0, 0};

    for (int i = 0; i < COUNT_OF(ways); i++) {
        Dungeon *dungeon = draw_dungeon(ways[i].row);
        Prospects prospects =
            prospects_new(&dungeon->map, 0, map_heart(&dungeon->map, 0));
        cr_expect(
            prospects_way_to_faces(&prospects, &(Squares){&gems, 1, 0}).x ==
                ways[i].x,
            "%s", ways[i].row);
        prospects_free(&prospects);
        dungeon_free(dungeon);
    }
}

static int count_slabs(const Map *map, SlabKind kind)
{
    int count = 0;

    for (int i = 0; i < map_area(map); i++)
        if (map->slabs[i].kind == kind)
            count++;
    return count;
}

Test(dig_map, a_blob_is_joined_up_and_of_its_size_and_brushes_paint_only_earth)
{
    for (uint64_t seed = 0; seed < 20; seed++) {
        Dungeon *dungeon = dungeon_new(21, 21);
        Map *map = &dungeon->map;
        generate_blob(map, &(Rng){seed}, SLAB_LAVA, (Square){10, 10}, 9);
        Squares blob = map_region(map, (Square){10, 10});
        assert_int(blob.count, 9);
        assert_int(count_slabs(map, SLAB_LAVA), 9);
        generate_ridge(map, &(Rng){seed}, SLAB_GOLD, (Square){3, 10}, DIR_E,
                       40);
        assert_int(map_get(map, (Square){3, 10}).kind, SLAB_GOLD);
        assert_int(count_slabs(map, SLAB_LAVA), 9);
        assert_int(count_slabs(map, SLAB_ROCK), 80);
        free(blob.items);
        dungeon_free(dungeon);
    }
}

/* Its heart, in a ring of floor, in two rings of earth. */
static void assert_keep(const Map *map, int keeper)
{
    static const SlabKind rings[] = {SLAB_HEART, SLAB_FLOOR, SLAB_EARTH,
                                     SLAB_EARTH};
    Square heart = map_heart(map, keeper);

    EACH_SQUARE (at, map->width, map->height)
        if (square_distance(at, heart) < COUNT_OF(rings) &&
            !slab_same(*map_slab(map, at),
                       slab_new(rings[square_distance(at, heart)], keeper)))
            cr_assert_fail("%d,%d is wrong", at.x, at.y);
}

Test(
    dig_map,
    a_generated_dungeon_has_two_keeps_with_walls_between_and_something_of_everything)
{
    enum { SEEDS = 40 };

    int totals[SLAB_KIND_COUNT] = {0};
    Planner wallhug = planner_usual(&wallhug_planner);

    for (int seed = 0; seed < SEEDS; seed++) {
        Dungeon *dungeon = dungeon_generate(seed);
        const Map *map = &dungeon->map;
        RouteSteps steps = {0};
        int hugs = 0;
        assert_keep(map, 0);
        assert_keep(map, 1);
        Route route =
            route_simulate(map, &wallhug, map_heart(map, 0),
                           (RouteRequest){.flags = FLAG_DIG | FLAG_BRIDGE,
                                          .target = map_heart(map, 1)},
                           &steps);
        LIST_EACH (const RouteStep, step, steps)
            if (step->robot_round >= 0)
                hugs++;
        cr_assert(route.result == RESULT_REACHED && hugs >= 2);
        cr_assert(route.steps < 4 * map->width);
        cr_assert(count_slabs(map, SLAB_ENTRANCE) <= 3 &&
                  count_slabs(map, SLAB_ROOM) <= 18);
        for (SlabKind kind = 0; kind < SLAB_KIND_COUNT; kind++)
            totals[kind] += count_slabs(map, kind);
        free(steps.items);
        dungeon_free(dungeon);
    }
    for (SlabKind kind = 0; kind < SLAB_KIND_COUNT; kind++)
        if (kind != SLAB_WALL && kind != SLAB_BRIDGE && kind != SLAB_DOOR)
            cr_expect(totals[kind] >= SEEDS, "%s", slab_kinds[kind].word);
}
