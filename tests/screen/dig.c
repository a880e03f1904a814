#include "script.h"

SCREEN_SUITE(dig);

static const char ridge[] = "[dungeon]\nname = "
                            "Ridge\n[map]\n.........\n....#....\nh...#...E\n..."
                            ".#....\n....#....\n....#....\n";

Test(dig, the_robots_run_and_a_line_says_which_hand_won)
{
    write_file("a.ini", ridge);
    start("dig a.ini", "Ridge");
    press(" R ", "paused");
    press("zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzz", "frame 0");
    press("...,,", "A wall!");
    see("to beat 25");
    press(
        ".",
        "The right hand wins: its robot reached the target first, in round 9");
    press("O", "with the left hand instead of the right");
    press("++++ ", "wasted digs");
    press(ESC, "No keeper has anything left to do");
    press("m", "Ω");
    quit("Q");
}

Test(dig, the_watcher_can_interfere)
{
    write_file("a.ini", ridge);
    start("dig a.ini --from 0,2 --to 0,5", "Ridge");
    press("p", "The planner is now chain");
    press("g", "The flags are now dig,gold,bridge");
    click_on("Ω", 0, 3);
    see("route");
    press("tt+++++", "wasted digs");
}

Test(dig, a_race_ends_in_a_table_and_spreads_out_where_there_is_room)
{
    write_file("a.ini", ridge);
    start("dig a.ini --race", "best possible");
    press("\r", "reached       12   11       0    34      1.00");
    pty_resize(pty, 120, 30);
    see("chain");
    see("╶─────┘ ██└─────@");
    quit("Q");
}

Test(dig, a_race_takes_any_planners_and_the_rock_that_was_dropped)
{
    write_file("a.ini", ridge);
    start("dig a.ini --race --planner wallhug --planner "
          "wallhug:rounds=0:hand=left",
          "2 wallhug:rounds=0");
    start("dig a.ini --at 1", "paused");
    press("x6668r", "12 → ");
    press("c\r", "finished");
    cr_assert(!strstr(pty->screen.chars, "reached       12"));
    quit("Q");
}

Test(dig, a_survey_leads_to_the_wall_and_a_patch_mends_it)
{
    copy_from_source("data/dungeons/3-the-right-hand-trap.ini", "a.ini");
    start("dig a.ini --survey", "costs 175, best 81");
    press("\r", "Wall 1 of");
    press("\t", "editing");
    press("6.", "61 → 25 steps");
    press("s", "saved");
    quit("Q");
}

Test(dig, a_lesson_ends_on_its_task_and_the_timeline_jumps)
{
    copy_from_source("data/dungeons/3-the-right-hand-trap.ini", "a.ini");
    start("dig a.ini --at 0", "paused");
    press(">", "meets a wall at 7,8");
    press("x4", "task marked it in frame 2");
    press("P\r0\r", "Tune the planner");
    press(ESC, "wallhug:rounds=0");
    press("RR+++++", "in 30 steps by changing 1 slab");
    press("\r66666r", "That does it!");
    quit("Q");
}
