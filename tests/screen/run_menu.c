/* The menu from which a raid is begun, resumed or ended. */
#include "raiding.h"

SCREEN_SUITE(run_menu);

Test(run_menu, a_raid_is_kept_unless_its_end_is_agreed_to)
{
    start_on_floor(2, AS_DRAWN);
    press(ESC, "> Go on with your raid");
    click_on("End your raid", 0, 0);
    see("> Keep my raid");
    see("End it: The score so far is kept.");
    see_no("begin the new one");
    press("\r", "> End your raid");
    see_no("Best raids");
    click_on("A raid from a seed", 0, 0);
    see("The number that a friend's game showed.");
    press("2\r", "End it, and begin the new one");
    press("2", "│ The score so far is kept.");
    press("\r", "Floor 1");
    press("T", "seed is 2");
    press("2\r5", "turn 1");
    press(ESC, "10 gold, floor 2, resigned");
    see("> Go on with your raid");
}

Test(run_menu, its_own_seed_resumes_a_raid_without_a_question)
{
    start_on_floor(2, AS_DRAWN);
    press("5", "turn 1");
    quit("Q");
    start_wide("raid --seed 5", "Bell 1 of 2 next turn");
    see_no("End your raid");
}

Test(run_menu, a_raid_that_another_copy_has_open_is_neither_played_nor_ended)
{
    start_on_floor(2, AS_DRAWN);
    Pty *first = pty;
    pty = NULL;
    start_wide("raid", "Your raid is open in another copy of clew.");
    press("1", "> End your raid");
    see_no("another copy");
    press("\r2\r", "Your raid is open in another copy of clew.");
    see_no("Best raids");
    pty_free(first);
}
