/* The digging screens, key by key, from a paused run. */
#include "dig_script.h"

SCREEN_SUITE(dig_watch);

#define RIDGE                                                                  \
    "[dungeon]\nname = Ridge\nabout = One "                                    \
    "wall.\n[map]\n.........\n....#....\nh...#...E\n....#....\n....#....\n..." \
    ".#....\n"
#define RIVALS \
    "[dungeon]\nname = Rivals\n[map]\nh..!......E\n###########\nH.........$\n"

static void open_wide(const char *text, const char *arguments,
                      const char *then_see)
{
    write_file("a.ini", text);
    start_with(arguments, (TerminalSetup){.columns = 100, .rows = 36},
               then_see);
}

Test(dig_watch, time_goes_by_frames_and_moments_and_stops_at_its_ends)
{
    open_wide(RIDGE, "dig a.ini --at 2", "frame 2  paused");
    see("One wall.");
    see("left hand");
    see("rock");
    press(".", "frame 3  paused");
    press("z", "frame 2  paused");
    press("<", "Nothing more happens before this.");
    press(">", "Frame 4: keeper 0 meets a wall at 3,2.");
    see("distance² 25, to beat 25");
    see("∘");
    press("zz", "frame 2  paused");
    do_not_see("to beat");
    press(">>", "keeper 0 wins the entrance at 8,2");
    see("8,2 entrance owner 0.");
    press("<", "meets a wall");

    start("dig a.ini --at 99999", "The run has no frame 99999");
    quit("Q");
}

Test(dig_watch, the_cursor_tells_what_each_slab_is_to_the_keeper)
{
    open_wide(RIDGE, "dig a.ini --at 0", "paused");
    press("r", "Move the cursor to a slab, and press r again.");
    see("0,2 heart owner 0.");
    see("dig to here");
    press("6", "1,2 earth.");
    see("to be dug");
    do_not_see("Move the cursor");
    press("666", "4,2 rock.");
    see("impassable");
    press("r", "The whole route: 12 → 8 steps.");
    see("4,2 earth.");
    press("22r", "The route is as long as it was.");
    press("t", "> route");
    see("pause");
    do_not_see("To keeper 0");
    press("O", "This task has met no wall so far.");
    quit("Q");
}

Test(dig_watch, the_panel_lists_each_keeper_and_what_the_followed_one_waits_for)
{
    open_wide(RIVALS "[keeper 0]\ngold = 5000\n", "dig a.ini --at 4",
              "frame 4");
    see(">Keeper 0 5,000 gold");
    see(" Keeper 1 1,000 gold 1 task");
    see("> entrance waits for");
    see("wallhug dig,bridge");
    press("K", "=Keeper 0");
    press("K", "=Keeper 1");
    see("> gold on its way");
    see(" Keeper 0 5,000 gold 1 task");
    press(ESC, ">Keeper 1");
    press("a", ">Keeper 0");
    quit("Q");
}

Test(dig_watch, the_planner_is_tuned_from_a_list_which_refuses_a_bad_number)
{
    open_wide(RIDGE, "dig a.ini --at 0", "paused");
    press("P", "steps-back");
    press("\rmany\r", "whole number from 0 to 100000");
    see("The parameter 'rounds' is");
    press(ESC, "steps-back");
    press("j\r", "left");
    press(ESC, "wallhug:hand=left");
    press("Pk\r", "chain");
    press(ESC, "The planner is now chain");
    quit("Q");
}

Test(dig_watch, the_summary_lists_the_keepers_and_leads_back_to_a_detour)
{
    open_wide(RIDGE "[keeper 0]\ngold = 0\nplanner = "
                    "wallhug:rounds=0:hand=left\n[patch]\n4,5 = earth\n",
              "dig a.ini --at 0", "paused");
    press("e", "The run ends after");
    see("wasted digs");
    see("Keeper 0's entrance task to 8,2");
    see("14 steps, best 12");
    see("Watch it all again");
    see("Look round");
    do_not_see("Keeper 1");
    do_not_see("Choose another");
    press("\r", "> entrance");
    quit("Q");
}

Test(dig_watch, a_study_tells_of_each_wall_and_of_the_other_hand_there)
{
    open_wide(RIDGE, "dig a.ini --at 0", "paused");
    press("w", "one route");
    see("From 0,2 to 8,2, wallhug");
    see("Wall 1 of 1, at 3,2:");
    see("(dotted)");
    see("><");
    see("@");
    see("•");
    see("earth");
    do_not_see("long way round");
    press("p", "It chooses no hand");
    press("c", "best possible");
    press("c", "one route");
    press("w", "frame 0");
    open_wide("[dungeon]\n[map]\nh..\n", "dig a.ini --at 0", "Dungeon");
    press("w", "There is no route to try");
    quit("Q");
}

Test(dig_watch,
     a_survey_says_what_is_unreachable_and_its_study_that_no_route_exists)
{
    open_wide("[dungeon]\n[map]\n$.h.#E\n", "dig a.ini --survey",
              "Keeper 0, gold at 0,0");
    see("costs 8, best 8: 1.0 times");
    see("unreachable");
    see("nothing is lost");
    press("j\r", "exists.");
    see("too-long");
    press(ESC, "unreachable");
    quit("Q");
}

Test(dig_watch, a_race_is_stepped_through_and_shows_one_planner_at_a_time)
{
    write_file("a.ini", RIDGE);
    start("dig a.ini --race", "One start, one target");
    see("cost/best");
    press(" R..", "w wallhug              ...            2    2       0     6");
    see("paused");
    press("z", "w wallhug              ...            1    1       0     3");
    press("p", "race: wallhug");
    see("wallhug hugs a wall until");
    press("ppp", "race: astar");
    press("p", "race: keeperfx");
    press("p\r", "finished");
    see("One start");
    see("><");
    see("best possible                      12                 34");
    write_file("b.ini", "[dungeon]\n[map]\nh.#E\n");
    start("dig b.ini --race", "No route exists.");
    press("\r", "too-long");
    quit("Q");
}

Test(dig_watch, the_map_shows_the_trail_the_ring_the_robots_and_the_timeline)
{
    open_wide(RIDGE, "dig a.ini --at 0", "paused");
    see("Space pause");
    press(">", "♥0────@ ∘∘░░░░░░><");
    see("░░░░░░• ∘∘• • • ░░");
    see("░░░░░░░░██∘∘░░░░░░");
    see("─●┴───");
    see("─Ω─");
    see("┴ wall × failure Ω entrance ! rival");
    see("@  traveller >< target");
    see("██ rock ░░ earth ♥0 heart Ω  entrance");
    press(",,", "░░░░░░R ∘∘");
    see("░░░░░░ r∘∘");
    see("░░░░░░l ∘∘");
    see("░░░░░░L ∘∘");
    press(".....", "┌─");
    see("♥0i*──┘ ██░░░░░░><");
    see("┌─────@ • ░░");
    see("so the hug ends");
    press("\t", "editing");
    quit("Q");
}

Test(dig_watch, a_study_draws_both_routes_and_offers_only_its_own_keys)
{
    open_wide(RIDGE, "dig a.ini --at 0", "paused");
    press("w", "@ ────");
    see("┌─");
    see("• • ");
    see("< > walls");
    see("where 12 steps would do.");
    see("@ ────┘ ? ░░░░░░><");
    see("• • • • ██░░░░░░░░");
    see("the route is 24 steps.");
    press("?", "the whole map at once");
    see("the next planner");
    see("race the planners");
    see("on to the next");
    see("back to a tick");
    do_not_see("drop or lift rock");
    press(ESC, "< > walls");
    press(ESC, "frame 0");
    do_not_see("There is no route");
    press("w\t", "editing");
    quit("Q");
}

Test(dig_watch, a_race_draws_its_trails_and_offers_only_its_own_keys)
{
    write_file("a.ini", RIDGE);
    start("dig a.ini --race", "one trail");
    see("Ridge");
    press("\r", "finished");
    see("@ ");
    see("──");
    press("p", "╶─────┘ ██░░░░░░@");
    press("?", "the next planner");
    do_not_see("drop or lift rock");
    do_not_see("next set of dig flags");
    do_not_see("the whole map at once");
    do_not_see("tune the planner");
    press(ESC, "one trail");
    quit("Q");
}

Test(dig_watch, a_saved_file_is_reloaded_at_the_same_frame)
{
    open_wide(RIDGE, "dig a.ini --at 3", "Ridge");
    write_file("a.ini", RIVALS);
    see("Reloaded, at the same frame.");
    see("Rivals");
    see("frame 3");
    quit("Q");
}

/* On rock the cursor shows without colour. */
Test(dig_watch, a_first_move_starts_the_cursor_from_the_traveller)
{
    open_wide(RIDGE, "dig a.ini --at 0", "paused");
    press("6", "1,2 earth.");
    press("666", "##");
    start("dig a.ini --race", "best possible");
    press(" R", "paused");
    do_not_see("##");
    press("6666", "##");
    quit("Q");
}

Test(dig_watch, there_is_no_race_without_a_route)
{
    open_wide("[dungeon]\n[map]\nh..\n", "dig a.ini --at 0", "Dungeon");
    press("c", "There is no route to try");
    quit("Q");
}
