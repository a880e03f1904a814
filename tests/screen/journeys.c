/* A journey's menu and its map, and walking by them. */
#include "script.h"

SCREEN_SUITE(journeys);

/* Walking east conquers a and b, and takes the stairs to c. */
static void start_journey(void)
{
    write_file("hold.ini", "[hold]\nname = Depths\n[level One]\nrow = a b\n"
                           "[level Two]\nabout = Damp.\nrow = c\n");
    write_file("a.ini", "[room]\nname = Porch\n[map]\n####\n@.B.\n####\n");
    write_file("b.ini",
               "[room]\nname = Parlour\n[map]\n######\n@.B.X#\n######\n");
    write_file("c.ini",
               "[room]\nname = Crypt\n[map]\n######\n#@.BX#\n######\n");
    start("play .", "2 rooms here must be");
}

Test(journeys, the_menu_goes_back_to_a_level_and_redoes_it_all)
{
    start_journey();
    see_no("Back where");
    see_no("new journey");
    press("c", "Depths");
    see("undoes 0 moves");
    see_no("Redo all");
    see_no("another journey");
    see_no("Two");
    press("\r666666666", "Crypt");
    press("c", "undoes 9 moves");
    see("undoes 1 move");
    press("222\r", "Back at the start of One. Press z to undo that.");
    see("Porch");
    press("z", "You are where you were before you went back.");
    see("Crypt");
    press("zzzzzzzz", "Porch");
    press("c", "Redo all the moves");
    press("2\r", "Crypt");
    see("The room is clear");
    press("66", "The End");
    press("\r", "Play any room alone");
    see_no("> Go on");
    quit("Q");
}

Test(journeys, a_new_one_keeps_the_old_which_can_be_taken_up_again)
{
    start_journey();
    press("66666", "Parlour");
    press("c22\r", "Begin at which level?");
    see("2 rooms");
    press("2\r", "This is a new journey. Your other, in One, is kept");
    see("Damp.");
    press("6c", "Go on with another journey");
    see("1 room, 5 moves");
    press("222\r", "Back where you left off. Press c");
    see("Parlour");
    quit("Q");
    start("play .", "Parlour");
    see("turn 1");
    press("c2\r", "best 4 on a journey");
    press("\r6666", "Finished in 4 moves.");
    quit("Q");
    /* The rooms were played last, and the journey waits behind them. */
    start("play .", "2/3");
    press(ESC, "Back where you left off");
    quit("Q");
}

Test(journeys, the_map_shows_known_rooms_and_walks_or_goes_back_to_one)
{
    start_journey();
    press("m", "unexplored");
    see("Porch");
    see_no("Parlour");
    see_no("Best");
    press("6R", "unexplored");
    press("?", "The rooms that you have been in");
    see("confirm, or go on");
    see_no("swing");
    press("xm66666", "Parlour");
    press("m", "Parlour");
    see("Porch");
    see_no("unexplored");
    press("\r", "turn 1");
    press("m4", "Best: 4 moves.");
    press("t", "One is complete!");
    press("m", "travel there");
    click_on("Parlour", 0, 1);
    see("swing");
    see("Parlour");
    press("m4R", "Back where you came in. Press z to undo that.");
    see("Porch");
    press("m" ESC, "swing");
    quit("Q");
}

Test(journeys, the_map_says_when_no_way_leads_to_a_room)
{
    start_journey();
    press(">", "No plain way leads to stairs through the rooms");
    see_no("a step away");
    press("S", "A journey keeps its rule.");
    press(ESC, "Press Q to quit, or c to choose a room.");
    write_file("a.ini", "[map]\n####\n@_B.\n####\n");
    see("It cannot be won");
    press("m6\r", "is in the way.");
    quit("Q");
}

Test(journeys, a_changed_room_stops_undo_and_costs_only_its_moves)
{
    start_journey();
    press("666666", "turn 2");
    quit("Q");
    write_file("a.ini", "[map]\n####\n@_B.\n####\n");
    write_file("b.ini", "[map]\n######\n@..BX#\n######\n");
    start("play .", "turn 2");
    press("zzz", "Undo stops here");
    quit("Q");
}
