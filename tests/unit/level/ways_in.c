/* Where Beethro comes into a room of a level, and what can be won from there.
 */
#include "drawn_levels.h"

#include "base/clock.h"
#include "search/lost_rooms.h"
#include "search/way_in.h"

SUITE(ways_in);

static void assert_ways(const Levels *levels, int room, const char *expected)
{
    WaysIn ways = level_ways_in(levels, room, NULL);
    Text names = {0};

    LIST_EACH (const WayIn, way, ways)
        text_printf(&names, "%s x%d; ", way_in_name(way).chars, way->count);
    cr_assert_str_eq(text_string(&names), expected);
    text_free(&names);
    free(ways.items);
}

/* By the first way into the eastern room. Frees the levels. */
static Outcome outcome_in_east(Levels *levels, Setup *won)
{
    WaysIn ways = level_ways_in(levels, 1, NULL);
    SolveOptions options = {.seconds = 600, .bytes = 64 << 20, .threads = 1};
    Answer answer = solve_way_in(levels->rooms.items[1].room, &ways.items[0],
                                 &options, clock_seconds, won);

    free(answer.moves.items);
    free(ways.items);
    levels_free(levels);
    return answer.outcome;
}

Test(ways_in, they_are_the_entrances_and_each_run_of_doorways)
{
    Levels *levels = side_by_side("###|#@.|#..|#..|###|#..|###",
                                  "###|.@#|..#|..#|..#|..#|###");

    assert_ways(levels, 0,
                "the entrance at 1,1 x1; the east at 2,2 x3; the east at 2,5 "
                "x1; ");
    assert_ways(levels, 1, "the west at 0,2 x3; the west at 0,5 x1; ");
    levels_free(levels);
}

Test(ways_in, an_arrow_that_holds_him_back_is_no_way_in)
{
    Levels *levels = side_by_side("###|#@<|###", "###|.@#|###");

    assert_ways(levels, 1, "");
    levels_free(levels);
}

/* Of the last room, or NULL for none. Frees the levels. */
static void assert_lost(Levels *levels, ProofEffort effort, const char *reason)
{
    Prover prover = prover_new(levels, effort, NULL);
    char *warning = prover_warning(&prover, levels->rooms.count - 1);

    if (reason)
        cr_assert(warning && string_has_suffix(warning, reason), "%s",
                  warning ? warning : "none");
    else
        cr_assert(!warning, "%s", warning);
    free(warning);
    prover_free(&prover);
    levels_free(levels);
}

Test(ways_in, a_room_is_hopeless_only_if_every_square_of_every_way_is)
{
    static const char west[] = "#X#|#@.|#..|#..|###";

    assert_lost(side_by_side(west, "######|..<.B#|..##@#|..####|######"),
                PROVE_AT_A_GLANCE,
                "'b' cannot be won in 'One', however Beethro comes in: "
                "from the west at 0,2 no sword can reach the brain at 4,1");
    assert_lost(side_by_side(west, "######|....B#|%###@#|.#####|######"),
                PROVE_BY_SEARCH, NULL);
}

/* The eye could come to him, but never wakes. */
Test(ways_in, a_search_proves_what_a_glance_cannot_and_the_arrow_is_named)
{
    static const char west[] = "#X#|#@.|###|###";
    static const char hall[] = "######|.<..@#|####e#|######";

    assert_lost(side_by_side(west, hall), PROVE_AT_A_GLANCE, NULL);
    assert_lost(side_by_side(west, hall), PROVE_BY_SEARCH,
                "from the west at 0,1 no moves win it, and the arrow at 1,1 "
                "holds him back");
    assert_lost(side_by_side(west, "######|.<.r@#|######|######"),
                PROVE_BY_SEARCH, NULL);
}

Test(ways_in, a_doorway_that_leads_to_nothing_is_named)
{
    Levels *alone = begin_levels();

    add_room(alone, 0, 0, "###|#@.|###");
    assert_lost(alone, PROVE_AT_A_GLANCE,
                "can get to no way out, and no room lies beyond the east edge");

    Levels *walled = side_by_side("###|#@#|###", "###|.@#|###");
    walled->entrances.items[0].room = 1;
    assert_lost(walled, PROVE_AT_A_GLANCE,
                "no way out, and the room to the west does not let him in");
}

/* The roach leaves no time to turn far. */
Test(ways_in, he_may_come_in_facing_any_way)
{
    Setup won;

    assert_int(
        outcome_in_east(side_by_side("#X#|#@.|###|###", "####|.###|r###|###@"),
                        &won),
        OUTCOME_SOLVED);
    assert_int(won.start.x, 0);
    assert_int(won.start.y, 1);
    cr_assert(won.facing == DIR_SE || won.facing == DIR_S ||
              won.facing == DIR_SW);
}

Test(ways_in, the_way_out_has_to_lead_somewhere)
{
    Setup won;

    assert_int(outcome_in_east(
                   side_by_side("#X#|#@.|###", "######|.>.B@.|######"), &won),
               OUTCOME_IMPOSSIBLE);
    assert_int(outcome_in_east(
                   side_by_side("#X#|#@.|###", "######|...B@.|######"), &won),
               OUTCOME_SOLVED);
}
