/* A replay's keys, its timeline and what it says at the end. */
#include "wide.h"

SCREEN_SUITE(replays);

/* Twenty moves, of which the tenth and the last each kill a brain. */
static void start_paused(void)
{
    write_file(
        "a.ini",
        "[room]\nname = Aisle\n[map]\n#########\n#@..B..B#\n#########\n");
    start_wide("replay a.ini --moves 55555555665555555666 --watch", "Aisle");
    press("7", "paused  turn 0 of 20");
}

Test(replays, steps_tenths_and_moments_go_both_ways_and_stop_at_the_ends)
{
    start_paused();
    see("replay");
    see_no("classic");
    press("6", "turn 1 of");
    press("Z", "turn 2 of");
    press("3", "turn 4 of");
    press("z", "turn 3 of");
    press("9", "turn 1 of");
    press("9", "turn 0 of");
    press("4.", "turn 1 of");
    press(">", "turn 10 of");
    see("You cut down a brain.");
    see_no("finished");
    see_no("no more moves");
    press(">", "turn 20 of");
    see(". The room is finished.");
    press("64", "turn 19 of");
    press("<", "turn 10 of");
    press("1", "turn 20 of");
    press("R", "turn 0 of");
    see_no("does nothing");
    press("H", "The key H does nothing here.");
}

Test(replays, the_timeline_has_the_present_and_a_tick_for_each_kill)
{
    start_paused();
    Square first = place_of("●─"), last = place_of("×\n");
    int span = last.x - first.x;
    assert_int(place_of("×─").x, first.x + span / 2);
    see_below("●─", 1, "Space pause");
    press("3", "turn 2 of");
    assert_int(place_of("●─").x, first.x + span / 10);
    cr_assert(colour_of("─●") != colour_of("─×"));
    pty_click(pty, first.x + span / 4, first.y);
    see("turn 5 of");
    pty_click(pty, first.x + span / 4 + 1, first.y);
    see("turn 6 of");
    pty_click(pty, last.x, first.y);
    see("turn 20 of");
    pty_click(pty, first.x, first.y);
    see("turn 0 of");
}

Test(replays, a_jump_is_to_a_turn_that_there_is)
{
    start_paused();
    press("J", "From 0 to 20.");
    press("21\r", "Type a turn from 0 to 20.");
    press("\02513\r", "paused  turn 13 of 20");
}

Test(replays, the_speed_has_two_ends)
{
    start_paused();
    press("1 ", "speed 3");
    press("-", "speed 2");
    see_no("does nothing");
    press("---", "speed 1");
    press("+++++++++", "speed 8");
    press("-", "speed 7");
    press(" ", "paused");
}

Test(replays, a_death_is_ticked_and_told_in_its_own_colour)
{
    use_ascii();
    write_file("a.ini", "[map]\nr.@....\n");
    start_wide("replay a.ini --moves 55 --watch", "Room");
    press("7", "paused  turn 0 of 2");
    see("O---");
    see("---!");
    int death = colour_of("!\n");
    press("1", "from the west. The game is over.");
    assert_int(colour_of("The game is over"), death);
}

Test(replays, side_by_side_the_longer_game_sets_the_end)
{
    write_file("a.ini",
               "[room]\nsolution = 5566\n[map]\n######\n#@..B#\n######\n");
    start_wide("play a.ini", "turn 0");
    press("66A", "Both, side by side");
    see_no("From where you came in");
    press("22\r7", "The designer's: 0 of 4 moves");
    see_below("Yours: 0 of 2 moves", 0, "The designer's");
    int unfinished = colour_of("Yours:");
    press("...", "The designer's: 3 of 4");
    see("Yours: 2 of 2");
    assert_int(colour_of("The designer's"), unfinished);
    cr_assert(colour_of("Yours:") != unfinished);
    press("7e", "The designer's: 4 of 4");
    assert_int(colour_of("The designer's"), colour_of("Yours:"));
}
