/* A journey's menu offers only what can be done. */
#include "wide.h"

SCREEN_SUITE(journey_menu);

static void start_journey(void)
{
    write_file("hold.ini", "[level One]\nrow = a\n[level Two]\nrow = b\n");
    write_file("a.ini",
               "[room]\nname = Porch\n[map]\n######\n#@.BX#\n######\n");
    write_file("b.ini",
               "[room]\nname = Crypt\n[map]\n######\n#@.BX#\n######\n");
    start_wide("play .", "Porch");
}

Test(journey_menu, a_new_journey_is_offered_at_the_present_level)
{
    start_journey();
    press("666", "Crypt");
    press("c", "> Go on");
    see_below("Go back to the start of", 1, "undoes 3 moves");
    see_below("Go back to the start of", 2, "undoes 0 moves");
    press("22\r", "> Two");
    see_below("> Two", -1, "1 room\n");
}

Test(journey_menu, a_journey_that_has_ended_is_listed_as_such)
{
    start_journey();
    press("666666", "The End");
    press("\r", "> Play any room alone");
    press("2\r8\r", "This is a new journey.");
    press("c", "ended, 2 rooms, 6 moves");
}

Test(journey_menu, redoing_everything_takes_the_old_news_away)
{
    start_journey();
    press("6R", "Back at the start.");
    press("c", "Redo all");
    press("2\r", "turn 1");
    see_no("Back at the start.");
    press("c", "Play any room alone");
    see_no("Redo all");
}
