/* Where Beethro comes into a room of a level, and what can be won from there.
 */
#include "drawn_levels.h"

#include "base/clock.h"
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

Test(ways_in, a_room_is_hopeless_only_if_every_square_of_every_way_is)
{
    static const char west[] = "#X#|#@.|#..|#..|###";
    Levels *shut = side_by_side(west, "######|..<.B#|..##@#|..####|######");
    Levels *open = side_by_side(west, "######|....B#|%###@#|.#####|######");
    char *warning = level_room_warning(shut, 1, NULL);

    cr_assert_str_eq(
        warning, "'b' cannot be won in 'One', however Beethro comes in: "
                 "from the west at 0,2 no sword can reach the brain at 4,1");
    cr_assert_null(level_room_warning(open, 1, NULL));
    free(warning);
    levels_free(open);
    levels_free(shut);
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
