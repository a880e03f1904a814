/* What the player is told while saving fails. */
#include "script.h"

SCREEN_SUITE(unsaved);

/* A file where the saves' folder should be stops even root. */
static void play_without_saving(void)
{
    write_file("a.ini", "[map]\n_________\n_@....._r\n_________\n");
    write_file(".local", "in the way");
    start("play a.ini", "turn 0");
    press("66", "turn 2");
    see("NOT SAVED");
}

Test(unsaved, the_mark_is_on_every_screen_until_saving_works_again)
{
    play_without_saving();
    press("?", "Help");
    see("NOT SAVED");
    press(ESC, "turn 2");
    cr_assert(!unlink(".local"));
    /* It tries again with no key pressed. */
    see_no("NOT SAVED");
    pty_wait_for_exit(pty, SIGKILL);
    start("play a.ini", "on turn 2");
    quit("Q");
}

Test(unsaved, quitting_asks_first_and_the_player_may_stay)
{
    play_without_saving();
    press("Q", "Your latest progress is not saved");
    press("\r6", "turn 3");
    press("Q", "Quit, and lose it");
    press(ESC, "turn 3");
    press("6Q", "Quit, and lose it");
    quit("2\r");
    assert_contains(pty->raw.chars, "clew: your latest progress is not saved");
}

Test(unsaved, quitting_asks_nothing_if_it_can_now_be_saved)
{
    play_without_saving();
    cr_assert(!unlink(".local"));
    quit("Q");
    start("play a.ini", "on turn 2");
    quit("Q");
}
