/* The screen at the end of a raid. */
#include "raiding.h"

SCREEN_SUITE(raid_ending);

static void lose_on_the_third_floor(void)
{
    add_floor(CHANGES("Hall", "Long Gallery"), STAY);
    add_floor(CHANGES("Hall", "Den"), BOLT);
    add_floor(ROACH_BESIDE, "moves = 5\n");
    resume_raid("kills you");
    press("\r1\r", "The raid is over  seed 5");
}

static void win(void)
{
    bolt_through(11);
    add_floor(CHANGES("#.#N#..@..X", "#.###..@B.X", "###########B#",
                      "#############", "facing = s", "facing = se"),
              "");
    resume_raid("turn 0");
    press("q666", "You have cleared the floor.");
    press("\r", "The heart is still  seed 5");
}

Test(raid_ending, each_floor_has_a_line_and_the_fatal_one_stands_out)
{
    lose_on_the_third_floor();
    see("with 205 gold");
    see("Long Gallery  +185  won a purse, 1 crushed");
    see_below("Long Gallery", 1, "Den            +20  got away");
    see_below("Long Gallery", 2, "Hall            +0  fell to a roach");
    assert_int(colour_of("fell to"), colour_of("The raid is over"));
    assert_int(colour_of("got away"), colour_of("seed 5"));
    see("The morgue, for 'clew replay', is");
    see("Enter the scores");
    see_no("swing");
    press(ESC, "Best raids");
    see_no("Go on with");
}

Test(raid_ending, the_heart_is_whole_after_a_defeat)
{
    lose_on_the_third_floor();
    see_below("The raid is over", 0, "  ████  ████   ");
    see_below("The raid is over", 1, "██████████████");
    see_below("The raid is over", 3, "  ██████████  ");
    see_below("The raid is over", 4, "    ██████\n");
    see_below("The raid is over", 5, "      ██\n");
    assert_int(place_of("  ██\n").x, place_of("██████████████").x + 4);
    see_no("▟▛");
    see_no("▒▒");
}

Test(raid_ending, a_sword_runs_through_the_heart_after_a_victory)
{
    win();
    see_below("The heart is still", 0, "  ▒▒▒▒  ▒▒▒▒▟▛");
    see_below("The heart is still", 1, "▒▒▒▒▒▒▒▒▒▒▟▛▒▒");
    see_below("The heart is still", 5, "  ▟▛  ▒▒  ");
    cr_assert(colour_of("The heart is still") != colour_of("▒▒"));
    see_no("██");
    see("+670  cleared");
}
