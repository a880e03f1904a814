/* What is said when a room's file is saved while it is being played. */
#include "wide.h"

SCREEN_SUITE(reloads);

static void start_two_steps_in(void)
{
    write_file("a.ini", "[map]\n#######\n#@...B#\n#######\n");
    start_wide("play a.ini", "turn 0");
    press("66", "turn 2");
}

Test(reloads, a_sound_room_keeps_every_move_and_is_judged)
{
    start_two_steps_in();
    write_file("a.ini", "[map]\n########\n#@....X#\n########\n");
    see("Reloaded. It can be won, in 5 moves.");
    see("turn 2");
    see_no("arning");
    see_no("hold.ini");
}

Test(reloads, the_moves_that_no_longer_apply_are_counted)
{
    start_two_steps_in();
    write_file("a.ini", "[map]\n#####\n#@.B#\n#####\n");
    see("Reloaded. Only 1 of your 2 moves still apply.");
    see("Warning: the brain at 3,1 has nothing to steer.");
    see("It can be won, in 1 move.");
}
