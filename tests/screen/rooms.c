/* Playing rooms alone: the news, travel, hints, the list and the ending. */
#include "script.h"

SCREEN_SUITE(rooms);

static void write_rooms(void)
{
    write_file("hold.ini",
               "[hold]\nname = Pair\n[chapter First]\nabout = Begin here.\n"
               "room = a.ini\nroom = b.ini\n[chapter Second]\nroom = c.ini\n");
    write_file(
        "a.ini",
        "[room]\nname = Near\nsolution = 566\n[map]\n______\n_@..B_\n______\n");
    write_file("b.ini", "[room]\nname = Far\nabout = A long "
                        "way.\n[map]\n_______\n_@...B_\n_______\n");
    write_file("c.ini", "[room]\nname = Empty\n[map]\n_____\n_@.X_\n_____\n");
}

Test(rooms, a_win_is_set_against_par_and_the_best_so_far)
{
    write_rooms();
    start("play .", "First: Begin here.");
    press("5566", "Finished in 4 moves. Press Enter for the next room.");
    see("against a par of 3: 1 over");
    press("R566", "Finished in 3 moves. That is par! Your best yet.");
    press("R66", "That beats par!");
    press("6", "Finished in 2 moves");
    press("V", "Press ? for help. Finished in 2 moves");
    press("\r", "A long way.");
    see_no("Begin here");
    press("6c", "★  Near");
    see("Pair");
    see("best 2, par 3");
    see("·  Far");
    see("no monsters");
    see("Second");
    press("\r", "turn 1");
    press("66c", "✓  Far");
    press("8A", "Your best");
    quit("Q");
}

Test(rooms, the_ending_counts_what_is_finished_and_leads_on)
{
    write_rooms();
    start("play .", "Near");
    press("66\rc2\r66", "Press Enter to go on.");
    press("\r", "2 of 3 rooms finished");
    see("some are still waiting");
    see_no("Undercroft");
    press("\r8\r666\r66\r", "3 of 3 rooms finished");
    see("Go back for par");
    see("Well played!");
    press("2\r", "A raid from a seed");
    quit(ESC);
    start("play a.ini", "turn 0");
    quit("66\r");
}

Test(rooms, a_faulty_room_is_listed_with_its_fault_and_not_entered)
{
    write_rooms();
    start("play .", "Near");
    write_file("b.ini", "[map]\n@.y\n");
    press("c2", "unknown symbol");
    see("×  b.ini");
    see("faulty");
    press("\r8", "> ");
    press("\r66", "Finished");
    quit("Q");
}

Test(rooms, going_back_and_resting_say_what_they_did)
{
    write_file("a.ini", "[map]\n############\n#@.c......r#\n############\n["
                        "legend]\nc = checkpoint\n");
    start("play a.ini", "turn 0");
    press("6r", "No checkpoint so far, so back at the start. Press z");
    press("666r", "Back at the last checkpoint.");
    see("turn 2");
    press("R", "Back at the start. Press z to undo that.");
    press("qqqq ", "You wait");
    press("    ", "Waiting now would kill you.");
    quit("Q");
    write_file("b.ini", "[map]\n#####\n.@.B#\n#####\n");
    start("play b.ini", "turn 0");
    press(" ", "The monsters have settled.");
    press("A", "This room has no stored solution, but H gives hints.");
    press("e", "This room has no other entry.");
    press("44", "You left with monsters still alive.");
    press("4", "You left with monsters still alive.");
    press("R6", "You cut down a brain. The room is clear: now leave it.");
    quit("Q");
}

Test(rooms, the_cursor_a_click_and_a_run_walk_a_long_way)
{
    write_file("a.ini",
               "[map]\n##########\n#.....@.B#\n#X####_###\n######.###\n");
    start("play a.ini", "turn 0");
    press("t", "press t again to walk there");
    press("44t", "turn 2");
    press("t2\r", "No plain way leads there.");
    press("f", "Run which way?");
    press(ESC, "swing");
    press("6", "turn 3");
    see_no("to quit");
    click_on("@─→", -4, 0);
    see("floor 3,1.");
    see("turn 3");
    press(ESC, "swing");
    click_on("@─→", -2, 0);
    click_on("floor 4,1.", 0, 0);
    see("swing");
    press("tt66", "The room is clear");
    click_on("@─→", -6, 0);
    see("turn 8");
    press(">", "The stairs are a step away. Press > again");
    press(">", "Finished in 11 moves");
    quit("Q");
}

Test(rooms, a_hint_is_a_move_or_says_why_there_is_none)
{
    write_file("a.ini", "[map]\n______\n_@..B_\n______\n");
    write_file("b.ini", "[map]\n_______\n_@___B_\n_______\n");
    start("play a.ini", "turn 0");
    press("H", "Hint: step east (6 l Right). That way takes 2 more moves.");
    press("HV", "The hint is cancelled.");
    press("HVV", "The key V does nothing");
    press("66H", "Finished in 2 moves");
    start("play b.ini", "turn 0");
    press("H", "cannot be won from here: no sword can reach the brain at 5,1.");
    see_no("earlier turn");
    press("5H", "earlier turn was found");
    quit("Q");
}

Test(rooms, a_mimic_is_not_swung_and_waits_while_the_player_looks)
{
    write_file("a.ini", "[map]\n#########\n#@!.#..B#\n#...#..B#\n#########\n");
    start("play a.ini", "turn 0");
    press("6q", "must be placed before you swing");
    press(ESC "[1;5C"
              "2",
          "3,2 is vacant");
    see_no("before you swing");
    press("x", "brain 7,1");
    press(ESC, "3,2 is vacant");
    press("5", "A mimic appears.");
    quit("Q");
}

Test(rooms, placing_a_mimic_says_what_each_square_would_do)
{
    write_file("a.ini", "[map]\n#######\n#..@!.#\n####B##\n");
    start("play a.ini", "turn 0");
    press("6", "Place the mimic");
    press("4", "There its sword would");
    press("4", "2,1 is vacant.");
    press("2", "2,2 is not vacant.");
}

Test(rooms, the_lure_map_begins_with_a_lurker_and_look_parts_its_sentences)
{
    write_file("a.ini", "[map]\nr_w~~.@.B\n");
    start_with("play a.ini", (TerminalSetup){.columns = 160}, "turn 0");
    press("o", "and the waterskipper");
    press(ESC, "Kill every monster");
    press("x", ". The brain");
}

Test(rooms, the_list_of_demos_plays_each)
{
    write_file("a.ini", "[room]\nname = Straight\nsolution = "
                        "666\n[map]\n_______\n_@...B_\n_______\n"
                        "[demo Dawdle]\nmoves = 55\n");
    start("play a.ini", "turn 0");
    press("A", "Dawdle");
    see_no("Your best");
    see_no("side by side");
    see_no("None of");
    press("\re", "turn 3 of 3");
    press("\t2\re", "turn 2 of 2");
    see("There are no more moves.");
    press("S", "The rule is now direct.");
    press("\t" ESC, "swing");
    press("5666A2\re", "turn 4 of 4");
    see_no("Yours:");
    press("\t2\r7", "Yours: 0 of 4");
    press("..", "The designer's: 2 of 3");
    press("\t2\r\025\r", "Type a file's name.");
    press("b.ini\r", "Saved your demo in b.ini.");
    see("swing");
    quit("Q");
}

Test(rooms, a_replay_pauses_when_it_is_looked_at)
{
    write_file("a.ini", "[map]\n______\n_@.._B\n______\n");
    start("replay a.ini --moves 5 --watch", "There are no more moves.");
    see("speed 3");
    press("+", "speed 4");
    press("x", "paused");
    press(ESC, "rewind");
    press(" ", "speed 4");
    click_on("@─→", 0, 0);
    see("paused");
    see("Beethro on floor");
    press(ESC, "rewind");
    press(" J", "paused");
    press("0\r ", "speed 4  turn 1 of 1");
    quit(ESC);
}

Test(rooms, a_run_begins_from_a_typed_seed_and_ends_with_its_score)
{
    start("", "Delve");
    press("222\r", "A run from a seed");
    see_no("Go on with");
    see_no("End your");
    see_no("Best runs");
    press("1\rx\r", "A seed is a whole number.");
    press("\0255\r", "Any key skips this");
    press("V", "to earn an undo");
    press("H", "Press Enter to spend your only hint");
    press("V5", "turn 1");
    see("1 hint");
    press("R", "Delve does without that key.");
    press("z", "2 undos");
    press(ESC, "Go on with your run");
    press("1\r", "End your run, at");
    see_no("begin the new one");
    press("2\r", "Best runs");
    see_no("Go on with");
    press("1\r", "Any key skips this");
    see("to earn an undo");
    quit("Q");
}
