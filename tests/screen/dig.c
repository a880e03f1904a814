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
    press("++++ ", "No keeper has anything left to do");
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
    press("tt+++++", "No keeper has anything left to do");
}

Test(dig, a_race_ends_in_a_table_and_spreads_out_where_there_is_room)
{
    write_file("a.ini", ridge);
    start("dig a.ini --race", "best possible");
    press("\r", "a astar    reached          12      11       0      34        "
                "1.00      1.00");
    session_resize(session, 120, 30);
    see("chain");
    see("╶─────┘ ██└─────@");
    quit("Q");
}
