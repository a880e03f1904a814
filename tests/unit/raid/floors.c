/* The floors that the generator makes, and the order that they come in. */
#include "support.h"

#include "files/raid/floor_file.h"
#include "raid/generate.h"
#include "raid/keepers.h"
#include "raid/outlook.h"
#include "raid/stay.h"
#include "room/settle.h"

SUITE(raid_floors);

static RaidFloor generate(uint64_t seed, int depth, Twists twists)
{
    return raid_floor_generate(
        (FloorOrder){seed, raid_ladder(0), depth, {twists, PRIZE_TOOL}, {0}},
        NULL);
}

static int count_of(const Room *room, Element kind)
{
    int count = 0;

    LIST_EACH (const Creature, creature, room->creatures)
        if (creature->kind == kind)
            count++;
    return count;
}

/* As 'clew route' would on the printed dungeon. */
static void assert_digs_are_the_routes(const RaidFloor *solved)
{
    Dungeon *dungeon = raid_floor_dungeon(solved);
    Bitboard taken = {{0}};
    int count = 0;

    assert_int(dungeon->orders.count, solved->tunnels.count);
    LIST_EACH (const Tunnel, tunnel, solved->tunnels) {
        Course course = raid_floor_course(solved, tunnel->from, tunnel->to);
        RouteSteps steps = {0};
        assert_int(course_run(&dungeon->map, &course, &steps).result,
                   RESULT_REACHED);
        for (int i = 1; i < steps.count; i++) {
            RouteStep step = steps.items[i];
            if (bitboard_has(&taken, step.at) ||
                (step.verdict.action != SLAB_ACTION_DIG &&
                 step.verdict.action != SLAB_ACTION_BRIDGE))
                continue;
            assert_int(room_dig_turn(solved->room, step.at), tunnel->bell + i);
            bitboard_put(&taken, step.at, true);
            count++;
        }
        free(steps.items);
    }
    assert_int(solved->room->digs.count, count);
    dungeon_free(dungeon);
}

static void assert_is_solved(const RaidFloor *floor)
{
    RaidFloor solved = raid_floor_as_solved(floor);

    solved.room->goal = GOAL_EXIT;
    assert_int(moves_to_finish(solved.room, solved.room->solution),
               floor->room->solution.count);
    cr_assert(raid_floor_pocket(&solved, floor->depth == RAID_FLOORS
                                             ? POCKET_HEART
                                             : POCKET_PRIZE)
                  ->opens_at);
    assert_digs_are_the_routes(&solved);
    raid_floor_free(&solved);
}

static void assert_starts_fairly(const RaidFloor *floor)
{
    Stay stay = stay_new(raid_floor_clone(floor), 0);
    Outlook outlook = outlook_new(&stay.floor, stay_board(&stay), stay.state);

    cr_assert(floor->room->width == 22 && floor->room->height == 14 &&
              !floor->room->digs.count);
    cr_assert(outlook.bells[0].turns_left == 5 &&
              !bell_map_opens(&outlook.bells[0], floor->room->start));
    for (int i = 0; i < floor->pocket_count; i++) {
        int stands = 0;
        for (const BellMap *map = outlook.bells;
             map < outlook.bells + outlook.count; map++)
            LIST_EACH (const Square, at, map->walk.squares)
                if (pocket_is_in(bell_map_opens(map, *at), i))
                    stands++;
        cr_expect(stands >= 3, "%s: pocket %d", floor->room->name, i);
    }
    LIST_EACH (const Creature, creature, floor->room->creatures)
        cr_assert(!elements[creature->kind].lurks ||
                  square_distance(creature_square(creature),
                                  floor->room->start) >= 4);
    outlook_free(&outlook);
    stay_free(&stay);
}

/* Of its file, and of the bot's moves up to the last bell. */
static unsigned long long fingerprint(const RaidFloor *floor)
{
    char *text = floor_file_text(floor, false);
    char *moves = moves_text(
        moves_before(floor->room->solution,
                     floor->tunnels.items[floor->tunnels.count - 1].bell));
    uint64_t hash = string_hash(string_hash(0, text), moves);

    free(moves);
    free(text);
    return hash;
}

Test(raid_floors, the_first_bell_can_open_a_buried_brain)
{
    for (int seed = 47685; seed < 47695; seed++) {
        Stay stay = stay_new(generate(seed, 3, 1U << TWIST_BRAIN), 0);
        BellMap map = bell_map_new(&stay.floor, stay_board(&stay), stay.state,
                                   bell_next(&stay.floor));
        cr_assert(
            pockets_of_kind(&stay.floor, bell_map_chances(&map), POCKET_BRAIN),
            "seed %d", seed);
        bell_map_free(&map);
        stay_free(&stay);
    }
}

/* The catalogue holds a seed to the same floor on every machine. It is written
 * afresh, from this test's message, when the generator is meant to change. */
Test(raid_floors,
     every_twist_gives_a_fair_floor_with_a_solution_as_in_the_catalogue)
{
    char *catalogue = read_whole(SOURCE_FOLDER "/tests/cases/raid.tsv");
    Text made = {0};

    for (int row = 0; row < TWIST_COUNT + 2; row++) {
        int twist = row - 1;
        int depth = twist < 0 ? 1 : RAID_FLOORS;
        Twists twists = twist >= 0 && twist < TWIST_COUNT ? 1U << twist : 0;
        if (twists)
            depth = twist_rows[twist].shallowest + row % 3;
        RaidFloor floor = generate(row, depth, twists);
        assert_starts_fairly(&floor);
        assert_is_solved(&floor);
        text_printf(&made, "%d\t%s\t%016llx\n", row, floor.room->name,
                    fingerprint(&floor));
        raid_floor_free(&floor);
    }
    cr_assert_str_eq(made.chars, catalogue, "the catalogue would be:\n%s",
                     made.chars);
    text_free(&made);
    free(catalogue);
}

Test(raid_floors,
     a_stream_sends_some_skipper_to_another_shore_than_the_direct_rule_would)
{
    RaidFloor floor = generate(1, 5, 1U << TWIST_STREAM);
    Stay stay = stay_new(floor, 0);
    BellMap map = bell_map_new(&stay.floor, stay_board(&stay), stay.state,
                               bell_next(&stay.floor));
    int odd = 0;

    LIST_EACH (const Square, at, map.walk.squares)
        if (settle_depends_on_rule(stay.workspace, stay.state, *at))
            odd++;
    cr_assert(5 * odd >= map.walk.squares.count, "%d of %d", odd,
              map.walk.squares.count);
    bell_map_free(&map);
    stay_free(&stay);
}

Test(raid_floors,
     relics_change_the_bells_and_the_waves_and_the_floor_is_solved_again)
{
    static const struct {
        Relics owned;
        int last_bell, roaches;
    } cases[] = {
        {1U << RELIC_SPINDLE, 19, 5},
        {1U << RELIC_HOURGLASS, 23, 5},
        {1U << RELIC_GREED, 15, 5},
        {1U << RELIC_GREED | 1U << RELIC_HOURGLASS | 1U << RELIC_EMBARGO, 19,
         4}};

    for (int i = 0; i < COUNT_OF(cases); i++) {
        RaidFloor floor = generate(2, 1, 0);
        raid_floor_fit(&floor, cases[i].owned, NULL);
        cr_assert(!floor.shaken && floor.tunnels.items[0].bell == 5, "case %d",
                  i);
        assert_int(floor.tunnels.items[3].bell, cases[i].last_bell);
        assert_int(count_of(floor.room, EL_ROACH), cases[i].roaches);
        assert_is_solved(&floor);
        raid_floor_free(&floor);
    }
}

Test(raid_floors, the_last_keeper_rings_every_fifth_turn)
{
    RaidFloor floor =
        raid_floor_generate(floor_order_first(3, raid_ladder(2)), NULL);

    cr_assert(bell_numbered(&floor, 1).turn == 10 &&
              bell_numbered(&floor, 2).turn == 15);
    assert_is_solved(&floor);
    raid_floor_free(&floor);
}

Test(raid_floors, stairs_name_different_twists_that_are_new_and_deep_enough)
{
    Twists seen = 0;

    for (int seed = 0; seed < 40; seed++) {
        int rung = seed % 2;
        Twists history[RAID_FLOORS + 3] = {0};
        FloorOrder order = floor_order_first(seed, raid_ladder(rung));
        cr_assert(!order.offer.twists && order.offer.prize != PRIZE_THREAD);
        for (int depth = 2; depth < RAID_FLOORS; depth++) {
            FloorOffer other = floor_order_below(order, 1 - depth % 2).offer;
            order = floor_order_below(order, depth % 2);
            Twists twists = history[depth + 2] = order.offer.twists;
            assert_int(__builtin_popcount(twists), 1 + rung);
            cr_assert(!(twists & other.twists) &&
                      order.offer.prize != other.prize);
            cr_assert(rung || !(twists & (history[depth + 1] | history[depth] |
                                          history[depth - 1])));
            cr_assert(depth >= 9 || !has_twist(twists, TWIST_SERPENT));
            cr_assert(depth >= 5 || !has_twist(twists, TWIST_ICE));
            cr_assert(!has_twist(twists, TWIST_GUARDS) ||
                      !has_twist(twists, TWIST_TWINS));
            seen |= twists;
        }
        assert_int(floor_order_below(order, 0).offer.twists, 0);
    }
    assert_int(seen, (1U << TWIST_COUNT) - 1);
}

Test(raid_floors, two_twists_add_their_changes_and_are_light_once)
{
    Recipe recipe = recipe_for(9, 1U << TWIST_NURSERY | 1U << TWIST_SERPENT);

    cr_assert_str_eq(recipe.waves[0], "rQ");
    cr_assert_str_eq(recipe.waves[2], "S");
    cr_assert_str_eq(recipe.waves[3], "r");
    cr_assert_str_eq(recipe_for(9, 0).waves[3], "rQr");
    cr_assert_str_eq(
        recipe_for(9, 1U << TWIST_ICE | 1U << TWIST_TWINS).waves[3], "rQ");
    cr_assert_str_eq(twists_name(recipe.twists, 9).chars, "Nursery+Serpent");
    cr_assert_str_eq(act_name(4), "The Warrens");
    cr_assert_str_eq(act_name(5), "The Cisterns");
    cr_assert_str_eq(act_name(11), "The Halls");
}

Test(raid_floors, a_keeper_is_earned_by_either_ladder_and_must_not_wade)
{
    static const struct {
        const char *typed;
        int rungs, rungs_of_1_1;
    } cases[] = {
        {"wallhug", 2, 2}, {"pledge", 2, 2}, {"chain", 3, 3}, {"astar", 2, 3}};

    static const char *const refused[][2] = {{"keeperfx", "wades"},
                                             {"KeeperFX:rounds=1", "wades"},
                                             {"chian", "did you mean 'chain'"},
                                             {"wallhug:x=1", "'x'"}};
    Planner planner;

    for (int i = 0; i < COUNT_OF(cases); i++) {
        cr_assert(!keeper_parse(cases[i].typed, &planner));
        assert_int(keeper_rungs_earned(&planner, true), cases[i].rungs);
        assert_int(keeper_rungs_earned(&planner, false), cases[i].rungs_of_1_1);
    }
    for (int i = 0; i < COUNT_OF(refused); i++) {
        char *refusal = keeper_parse(refused[i][0], &planner);
        assert_contains(refusal, refused[i][1]);
        free(refusal);
    }
}
