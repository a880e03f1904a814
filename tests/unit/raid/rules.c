/* The purse: what each floor, prize, relic and ware adds to it or takes. The
 * floor is one of release 1.1, whose rules must stay as they were. */
#include "drawn_floor.h"

#include "dig/planner/planners.h"
#include "files/raid/floor_file.h"
#include "files/raid/raid_file.h"
#include "raid/keepers.h"

SUITE(raid_rules);

/* The keeper digs from 1,3 to the gold at 7,3, and gets there on turn 16. There
 * is more gold at 5,1, the vault at 3,1, and a brain to the north-east. */
static RaidFloor draw_floor(int depth, RaidPrize prize)
{
    char *text = xformat(
        "[room]\ngoal = escape\n[map]\n#####B###\n#X..@..X#\n#########\n"
        "#.#####.#\n#########\n#########\n[raid]\ndepth = %d\nkind = The Moat\n"
        "kind-prize = %s\nfirst = The Spring\nfirst-prize = gold\n"
        "second = The Chasm\nsecond-prize = tool\nstairs = 1,1 7,1\nvault = "
        "3,1\n"
        "gold = 5,1 7,3\ntunnels = 1,3 7,3\nplanner = wallhug\npace = 3\n",
        depth, prizes[prize].word);
    Diagnostics faults = {0};
    RaidFloor floor = floor_file_parse(text, &faults);

    cr_assert(floor.room, "%s", describe_diagnostics(&faults));
    diagnostics_free(&faults);
    free(text);
    return floor;
}

static Raid arrive(int depth, RaidPrize prize, Purse purse)
{
    Raid raid = raid_new(1, planner_usual(&wallhug_planner));

    raid.order.depth = depth;
    raid.purse = purse;
    cr_assert(raid_arrive(&raid, draw_floor(depth, prize)));
    return raid;
}

static Raid leave(int depth, RaidPrize prize, Purse purse, const char *moves)
{
    Raid raid = arrive(depth, prize, purse);

    cr_assert(raid_play(&raid, moves_of(moves)) && raid_leave_floor(&raid),
              "%s", moves);
    return raid;
}

#define WITH(relic)             \
    {                           \
        .relics = 1U << (relic) \
    }

Test(raid_rules, a_floor_pays_for_its_depth_its_gold_and_its_prize)
{
    static const struct {
        int depth;
        Purse purse;
        const char *moves;
        int gold;
    } cases[] = {{1, {0}, "666", 35},
                 {4, {.gold = 7}, "666", 72},
                 {1, {0}, "444", 110},
                 {1, {0}, "64444", 135},
                 {1, WITH(RELIC_GREED), "666", 60},
                 {1, WITH(RELIC_TITHE), "666", 47},
                 {1, WITH(RELIC_BOUNTY), "666", 35},
                 {1, WITH(RELIC_BOUNTY), "q666", 85},
                 {1, WITH(RELIC_LONG_ARM), "666", 35},
                 {1, WITH(RELIC_LONG_ARM), "q666", 135},
                 {12, {0}, "q666", 645}};

    for (int i = 0; i < COUNT_OF(cases); i++) {
        Raid raid =
            leave(cases[i].depth, PRIZE_GOLD, cases[i].purse, cases[i].moves);
        cr_expect(raid.purse.gold == cases[i].gold, "case %d: %d", i,
                  raid.purse.gold);
        assert_int(raid.phase, cases[i].depth == 12 ? RAID_WON : RAID_LANDING);
        raid_free(&raid);
    }
}

Test(raid_rules, a_prize_that_cannot_be_carried_is_sold)
{
    static const struct {
        RaidPrize prize;
        Purse purse;
        int gold, tools, thread;
        bool is_owed_relic;
    } cases[] = {{PRIZE_TOOL, {.tools = {2}}, 0, 3, 0, false},
                 {PRIZE_TOOL, {.tools = {2, 1}}, 30, 3, 0, false},
                 {PRIZE_THREAD, {.thread = 2}, 0, 0, 3, false},
                 {PRIZE_THREAD, {.thread = 3}, 60, 0, 3, false},
                 {PRIZE_RELIC, {.relics = 0x2cd4}, 0, 1, 0, true},
                 {PRIZE_RELIC, {.relics = 0x6cd4}, 100, 1, 0, false}};

    for (int i = 0; i < COUNT_OF(cases); i++) {
        Raid raid = leave(1, cases[i].prize, cases[i].purse, "444");
        assert_int(raid.purse.gold, 10 + cases[i].gold);
        assert_int(purse_count_tools(&raid.purse), cases[i].tools);
        assert_int(raid.purse.thread, cases[i].thread);
        assert_int(raid.purse.is_owed_relic, cases[i].is_owed_relic);
        raid_free(&raid);
    }
}

Test(raid_rules, gold_is_the_keepers_on_the_turn_that_it_gets_there)
{
    Raid raid = arrive(1, PRIZE_GOLD, (Purse){0});

    const Stay *stay = raid_stay(&raid);

    assert_int(room_dig_turn(stay->floor.room, (Square){2, 3}), 4);
    cr_assert(raid_play(&raid, moves_of("6555555555555555")));
    cr_assert(stay->haul.lost == 0 && stay->haul.taken == 1);
    cr_assert(raid_play(&raid, moves_of("5")));
    assert_int(stay->haul.lost, 1U << 1);
    cr_assert(!raid_leave_floor(&raid) && !raid_play(&raid, moves_of("666")));
    cr_assert(raid_give_up(&raid) && !raid_give_up(&raid));
    cr_assert(!raid_play(&raid, moves_of("5")) && raid.purse.gold == 25);
    cr_assert_str_eq(raid_fate(&raid).chars, "resigned");
    raid_free(&raid);
}

Test(raid_rules,
     each_of_the_stairs_keeps_its_promise_and_the_heart_must_be_struck)
{
    Raid first = leave(5, PRIZE_GOLD, (Purse){0}, "444");
    Raid second = leave(5, PRIZE_GOLD, (Purse){0}, "666");
    Raid last = arrive(12, PRIZE_GOLD, (Purse){0});
    RaidFloor wrong = draw_floor(7, PRIZE_GOLD);

    cr_assert(first.order.offer.prize == PRIZE_GOLD &&
              first.order.offer.twists &&
              first.order.offer.twists != second.order.offer.twists);
    cr_assert(second.order.offer.prize == PRIZE_TOOL &&
              second.order.depth == 6);
    cr_assert(!raid_arrive(&first, wrong));
    wrong.depth = 12;
    cr_assert(!raid_arrive(&last, wrong));
    cr_assert(raid_play(&last, moves_of("666")) && !raid_leave_floor(&last));
    raid_floor_free(&wrong);
    raid_free(&first);
    raid_free(&second);
    raid_free(&last);
}

Test(raid_rules, there_is_a_shop_below_every_third_floor_and_above_the_heart)
{
    for (int depth = 1; depth < RAID_FLOORS; depth++) {
        Raid raid = leave(depth, PRIZE_GOLD, (Purse){.gold = 500}, "666");
        cr_expect(raid_buy(&raid, TOOL_PICK) ==
                  (depth % 3 == 0 || depth == 11));
        raid_free(&raid);
    }
    Raid raid = arrive(4, PRIZE_GOLD, (Purse){0});
    cr_assert(!raid_has_shop(&raid));
    raid_free(&raid);
}

Test(raid_rules, a_shop_takes_its_price_and_sells_only_what_can_be_carried)
{
    static const int prices[WARE_COUNT] = {40, 60, 60, 80, 50, 150};
    Raid raid = leave(3, PRIZE_GOLD, (Purse){0}, "666");

    for (int ware = 0; ware < WARE_COUNT; ware++) {
        raid.purse = (Purse){.gold = prices[ware] - 1};
        assert_contains(raid_refuses_sale(&raid, ware), "not enough gold");
        raid.purse.gold++;
        cr_assert(raid_buy(&raid, ware) && !raid.purse.gold);
        assert_int(ware == WARE_THREAD ? raid.purse.thread
                                       : raid.purse.tools[ware],
                   1);
        raid.purse = (Purse){.gold = 200, .relics = 1U << RELIC_SILVER_TONGUE};
        cr_assert(raid_buy(&raid, ware) &&
                  raid.purse.gold == 200 - prices[ware] / 2);
    }
    assert_int(raid_descent(&raid)->purchases.count, 12);
    raid.purse = (Purse){.gold = 999, .tools = {1, 2}};
    cr_assert(!raid_buy(&raid, TOOL_LURE) && raid_buy(&raid, WARE_THREAD));
    raid.purse = (Purse){.gold = 999, .thread = 3};
    cr_assert(raid_buy(&raid, TOOL_LURE) && !raid_buy(&raid, WARE_THREAD));
    raid_free(&raid);
}

Test(raid_rules, three_new_relics_are_offered_and_one_is_taken)
{
    Raid raid = leave(1, PRIZE_RELIC, (Purse)WITH(RELIC_EMBARGO), "444");
    RaidFloor next = draw_floor(2, PRIZE_GOLD);
    Relics seen[2] = {0};

    for (raid.order.seed = 0; raid.order.seed < 100; raid.order.seed++) {
        Relic offered[RELICS_ON_OFFER];
        raid.order.keeper = raid_ladder(raid.order.seed % 2 ? 2 : 0);
        assert_int(raid_relics_on_offer(&raid, offered), 3);
        Relics three = 1U << offered[0] | 1U << offered[1] | 1U << offered[2];
        assert_int(__builtin_popcount(three), 3);
        seen[raid.order.seed % 2] |= three;
    }
    assert_int(seen[1], 1U << RELIC_HOURGLASS | 1U << RELIC_SILVER_TONGUE |
                            1U << RELIC_MASONS_MARK | 1U << RELIC_SPINDLE |
                            1U << RELIC_DOWSING_ROD | 1U << RELIC_MILLSTONE);
    assert_int(seen[0], seen[1] | 1U << RELIC_GREED);
    cr_assert(!raid_arrive(&raid, next) &&
              !raid_take_relic(&raid, RELIC_EMBARGO));
    cr_assert(raid_take_relic(&raid, RELIC_SPINDLE) && raid.purse.thread == 1);
    cr_assert(!raid_take_relic(&raid, RELIC_TITHE));
    raid.purse.is_owed_relic = true;
    cr_assert(raid_take_relic(&raid, RELIC_MASONS_MARK) &&
              raid.purse.thread == 1);
    cr_assert(raid_arrive(&raid, next) && raid.purse.tools[TOOL_BOULDER] == 1);
    cr_assert(raid_play(&raid, moves_of("555555555555555")));
    assert_int(raid_moves_before(&raid, 15), 4);
    raid_free(&raid);
}

Test(raid_rules, what_is_retired_is_not_to_be_had_below_a_floor_with_bells)
{
    Raid raid = raid_new(1, raid_ladder(0));

    raid.order.depth = 3;
    raid.purse.gold = 500;
    cr_assert(raid_arrive(&raid, drawn_floor(CHANGES("depth = 1", "depth = 3",
                                                     "kind-prize = gold",
                                                     "kind-prize = relic"))));
    cr_assert(raid_play(&raid, moves_of("55555555666")) &&
              raid_leave_floor(&raid));
    cr_assert(raid.purse.gold == 605 && raid_descent(&raid)->earned == 105);
    cr_assert(raid.order.offer.twists == 1U << TWIST_GATE &&
              raid.order.offer.prize == PRIZE_RELIC);
    cr_assert(!raid_take_relic(&raid, RELIC_GLASS) &&
              raid_take_relic(&raid, RELIC_MILLSTONE));
    assert_contains(raid_refuses_sale(&raid, TOOL_MIMIC), "no longer sold");
    raid_free(&raid);
}

Test(raid_rules, each_tool_has_its_own_kind_of_square)
{
    static const struct {
        ToolUse use;
        const char *refusal;
    } cases[] = {{{TOOL_BOULDER, {4, 1}, 0}, "a square of earth"},
                 {{TOOL_PICK, {0, 1}, 0}, "a square of earth"},
                 {{TOOL_LURE, {0, 1}, 0}, "cannot get there"},
                 {{TOOL_LURE, {9, 1}, 0}, "outside"},
                 {{TOOL_MIMIC, {4, 1}, 0}, "bare floor"},
                 {{TOOL_MIMIC, {5, 0}, 0}, "bare floor"},
                 {{TOOL_INVISIBILITY, {1, 1}, 0}, "bare floor"}};

    Raid raid = arrive(1, PRIZE_GOLD, (Purse){.tools = {1, 1, 1, 1, 1}});
    const RaidFloor *plan = &raid_stay(&raid)->floor;

    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_contains(raid_use_tool(&raid, cases[i].use), cases[i].refusal);
    cr_assert(!raid_use_tool(&raid, (ToolUse){TOOL_PICK, {2, 3}, 0}));
    assert_int(room_dig_turn(plan->room, (Square){3, 3}), 5);
    cr_assert(!raid_use_tool(&raid, (ToolUse){TOOL_LURE, {4, 3}, 0}));
    cr_assert(!plan->pockets[1].lost_at);
    cr_assert(!raid_use_tool(&raid, (ToolUse){TOOL_MIMIC, {2, 1}, 0}) &&
              !raid_use_tool(&raid, (ToolUse){TOOL_INVISIBILITY, {3, 1}, 0}));
    cr_assert(raid_take_tool_back(&raid));
    cr_assert(room_tile(plan->room, (Square){2, 1})->item == EL_MIMIC_POTION &&
              !room_tile(plan->room, (Square){3, 1})->item);
    assert_int(purse_count_tools(&raid.purse), 2);
    cr_assert(raid_play(&raid, moves_of("5")));
    assert_contains(raid_use_tool(&raid, (ToolUse){TOOL_BOULDER, {3, 3}, 0}),
                    "before");
    raid_free(&raid);
}
