#include "script.h"

SCREEN_SUITE(demos);

static const char straight[] = "[room]\nname = Straight\nsolution = 666\n"
                               "[map]\n_______\n_@...B_\n_______\n";

Test(demos, a_victory_is_watched_beside_the_solution_and_saved)
{
    write_file("a.ini", straight);
    start("play a.ini", "turn 0");
    press("55666", "Finished in 5 moves");
    press("A", "Your best");
    press("22\r", "Yours: 5 of 5 moves");
    see("The designer's: 3 of 3 moves");
    press(ESC, "Save your best as a demo");
    press("2\r", "a-demo.ini");
    press("\r", "Saved your demo in a-demo.ini");
    quit("Q");
    char *text = read_whole("a-demo.ini");
    assert_contains(text, "[demo Won in 5]\nmoves = 55666\n");
    free(text);
}

Test(demos, the_chooser_shows_which_victories_the_other_rule_breaks)
{
    write_file("a.ini", straight);
    copy_from_source("rooms/6-two-rules/the-hook.ini", "b.ini");
    start("play .", "Straight");
    press("cP", "Once you have finished some rooms");
    press("\r666\r", "The Hook");
    press("855555555228q7", "Finished");
    press("cP", "would break 1 of your 2 victories");
    see("plays the same");
    see("BREAKS");
    quit("Q");
}

Test(demos, the_editor_exports_and_asks_before_it_overwrites)
{
    write_file("a.ini", straight);
    write_file("a.hold", "somebody's work");
    start("edit a.ini", "stored solution: works");
    press("E", "Write 1 room and 1 demo");
    press("\r\r", "already there");
    press("\r", "Wrote");
    quit("Q");
    start("play a.hold", "turn 0");
    quit("Q");
}
