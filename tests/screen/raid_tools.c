/* Trying a tool on the board, and looking at later bells. */
#include "raiding.h"

SCREEN_SUITE(raid_tools);

#define TRIAL "The board shows what would come of it."

Test(raid_tools, a_trial_has_its_own_footer_and_three_keys_end_it)
{
    static const char *const cancels[] = {"T", "z", ESC};

    start_on_floor(2, AS_DRAWN);
    for (int i = 0; i < COUNT_OF(cancels); i++) {
        press("T\r", TRIAL);
        see("place it");
        see_no("swing");
        press(cancels[i], "swing");
        see_no("place it");
        see_no(TRIAL);
        see("1 tool ");
    }
}

Test(raid_tools, no_turn_passes_in_a_trial_and_a_refused_square_is_not_used)
{
    start_on_floor(2, AS_DRAWN);
    press("T\r5qw", TRIAL);
    press("2", "That needs a square of earth.");
    see_no(TRIAL);
    press("\r8", TRIAL);
    see("turn 0");
    see("1 tool ");
    press("\r", "Until you move, z takes it back.");
    see("0 tools");
    see("swing");
    press("z", "1 tool ");
    see_no("takes it back");
}

Test(raid_tools, one_click_tries_a_square_and_a_second_places_the_tool)
{
    start_on_floor(2, AS_DRAWN);
    Square beethro = place_of("@$");
    press("T\r", TRIAL);
    pty_click(pty, beethro.x + 2, beethro.y);
    see("That needs a square of earth.");
    pty_click(pty, 0, 0);
    pty_click(pty, beethro.x + 2, beethro.y + 1);
    see(TRIAL);
    see("1 tool ");
    pty_click(pty, beethro.x + 2, beethro.y + 1);
    see("0 tools");
    press("x2", "done");
}

Test(raid_tools, a_click_looks_when_no_tool_is_in_hand)
{
    start_on_floor(2, AS_DRAWN);
    click_on("@$", -8, -1);
    see("Here lies gold, for bell 1.");
}

Test(raid_tools, choosing_a_tool_ends_a_look)
{
    start_on_floor(2, AS_DRAWN);
    press("x", "done");
    press("T\r", "place it");
    press("T", "swing");
    press("6", "turn 1");
}

Test(raid_tools, a_lure_is_shown_where_it_lies)
{
    bolt_through(2);
    add_floor(AS_DRAWN, BOLT "buy = lure\n");
    add_floor(AS_DRAWN, "");
    resume_raid("turn 0");
    see_no("><");
    press("T2\r", "Lay it on earth or water.");
    press("\r", "takes it back");
    see("><");
    press("z", "2 tools");
    see_no("><");
}

Test(raid_tools, a_pick_marks_the_square_that_it_would_dig)
{
    bolt_through(2);
    add_floor(AS_DRAWN, BOLT "buy = pick\n");
    add_floor(AS_DRAWN, "moves = 5555555555\n");
    resume_raid("No more bells");
    see_no("•");
    press("T2\r", "Digs out a square");
    press("6", "↓░• ");
    press("\r", "takes it back");
    see_no("•");
    see("▒1");
}

Test(raid_tools, the_bells_are_shown_in_turn_until_a_move)
{
    start_on_floor(2, AS_DRAWN);
    press("B",
          "These are the marks of bell 2. A move puts the next bell's back.");
    see("from here: the prize");
    press("B", "These are the marks of bell 1, the next to ring.");
    see("Bell 1 of 2");
    press("B5", "Bell 1 of 2 next turn");
    press("5B", "There is no later bell to show.");
    press("5555", "No more bells");
    see_no("no later bell");
    press("B", "There is no later bell to show.");
}

Test(raid_tools, placing_a_tool_brings_back_the_next_bell)
{
    start_on_floor(2, AS_DRAWN);
    press("T\r22B", "Bell 2 of 2");
    see("place it");
    press("\r", "takes it back");
    see("Bell 1 of 2");
}
