/* Bells, what they open and pay, and the tools that change them. */
#include "drawn_floor.h"

#include "raid/bot.h"
#include "raid/generate.h"
#include "raid/outlook.h"
#include "raid/raid.h"

SUITE(raid_bells);

enum { NEAR_GOLD, FAR_GOLD, PRIZE, STAIRS };

#define HEART                                                  \
    "depth = 1", "depth = 12", "vault = 8,2",                  \
        "vault =", "heart =", "heart = 11,7", "###########B#", \
        "#########..B#", "rock = 9,6", "rock ="

static void play(Stay *stay, const char *typed)
{
    Moves moves = moves_of(typed);

    LIST_EACH (const Move, move, moves)
        cr_assert(stay_play(stay, *move), "%s", typed);
}

static Stay played(const char *const *changes, Relics owned, const char *typed)
{
    Stay stay = stay_new(drawn_floor(changes), owned);

    play(&stay, typed);
    return stay;
}

static void assert_digs(const Stay *stay, const char *expected)
{
    Text digs = {0};

    LIST_EACH (const Dig, dig, stay->floor.room->digs)
        text_printf(&digs, "%d,%d@%d ", dig->at.x, dig->at.y, dig->turn);
    cr_assert_str_eq(text_string(&digs), expected, "%s", text_string(&digs));
    text_free(&digs);
}

Test(raid_bells, a_bell_digs_to_him_a_step_a_turn_and_pays_with_its_last_dig)
{
    Stay stay = played(AS_DRAWN, 0, "5");

    assert_digs(&stay, "");
    play(&stay, "5");
    assert_digs(&stay, "2,4@3 3,4@4 4,4@5 ");
    cr_assert(square_equal(stay.floor.tunnels.items[0].to, (Square){7, 4}));
    play(&stay, "55");
    cr_assert(stay.haul.crushed == 1 && stay.haul.gold == 25);
    play(&stay, "5");
    cr_assert(stay.haul.gold == 75 && stay.haul.taken == 1U << NEAR_GOLD);
    play(&stay, "55");
    assert_digs(&stay, "2,4@3 3,4@4 4,4@5 7,2@7 7,3@8 ");
    cr_assert(!stay.haul.has_prize && !bell_next(&stay.floor).turn);
    play(&stay, "5");
    cr_assert(stay.haul.has_prize && !stay.haul.is_cleared &&
              !stay.had_stand_in);
    stay_free(&stay);
}

Test(raid_bells, a_plan_has_every_step_to_him_and_not_only_the_digs)
{
    RaidFloor floor = drawn_floor(AS_DRAWN);
    Map map = raid_floor_map(&floor);
    Digging plan = bell_plan(&floor, &map, bell_next(&floor), (Square){7, 4});

    cr_assert(plan.digs.count == 3 && plan.route.count == 6);
    cr_assert(square_equal(plan.route.items[5], (Square){7, 4}));
    digging_free(&plan);
    free(map.slabs);
    raid_floor_free(&floor);
}

Test(raid_bells, nothing_pays_or_rings_on_the_turn_that_he_leaves)
{
    Stay early = played(AS_DRAWN, 0, "55666"),
         late = played(AS_DRAWN, 0, "555666");

    cr_assert(early.haul.gold == 25 && late.haul.gold == 75);
    cr_assert(late.floor.rung == 1 && !stay_play(&late, MOVE_WAIT));
    assert_contains(stay_use(&late, (ToolUse){TOOL_PICK, {7, 5}, 0}),
                    "too late");
    stay_free(&early);
    stay_free(&late);
}

Test(raid_bells, relics_and_twists_change_the_pay)
{
    static const struct {
        const char *line;
        Relics owned;
        int gold;
    } cases[] = {{"shaken =", 1U << RELIC_GREED, 125},
                 {"shaken = greed", 1U << RELIC_GREED, 75},
                 {"shaken =", 1U << RELIC_MILLSTONE, 100},
                 {"shaken =", 1U << RELIC_DOWSING_ROD, 125},
                 {"shaken =", 1U << RELIC_TITHE | 1U << RELIC_LONG_ARM, 75}};

    for (int i = 0; i < COUNT_OF(cases); i++) {
        Stay stay =
            played(CHANGES("shaken =", cases[i].line), cases[i].owned, "55555");
        cr_expect(stay.haul.gold == cases[i].gold, "case %d: %d", i,
                  stay.haul.gold);
        cr_expect(!stay.floor.pockets[STAIRS].opens_at);
        stay_free(&stay);
    }
    Stay stay = played(CHANGES("twist =", "twist = infested"),
                       1U << RELIC_MILLSTONE, "5555");
    assert_int(stay.haul.gold, 100);
    stay_free(&stay);
}

Test(raid_bells, a_brain_or_a_queen_pays_a_bounty_and_the_sword_crushes_nothing)
{
    static const struct {
        const char *row;
        int gold;
    } cases[] = {{"..@B.X", 50}, {"..@Q.X", 50}, {"..@r.X", 0}, {"..@N.X", 0}};

    for (int i = 0; i < COUNT_OF(cases); i++) {
        Stay stay =
            played(CHANGES("..@..X", cases[i].row, "facing = s", "facing = se"),
                   0, "q");
        cr_expect(stay.haul.gold == cases[i].gold, "case %d", i);
        stay_free(&stay);
    }
}

Test(raid_bells, rooms_that_ring_together_are_one_bell_and_dig_no_square_twice)
{
    Stay stay = played(CHANGES("2 6", "2 2 2 6", "1,4 7,1", "1,4 7,1 1,4 7,1"),
                       0, "55");

    assert_int(bell_count(&stay.floor), 2);
    assert_digs(&stay, "7,2@3 2,4@3 7,3@4 3,4@4 4,4@5 ");
    assert_int(stay.floor.pockets[PRIZE].opens_at, 5);
    play(&stay, "5555");
    assert_int(stay.log.ringings.items[1].digs.count, 0);
    bells_space_out(&stay.floor, 2);
    cr_assert(stay.floor.tunnels.items[2].bell == 2 &&
              stay.floor.tunnels.items[3].bell == 8 && stay.floor.gap == 6);
    stay_free(&stay);
}

Test(raid_bells,
     the_last_bell_rings_again_until_the_heart_is_open_and_that_costs)
{
    Raid raid = raid_new(1, (Planner){0});

    raid.order.depth = RAID_FLOORS;
    raid.purse.tools[TOOL_PICK] = 2;
    cr_assert(raid_arrive(&raid, drawn_floor(CHANGES(HEART))));
    assert_int(raid_pay_for_leaving(&raid), 620);
    cr_assert(raid_play(&raid, moves_of("5555555555")));
    assert_int(bell_next(&raid_stay(&raid)->floor).turn, 14);
    assert_int(raid_pay_for_leaving(&raid), 520);
    cr_assert(!raid_use_tool(&raid, (ToolUse){TOOL_PICK, {8, 5}, 0}) &&
              raid_play(&raid, moves_of("5")));
    assert_int(bell_next(&raid_stay(&raid)->floor).turn, 14);
    cr_assert(!raid_use_tool(&raid, (ToolUse){TOOL_PICK, {8, 6}, 0}));
    assert_int(bell_next(&raid_stay(&raid)->floor).turn, 0);
    raid_free(&raid);
}

Test(raid_bells, each_tool_has_its_own_kind_of_square)
{
    static const struct {
        ToolUse use;
        const char *refusal;
    } cases[] = {{{TOOL_BOULDER, {6, 4}, 0}, "of earth."},
                 {{TOOL_BOULDER, {9, 6}, 0}, "of earth."},
                 {{TOOL_BOULDER, {4, 4}, 0}, "being dug"},
                 {{TOOL_LURE, {2, 4}, 0}, "earth or water"},
                 {{TOOL_PICK, {0, 4}, 0}, "earth or water"},
                 {{TOOL_PICK, {9, 1}, 0}, "beside open floor"},
                 {{TOOL_LURE, {13, 1}, 0}, "outside"},
                 {{TOOL_MIMIC, {6, 4}, 0}, "first move"}};

    Stay stay = played(AS_DRAWN, 0, "555");

    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_contains(stay_use(&stay, cases[i].use), cases[i].refusal);
    cr_assert(!stay_use(&stay, (ToolUse){TOOL_BOULDER, {6, 1}, 0}) &&
              !stay_use(&stay, (ToolUse){TOOL_BOULDER, {8, 1}, 0}));
    assert_contains(stay_use(&stay, (ToolUse){TOOL_BOULDER, {7, 2}, 0}),
                    "not reach you");
    cr_assert(raid_floor_is_earth(&stay.floor, (Square){7, 2}));
    play(&stay, "555");
    assert_contains(stay_use(&stay, (ToolUse){TOOL_LURE, {9, 2}, 0}),
                    "last bell");
    stay_free(&stay);
}

Test(raid_bells, a_pick_falls_next_turn_and_can_be_taken_back_until_then)
{
    Stay stay = played(AS_DRAWN, 0, "5");

    cr_assert(!stay_use(&stay, (ToolUse){TOOL_PICK, {8, 3}, 0}) &&
              stay_take_tool_back(&stay));
    assert_digs(&stay, "");
    cr_assert(!stay_take_tool_back(&stay) &&
              !stay_use(&stay, (ToolUse){TOOL_PICK, {8, 3}, 0}));
    assert_digs(&stay, "8,3@2 ");
    play(&stay, "5");
    cr_assert(stay.haul.has_prize && !stay_take_tool_back(&stay));
    stay_free(&stay);
}

Test(raid_bells, a_lure_draws_only_the_next_tunnel_and_a_boulder_bends_it)
{
    Stay stay = played(AS_DRAWN, 0, "5");

    cr_assert(!stay_use(&stay, (ToolUse){TOOL_LURE, {1, 6}, 0}));
    assert_contains(stay_use(&stay, (ToolUse){TOOL_LURE, {1, 7}, 0}),
                    "already");
    assert_contains(stay_use(&stay, (ToolUse){TOOL_BOULDER, {1, 6}, 0}),
                    "lure is there");
    cr_assert(!stay_use(&stay, (ToolUse){TOOL_BOULDER, {7, 3}, 0}));
    play(&stay, "55555");
    assert_int(room_dig_turn(stay.floor.room, (Square){1, 6}), 4);
    assert_int(room_dig_turn(stay.floor.room, (Square){2, 6}), 5);
    cr_assert(stay.floor.lure.x < 0 &&
              !room_dig_turn(stay.floor.room, (Square){7, 3}));
    stay_free(&stay);
}

Test(raid_bells,
     thread_takes_back_fourteen_turns_with_their_bells_gold_and_tools)
{
    Raid raid = raid_new(1, (Planner){0});

    cr_assert(raid_arrive(&raid, drawn_floor(AS_DRAWN)) &&
              raid_play(&raid, moves_of("5555")));
    cr_assert(!raid_use_tool(&raid, (ToolUse){TOOL_BOULDER, {9, 2}, 0}));
    assert_contains(raid_use_tool(&raid, (ToolUse){TOOL_BOULDER, {9, 1}, 0}),
                    "no such tool");
    cr_assert(raid_play(&raid, moves_of("55555555555555")));
    assert_int(raid_gold(&raid), 75);
    assert_int(raid_moves_before(&raid, 18), 3);
    cr_assert(raid_spend_thread(&raid, 3));
    assert_digs(raid_stay(&raid), "2,4@3 3,4@4 4,4@5 ");
    cr_assert(!raid_gold(&raid) && raid.purse.tools[TOOL_BOULDER] == 1 &&
              raid.purse.thread == 1);
    cr_assert(raid_spend_thread(&raid, 1) && !raid_spend_thread(&raid, 0));
    assert_digs(raid_stay(&raid), "");
    raid_free(&raid);
}

Test(raid_bells,
     the_outlook_has_what_each_bell_opens_from_where_he_can_be_in_time)
{
    Stay stay = played(AS_DRAWN, 0, "5");
    Outlook outlook = outlook_new(&stay.floor, stay_board(&stay), stay.state);
    const BellMap *next = &outlook.bells[0];

    cr_assert(outlook.count == 2 && next->turns_left == 1 &&
              outlook.bells[1].turns_left == 5);
    cr_assert(bell_map_is_in_time(next, (Square){8, 4}) &&
              !bell_map_is_in_time(next, (Square){9, 4}));
    cr_assert(!bell_map_is_in_time(&outlook.bells[1], (Square){10, 4}),
              "stairs are no stand");
    assert_int(bell_map_opens(next, (Square){6, 4}), 1U << NEAR_GOLD);
    assert_int(bell_map_chances(&outlook.bells[1]), 1U << PRIZE);
    cr_assert(outlook_is_last_chance(&outlook, NEAR_GOLD) &&
              !outlook_is_last_chance(&outlook, PRIZE) &&
              !outlook_is_last_chance(&outlook, FAR_GOLD));
    outlook_free(&outlook);
    play(&stay, "55555");
    assert_int(outlook_new(&stay.floor, stay_board(&stay), stay.state).count,
               0);
    stay_free(&stay);
}

Test(raid_bells, the_bot_takes_stairs_only_when_it_is_sent_to_them)
{
    Stay stay = played(AS_DRAWN, 0, "66");
    Rng rng = {1};

    cr_assert(bot_await_bell(&stay, &usual_taste, &rng) != DIR_E);
    play(&stay, "5555");
    assert_int(bot_make_for(&stay, &usual_taste,
                            (Squares){&(Square){6, 4}, 1, 0}, &rng),
               DIR_W);
    assert_int(bot_make_for(&stay, &usual_taste,
                            (Squares){stay.floor.stairs, 1, 0}, &rng),
               DIR_E);
    stay_free(&stay);
}

Test(raid_bells,
     the_keeper_shakes_off_relics_with_which_a_floor_cannot_be_solved)
{
    RaidFloor floor = drawn_floor(AS_DRAWN);

    raid_floor_fit(&floor, 1U << RELIC_HOURGLASS | 1U << RELIC_SPINDLE, NULL);
    cr_assert(floor.shaken == 1U << RELIC_HOURGLASS &&
              floor.tunnels.items[1].bell == 6);
    raid_floor_free(&floor);
}

Test(raid_bells, there_is_a_way_to_a_pocket_only_once_its_tunnel_joins_the_hall)
{
    Stay stay = played(AS_DRAWN, 0, "55");
    const Pocket *gold = raid_floor_pocket(&stay.floor, POCKET_GOLD);

    /* 2,4 falls beside it on turn 3, but 4,4 only on turn 5. */
    assert_int(raid_floor_turn_of_way(&stay.floor, (Square){7, 4}, gold), 5);
    assert_int(raid_floor_turn_of_way(&stay.floor, (Square){1, 4}, gold), 3);
    stay_free(&stay);
}

Test(raid_bells, a_bot_cuts_its_way_to_a_square_under_tar)
{
    Stay stay =
        played(CHANGES("row = ###.#########", "row = ###.#...ttt##", "..@..X##",
                       "..@ttt##", "#############\nrow = ###.#X",
                       "#####...ttt##\nrow = ###.#X", "stairs = 10,4 5,6",
                       "stairs = 10,1 5,6", "row = #######.#####",
                       "row = #######.##X##"),
               0, "");
    Square goal = {9, 4};
    Rng rng = {1};
    int tar = stay_board(&stay)->tar_count;

    for (int turn = 0; turn < 4; turn++)
        stay_play(&stay, bot_make_for(&stay, &usual_taste,
                                      (Squares){&goal, 1, 0}, &rng));
    cr_assert(tar == 9 && stay_board(&stay)->tar_count < tar);
    stay_free(&stay);
}
