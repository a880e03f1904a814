/* Where the digging screens look: scrolling, the whole map, the timeline and
 * the ways back from the card. */
#include "dig_script.h"

SCREEN_SUITE(dig_view);

#define TRAP "data/dungeons/3-the-right-hand-trap.ini"

/* Far wider than the screen: a heart, a rock, and at the other end a portal. */
static void write_strip(void)
{
    enum { LENGTH = 100 };

    char earth[LENGTH + 1] = {0};

    memset(earth, '.', LENGTH);
    char *text = xformat("[dungeon]\n[map]\n.....%s..\nh...#%s*E\n[task a]\n"
                         "kind = entrance\n",
                         earth, earth);
    write_file("a.ini", text);
    free(text);
}

static void go_east(const char *then_see)
{
    for (int i = 0; i < 11; i++)
        pty_send(pty, "6666666666");
    see(then_see);
}

Test(dig_view, the_watch_follows_the_traveller_or_else_the_cursor)
{
    write_strip();
    start("dig a.ini --at 60", "frame 60");
    see("──@");
    do_not_see("♦♦");
    press("x", "dig to here");
    go_east("106,");
    see("♦♦><");
    press("f", "──@");
    do_not_see("♦♦");
    press("m", "▀");
    press("m", "──@");
    press("m", "▀");
    press(ESC, "──@");
    quit("Q");
}

Test(dig_view, a_race_and_a_study_scroll_by_their_cursors)
{
    write_strip();
    start("dig a.ini --race", "best possible");
    press(" R", "@ ░░░░░░██");
    go_east("♦♦><");
    press("f", "@ ░░░░░░██");
    start("dig a.ini --at 0", "paused");
    press("w", "@ ────");
    do_not_see("♦♦");
    go_east("♦♦><");
    press("m", "▀");
    press("m", "♦♦><");
    quit("Q");
}

Test(dig_view, a_study_goes_round_its_walls_both_ways)
{
    copy_from_source("data/dungeons/10-as-the-game-does-it.ini", "a.ini");
    start("dig a.ini --at 0", "paused");
    press("w", "Wall 6 of 10");
    see("The cure");
    press(">", "Wall 7 of 10");
    press("<<", "Wall 5 of 10");
    press("<<<<<", "Wall 10 of 10");
    press("\r", "stuck → 22 steps");
    press(">", "takes 22 steps");
    do_not_see("stuck → 22 steps");
    quit("Q");
}

Test(dig_view, a_click_on_the_timeline_goes_there_and_clears_the_message)
{
    copy_from_source(TRAP, "a.ini");
    start("dig a.ini --at 99999", "The run has no frame");
    int column = 0, row = 0;
    cr_assert(pty_find(pty, "●", &column, &row));
    pty_click(pty, 1, row);
    see("frame 0  paused");
    do_not_see("The run has no frame");
    quit("Q");
}

Test(dig_view, the_card_leads_to_a_detours_start_or_to_the_runs)
{
    write_file("a.ini", "[dungeon]\n[map]\n.........\n....#....\nh...#...E\n"
                        "....#....\n....#....\n.........\n[keeper 0]\n"
                        "planner = wallhug:rounds=0:hand=left\n"
                        "[task first]\nkind = route\nto = 0,0\n");
    start("dig a.ini --at 99999", "The run has no frame");
    press("---e", "entrance task to 8,2");
    press("\r ", "paused");
    press(".", "> entrance");
    do_not_see("frame 0 ");
    do_not_see("Ω0");
    press("ej\r ", "paused");
    do_not_see("> entrance");
    quit("Q");
}

Test(dig_view, a_lessons_task_begins_paused_with_its_route_in_dots)
{
    copy_from_source(TRAP, "a.ini");
    start("dig a.ini --at 30", "frame 30");
    press("e", "a task");
    do_not_see("steps, best");
    press("\r", "The dots take 61 steps, and you have 30.");
    see("frame 0  paused");
    see("3,8 heart");
    see("• • • ");
    press("66666r", "That does it! Press Space to watch.");
    press("e", "done!");
    press(ESC, "frame 0");
    press("..R", "From the start, with your changes.");
    quit("Q");
}

Test(dig_view, a_small_screen_has_a_line_for_each_of_three_keepers)
{
    write_file("a.ini", "[dungeon]\n[legend]\n2 = heart owner 2\n[map]\n"
                        "h...............H..................2\n");
    start("dig a.ini --at 0", "Keeper 0");
    see("Keeper 1");
    see("Keeper 2");
    quit("Q");
}

Test(dig_view, the_rounds_are_counted_while_robots_hold_up_a_frame)
{
    copy_from_source(TRAP, "a.ini");
    start("dig a.ini --at 0", "paused");
    press(">", "meets a wall at 7,8");
    do_not_see("round ");
    press(",,", "round 2 of frame");
    press(",", "round 3 of frame");
    quit("Q");
}
