/* What a race and a study say of routes that can be counted by hand. */
#include "dig_script.h"

SCREEN_SUITE(dig_routes);

#define STRAIGHT "[dungeon]\n[map]\nh.....E\n"
#define RIDGE                                                        \
    "[dungeon]\n[map]\n.........\n....#....\nh...#...E\n....#....\n" \
    "....#....\n....#....\n"
#define TWO "dig a.ini --race --planner wallhug --planner astar"

static void open_in(int columns, const char *text, const char *arguments,
                    const char *then_see)
{
    write_file("a.ini", text);
    start_with(arguments, (TerminalSetup){.columns = columns, .rows = 36},
               then_see);
}

static int count_seen(const char *text)
{
    int count = 0;

    for (const char *at = pty->screen.chars; (at = strstr(at, text)); at++)
        count++;
    return count;
}

/* A dig costs 3, and the last step, into the portal, 1. */
Test(dig_routes, a_planners_result_and_ratio_come_with_its_last_step)
{
    open_in(80, STRAIGHT, TWO, "best possible");
    press(" Rzz.....",
          "a astar                ...            5    5       0    15\n");
    see("Dungeon   race ");
    see("0,0 to 6,0");
    do_not_see("finished");
    do_not_see("1.00");
    do_not_see("No route exists");
    press(
        ",",
        "a astar                reached        6    5       0    16      1.00");
    see("finished");
    see("best possible                       6                 16");
    press("ZZz", "...            5");
    see("paused");
    press("Z", "finished");
    press("R", "...            0");
}

Test(dig_routes, a_step_pauses_the_race)
{
    open_in(80, STRAIGHT, TWO, "best possible");
    press("R.", "paused");
}

Test(dig_routes, a_race_runs_to_its_end_by_itself)
{
    open_in(80, "[dungeon]\n[map]\nh.E\n", TWO, "finished");
    see("reached        2");
}

Test(dig_routes, planners_of_one_kind_are_numbered)
{
    open_in(80, RIDGE,
            "dig a.ini --race --planner wallhug --planner astar --planner "
            "wallhug:hand=left",
            "1 wallhug ");
    see("a astar ");
    see("3 wallhug:hand=left ");
}

Test(dig_routes, a_planner_that_fails_has_no_ratio)
{
    open_in(80, "[dungeon]\n[map]\nh.#E\n", TWO, "No route exists.");
    press("\rp", "race: wallhug");
    see("wallhug hugs a wall");
    do_not_see("gives up");
    do_not_see("best possible");
    do_not_see("reached");
    do_not_see(".00");
}

Test(dig_routes, a_planner_that_arrives_does_not_give_up)
{
    open_in(80, STRAIGHT, "dig a.ini --race --planner keeperfx --planner astar",
            "best possible");
    press("\rp", "race: keeperfx");
    see("keeperfx digs as");
    do_not_see("gives up");
}

Test(dig_routes, each_planner_has_a_map_if_the_window_is_over_82_wide)
{
    int left = 0, right = 0, row = 0, other_row = 0;

    open_in(82, STRAIGHT, TWO, "best possible");
    press(" R", "paused");
    assert_int(count_seen("><"), 1);
    open_in(83, STRAIGHT, TWO, "best possible");
    press(" R", "paused");
    assert_int(count_seen("><"), 2);
    cr_assert(pty_find(pty, "wallhug", &left, &row));
    cr_assert(pty_find(pty, "astar", &right, &other_row));
    assert_int(other_row, row);
    /* Seven slabs of two columns, and a gap of four. */
    assert_int(right - left, 18);
}

Test(dig_routes, a_shared_trail_is_signed_by_each_planner_in_turn)
{
    open_in(80, "[dungeon]\n[map]\nh.........E\n", TWO, "best possible");
    press("\r", "finished");
    see("@ ──a───w───a───w───><");
}

Test(dig_routes, a_race_lists_only_its_own_keys_and_only_two_leave_it)
{
    open_in(132, RIDGE, "dig a.ini --at 0", "paused");
    press("c Rxwe\t.", "...            1");
    press("?", "the next planner");
    see("restart");
    do_not_see("race the planners");
    do_not_see("how the run ends");
    do_not_see("robot step");
    do_not_see("another task");
    do_not_see("edit");
    press(" ", "one trail");
    press(ESC, "frame 0");
}

Test(dig_routes, a_straight_route_has_no_wall_and_no_cure)
{
    open_in(160, STRAIGHT, "dig a.ini --at 0", "paused");
    press("w", "From 0,0 to 6,0, wallhug takes 6 steps,");
    see("It chooses no hand on the way.");
    see("saves a");
    do_not_see("Wall ");
    do_not_see("Enter cure");
    do_not_see("? ░░");
    do_not_see("no route exists");
    do_not_see("Looking for");
    press("><\rp", "chain takes 6 steps");
    do_not_see("to keep it");
    press("w", "frame 0");
}

Test(dig_routes, a_hand_that_no_robot_chose_is_taken_by_default)
{
    open_in(160, RIDGE, "dig a.ini --at 0", "paused");
    press("w", "it takes the right");
    see("the left");
    do_not_see("default");
    open_in(160, RIDGE, "dig a.ini --at 0 --planner wallhug:rounds=0",
            "paused");
    press("w", "default");
}

Test(dig_routes, a_cure_is_tried_and_kept_with_the_cursor_on_it)
{
    open_in(160, RIDGE, "dig a.ini --at 0", "paused");
    press("w", "The cure: earth at 4,2 (?) makes it 8");
    see("Enter cure");
    press("\r", "12 → 8 steps. Press Tab to keep it, in the editor.");
    see("takes 8 steps");
    do_not_see("•");
    press("w", "Press Tab to keep it, or w again to drop it.");
    press("\t", "9x6  unsaved");
    see("4,2 earth");
    quit("Qd");
}

Test(dig_routes, a_study_takes_its_planner_to_the_editor)
{
    open_in(160, RIDGE, "dig a.ini --at 0", "paused");
    press("wp\t", "chain to 8,2:");
    see("9x6  saved");
}
