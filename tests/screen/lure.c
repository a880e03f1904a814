/* The lure map as it reads with no colour. */
#include "script.h"

SCREEN_SUITE(lure);

static void start_plain(const char *arguments)
{
    start_with(arguments, (TerminalSetup){.environment = "NO_COLOR=1"},
               "turn 0");
}

static void play_plain(const char *text)
{
    write_file("a.ini", text);
    start_plain("play a.ini");
}

/* From 5,7 the skipper paces between 3,6 and 3,5, which no sword reaches. */
static const char creek[] = "[map]\n"
                            "############\n"
                            "#________..#\n"
                            "#_~~~~~~_..#\n"
                            "#_w~~~~~_..#\n"
                            "#_~~~~~~_..#\n"
                            "#_~~_____..#\n"
                            "#__~_.....B#\n"
                            "#..~.@.....#\n"
                            "############\n";

Test(lure, only_what_stays_in_reach_has_a_capital_and_goals_have_diamonds)
{
    play_plain(creek);
    press("o", "A: paces between 3,6 and 3,7.");
    see("3 ██  w≈≈≈≈≈≈≈≈≈a◆  a a ██");
    see("6 ██    A◆  c c - d d B ██");
    see("7 ██∙ ∙ A◆A!@─→ c - d d ██");
    see("in and out of reach");
    see("Let it arrive");
    press("4", "You are on A.");
}

Test(lure, in_ascii_the_goal_has_a_star)
{
    write_file("a.ini", creek);
    start_with("play a.ini", (TerminalSetup){.environment = "LC_ALL=C"},
               "turn 0");
    press("o", "A*A!@");
    see("letter's *");
}

Test(lure, a_monster_on_its_goal_is_not_joined_by_a_letter)
{
    play_plain("[map]\n~w..@.B\n");
    press("o", "≈≈w◆A!A @");
}

Test(lure, every_overlay_and_look_name_the_same_squares)
{
    copy_from_source("rooms/5-still-waters/the-oxbow.ini", "a.ini");
    start_plain("play a.ini");
    press("o", "pace between ◆ 1,3 and 2,3.");
    press("o", "The water pathmap: how many");
    see("so 12 is 2");
    see("pace between ◆ 1,3 and 2,3.");
    press(ESC, "stone's throw");
    press("x", "1,3 and 2,3.");
}

Test(lure, where_a_brain_is_only_supposed_that_is_said)
{
    play_plain("[map]\n~w~..@\n");
    press("P", "With a brain, the waterskipper");
}

Test(lure, a_roach_that_simply_comes_has_no_marks)
{
    play_plain("[map]\nr...@.B\n");
    press("o", "wherever you stand");
    see("r ∙ ∙ ∙ @─→ B");
}

Test(lure, a_roach_that_can_be_kept_off_has_the_other_squares_marked)
{
    play_plain("[map]\nr..<..@.B\n");
    press("o", "stops short");
    see("r ! ! ⇐");
    see("∙ ∙ @─→ B");
}

Test(lure, columns_and_rows_are_numbered_while_squares_are_named)
{
    play_plain(creek);
    see_no("0 1 2 3");
    press("x", "0 1 2 3 4 5 6 7 8 9 10 ");
    int column = 0, row = 0, wall_column = 0, wall_row = 0;
    cr_assert(pty_find(pty, "0 1 2 3", &column, &row));
    cr_assert(pty_find(pty, "0 ████", &wall_column, &wall_row));
    assert_int(column, wall_column + 2);
    assert_int(row, wall_row - 1);
    see("3 ██  w");
}

Test(lure, the_ruler_scrolls_with_a_large_room)
{
    copy_from_source("rooms/6-two-rules/two-paths.ini", "a.ini");
    start_plain("play a.ini");
    press("o", "32  34  36");
    see("22██");
    see_no(" 0██");
}
