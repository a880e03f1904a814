/* What a newcomer is shown, and what is kept out of their sight. */
#include "script.h"

SCREEN_SUITE(teaching);

/* By its place in the campaign's list. */
static void enter_room(int index, const char *then_see)
{
    press("c7", "watch");
    for (int i = 0; i < index; i++)
        pty_send(pty, "2");
    press("\r", then_see);
}

Test(teaching, the_first_brain_is_looked_at_step_by_step_and_only_once)
{
    start("play", "First Blood");
    see_no("Lesson");
    enter_room(9, "Lesson 1/6: Where is the roach");
    see("Press x to look");
    press("x", "Lesson 2/6");
    press("2", "Lesson 3/6");
    press("o", "Lesson 4/6");
    see("wherever you stand");
    press("o", "Lesson 5/6");
    see("Each digit counts");
    press(ESC, "Lesson 6/6");
    see("turn 0");
    press("5", "turn 1");
    see_no("Lesson");
    quit("Q");
    start("play", "The Long Way Round");
    see("Without a brain");
    see_no("Lesson");
    quit("Q");
}

Test(teaching, the_seep_and_the_skipper_have_their_own_in_the_players_keys)
{
    write_file(SETTINGS,
               "[settings]\nsprites = off\nmotion = off\n[keys]\nlook = F2\n");
    start("play", "First Blood");
    enter_room(12, "Lesson 1/5: Where is the seep");
    see("Press F2 to look");
    press("H", "Hint: ");
    see("Lesson 1/5");
    click_on("@─→", 0, -1);
    see("Lesson 3/5");
    press("o", "Lesson 4/5: Let it arrive");
    see("Stand on a letter");
    press(ESC, "Lesson 5/5: Now lure it");
    enter_room(13, "Only one stone");
    see_no("Lesson");
    enter_room(19, "Lesson 1/5: Where is the");
    see("waterskipper going?");
    see_no("Stand on a letter");
    quit("Q");
}

static void see_no_rule(void)
{
    see_no("classic");
    see_no("rule");
}

Test(teaching, the_rules_are_out_of_sight_until_a_room_depends_on_them)
{
    TerminalSetup large = {.columns = 160, .rows = 60};

    start_with("", large, "Settings");
    press("1", "Keys, theme");
    press("\r", "north-east");
    see_no_rule();
    start_with("play", large, "First Blood");
    enter_room(20, "The Oxbow");
    see("? help");
    see_no_rule();
    press("x", "It is going to");
    see_no_rule();
    press("g", "move the ghost");
    see_no_rule();
    press("g?", "Space for more keys");
    see_no_rule();
    press(" ", "Any key goes back");
    see_no_rule();
    press(" c", "A watch");
    see_no_rule();
    press("\r", "swing");

    enter_room(29, "classic");
    see("P other rule");
    press("? ", "switch to the other rule");
    press(" c", "A watch  P other rule");
    start_with("", large, "Settings");
    press("1\r", "switch-rule");
    quit("Q");
}

Test(teaching, the_keys_for_the_rules_work_though_they_are_not_named)
{
    write_file("a.ini", "[map]\n@..._r\n");
    start("play a.ini", "turn 0");
    see_no_rule();
    press("S", "The rule is now direct.");
    see("turn 0  direct");
    quit("Q");
}
