/* What he carries, the pedlar, a choice of relics, and defeat. */
#include "raiding.h"

SCREEN_SUITE(raid_dialogs);

#define RELIC_PRIZE CHANGES("kind-prize = gold", "kind-prize = relic")

Test(raid_dialogs, the_kit_lists_only_what_he_has)
{
    add_floor(RELIC_PRIZE, STAY "relic = millstone\n");
    add_floor(AS_DRAWN, STAY);
    add_floor(AS_DRAWN, BOLT "buy = boulder\nbuy = lure\n");
    add_floor(AS_DRAWN, "");
    resume_raid("2 threads  3 tools");
    press("T", "What you carry");
    see_below("Choose a tool", 1, "> boulder");
    see_below("Choose a tool", 2, "  boulder");
    see_below("Choose a tool", 3, "  lure");
    see_below("Choose a tool", 4, "This raid, whose seed is 5");
    see_below("This raid,", 1, "│   thread");
    see_below("This raid,", 2, "The Millstone");
    see_below("This raid,", 3, "The keeper  ");
    see("wallhug");
    see_no("Hourglass");
    press("222", "Takes back a death");
    press("\r5", "turn 1");
    see_no("place it");
}

Test(raid_dialogs, the_pedlar_sells_until_hands_or_purse_give_out)
{
    add_floor(AS_DRAWN, STAY);
    bolt_through(2);
    resume_raid("You have 235 gold, 2 threads and 1 tool ");
    see("> Go on down");
    see("Enter choose");
    see_no("swing");
    see_below("Go on down", 1, "  thread   ");
    see_below("Go on down", 2, "lure");
    see_below("Go on down", 3, "pick");
    see_below("Go on down", 4, "boulder");
    see_no("potion");
    assert_int(colour_of("150"), colour_of("40 "));
    press("2\r", "You have 85 gold, 3 threads and 1 tool ");
    see_no("no more");
    press("\r", "You can carry no more.");
    press("22\r", "You have 25 gold, 3 threads and 2 tools");
    see_no("no more");
    press("2\r", "You have not enough gold.");
    press("7\r", "Floor 4");
    see("3 threads  2 tools  25 gold");
}

Test(raid_dialogs, a_price_that_he_cannot_pay_is_dim)
{
    bolt_through(3);
    resume_raid("You have 60 gold");
    int dim = colour_of("Your gold is also");
    assert_int(colour_of("150"), dim);
    cr_assert(colour_of("40 ") != dim);
}

Test(raid_dialogs, the_pedlar_waits_for_one_who_leaves_after_buying)
{
    bolt_through(3);
    resume_raid("You have 60 gold");
    press("1\r", "You have 20 gold");
    press(ESC, "Go on with your raid");
    press("\r", "You have 20 gold, 2 threads and 2 tools");
}

Test(raid_dialogs, a_relic_is_owed_until_it_is_taken)
{
    add_floor(RELIC_PRIZE, STAY);
    resume_raid("Your prize is a relic. Take one");
    press(ESC, "Go on with your raid");
    press("\r", "Take one");
    press("\r", "Floor 2");
    press("T", "relic  │");
}

Test(raid_dialogs, a_death_may_be_looked_at_before_a_thread_is_spent)
{
    start_on_floor(2, ROACH_BESIDE);
    press("5\rz", "You are dead");
    see("> Follow the thread back");
    see("To some turns before the end");
    press("2\r", "kills you");
    see_no("You are dead");
    see("2 threads");
    press("\r\r", "You follow the thread back to turn 0. You have 1 left.");
    see("Deadly");
    press("5\r\r\r", "You have 0 left.");
    press("5\r\r", "> End the raid");
    see("Its score and its morgue are kept.");
    see_no("Follow the thread");
    press("\r", "The raid is over");
    see("fell to a roach, 2 threads spent");
}

Test(raid_dialogs, the_living_are_offered_no_thread)
{
    start_on_floor(2, AS_DRAWN);
    press("5z", "turn 1");
    press("5", "turn 2");
    see_no("Follow the thread");
    see("2 threads");
}

Test(raid_dialogs, one_who_flees_the_heart_is_not_called_dead)
{
    start_on_floor(12, LAST_FLOOR);
    press("666", "You have fled");
    press("\r", "The floor can no longer be left");
    see_no("You are dead");
}

Test(raid_dialogs, a_floor_that_is_proved_lost_says_so_unasked)
{
    add_floor(CHANGES("#..@..X", "#..@.#X"), "moves = 5555555555\n");
    resume_raid("The floor can no longer be left alive.");
    press("\r", "To before the floor was lost.");
    see_no("You are dead");
}
