/* Changing a dig while it is watched, and taking the changes elsewhere. */
#include "dig_script.h"

SCREEN_SUITE(dig_meddling);

/* The way over the ridge is 12 steps, and the way through it would be 8. */
#define RIDGE                                                        \
    "[dungeon]\n[map]\n.........\n....#....\nh...#...E\n....#....\n" \
    "....#....\n....#....\n"

static void open_wide(const char *text, const char *arguments,
                      const char *then_see)
{
    write_file("a.ini", text);
    start_with(arguments, (TerminalSetup){.columns = 160, .rows = 36},
               then_see);
}

static void watch(const char *text)
{
    open_wide(text, "dig a.ini --at 0", "frame 0  paused");
}

Test(dig_meddling, a_change_is_told_of_by_its_kind_alone)
{
    watch(RIDGE);
    do_not_see("has no frame");
    press("g", "The flags are now ");
    do_not_see("each task's own");
    do_not_see("The planner is now");
    do_not_see("as long as it was");
    press("p", "The planner is now chain, which ");
    do_not_see("The flags are now");
    do_not_see("That does it");
    watch(RIDGE);
    press("6666r", "The whole route: 12 → 8 steps.");
    do_not_see("as long as it was");
    do_not_see("is now");
    do_not_see("That does it");
    see("• •");
    press("r", "The whole route: 8 → 12 steps.");
    press("f", "Space pause");
    do_not_see("• •");
    press("x22r", "as long as it was");
    do_not_see("The whole route");
    do_not_see("• •");
}

Test(dig_meddling, a_target_takes_the_cursor_away_and_draws_no_comparison)
{
    watch(RIDGE);
    press("\r", "press Enter again.");
    press("9\r", "> route");
    do_not_see("dig to here");
    do_not_see("The whole route");
    press("w", "From 0,2 to 1,1");
}

Test(dig_meddling, the_mouse_drops_rock_and_sets_a_target_but_does_not_drag)
{
    int x = 0, y = 0;

    watch(RIDGE);
    cr_assert(pty_find(pty, "██░░░░░░Ω", &x, &y));
    char *right_click = xformat(ESC "[<2;%d;%dM", x + 1, y + 1);
    char *drag = xformat(ESC "[<0;%1$d;%2$dM" ESC "[<32;%1$d;%3$dM" ESC
                             "[<0;%1$d;%3$dmw",
                         x - 1, y + 1, y + 2);
    press(right_click, "The whole route: 12 → 8 steps.");
    press(drag, "From 0,2 to 3,2");
    free(drag);
    free(right_click);
}

Test(dig_meddling, the_other_hand_is_tried_from_the_wall)
{
    watch(RIDGE);
    press(">.O", "From the wall at 3,2, with the left hand instead of the "
                 "right: 9 → ");
    see("paused");
}

Test(dig_meddling, the_other_hand_is_tried_at_the_last_wall_or_the_nearest)
{
    open_wide("[dungeon]\n[map]\n........#.....\nh..#....#....E\n"
              "...#..........\n[lesson]\npoint = Two walls.\n"
              "[task a]\nkind = entrance\n",
              "dig a.ini --at 14", "paused");
    press("O", "From the wall at 7,");
    press("x4444444O", "From the wall at 2,1");
    press("666666666O", "From the wall at 7,");
}

Test(dig_meddling, a_rewind_first_goes_to_the_start_of_the_frame)
{
    watch(RIDGE);
    press("ZZ", "frame 2  paused");
    press(">,,", "round 2 of frame 3");
    press("z", "frame 3  paused");
    do_not_see("round ");
    press(">>>>", "Nothing more happens after this.");
    press("R", "speed 3");
    do_not_see("with your changes");
}

Test(dig_meddling, rock_goes_with_the_cursor_to_the_editor)
{
    watch(RIDGE);
    press("\t", "9x6  saved");
    see("4,3 rock");
    watch(RIDGE);
    press("6666r9\t", "9x6  unsaved");
    see("5,1 earth");
    see("12 → 8 steps");
    do_not_see("earlier patch");
    press("1", "4,2 earth");
    quit("Qd");
}

Test(dig_meddling, a_watch_that_came_from_the_editor_goes_back_to_it)
{
    open_wide(RIDGE, "edit a.ini", "4,3 rock");
    press("\tzz\t", "editing");
    press("7", "3,2 earth");
    see("9x6  saved");
    press("\tzzx8\t", "0,1 earth");
    see("editing");
    press("\tzzx6666rf\t", "9x6  unsaved");
    see("12 → 8 steps");
    see("0,1 earth");
    quit("zQ");
}

Test(dig_meddling, escape_puts_things_away_before_it_leaves)
{
    open_wide(RIDGE, "edit a.ini", "editing");
    press("\tzzffx", "dig to here");
    press(ESC, "Space pause");
    press("mf", "▀");
    press(ESC, "♥0");
    see("paused");
    press(ESC, "editing");
}

Test(dig_meddling, the_card_stays_or_leaves_as_is_chosen)
{
    open_wide(RIDGE, "edit a.ini", "editing");
    press("\tzz..e", "Choose another");
    do_not_see("wins on");
    do_not_see("a task");
    press("18\r.", "frame 3  paused");
    do_not_see("Look round");
    press("e1\r", "editing");
}

Test(dig_meddling, the_card_breaks_a_tie_by_land_and_then_by_gold)
{
    watch("[dungeon]\n[map]\nh#HFF\n");
    press("e", "Keeper 1 wins on land, with entrances level: 3 to 1.");
    watch("[dungeon]\n[map]\nh#H\n[keeper 1]\ngold = 400\n");
    press("e", "Keeper 0 wins on gold, with all else level: 1,000 to 400.");
}

Test(dig_meddling, a_number_tunes_the_planner_and_a_word_goes_round)
{
    watch(RIDGE);
    press("P", "> rounds");
    press("\r77\r", " 77  │");
    press("j\r", "left  │");
    see("now wallhug:rounds=77:hand=left, which");
    press("\r", "now wallhug:rounds=77, which");
    press(ESC, "paused");
    press("P7\r", "chain  │");
    do_not_see("steps-back");
}

Test(dig_meddling, a_file_with_errors_is_reported_and_the_dig_stays)
{
    watch(RIDGE);
    press("x", "dig to here");
    write_file("a.ini", "[dungeon]\n[map]\nhy\n");
    see("unknown symbol 'y'");
    do_not_see("Reloaded");
    see("0,2 heart");
    write_file("a.ini", "[dungeon]\n[map]\nh............E\n");
    see("Reloaded");
    do_not_see("unknown symbol");
    do_not_see("dig to here");
    press("6666666666666", "13,0 entrance");
}

Test(dig_meddling, a_survey_ignores_the_flags_of_one_route)
{
    open_wide("[dungeon]\n[map]\nh..E\n",
              "dig a.ini --at 0 --to 2,0 --flags none", "paused");
    press("S", "Keeper 0, entrance at 3,0");
    see("1.0 times");
    do_not_see("with none");
    do_not_see("! ");
    watch("[dungeon]\n[map]\nh..\n");
    press("S", "There is no route to try");
}
