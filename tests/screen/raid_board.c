/* The signs that a raid adds to the picture of a room. */
#include "raiding.h"

SCREEN_SUITE(raid_board);

Test(raid_board, loot_is_shown_until_it_is_taken)
{
    start_on_floor(2, AS_DRAWN);
    Square beethro = place_of("@$");
    see_below("░$ ░", 1, "@$");
    assert_int(place_of("░♦ ░").y, beethro.y - 2);
    press("55", "$✓");
    see_no("♦✓");
    press("5555", "♦✓");
    see_no("$✓");
    assert_int(place_of("░$ ░").y, beethro.y + 2);
    press("55", "You have the prize");
    see_no("░♦");
    see_no("♪");
}

Test(raid_board, the_stairs_are_numbered)
{
    start_on_floor(2, AS_DRAWN);
    see("▄1░");
    see("░▄2░");
}

Test(raid_board, only_squares_that_he_can_reach_in_time_are_marked)
{
    start_on_floor(2, AS_DRAWN);
    see("∙$∙$@$∙$∙$");
    press("5", "∙ ∙$@$∙$∙ ");
}

Test(raid_board, a_mark_for_two_pockets_has_both_signs)
{
    start_on_floor(2, CHANGES("###.#########", "###..########", "vault = 8,2",
                              "vault = 4,3"));
    see("♦$♦$@♦♦$♦$");
    see("from here: gold and the prize");
}

Test(raid_board, another_overlay_puts_the_marks_away)
{
    start_on_floor(2, AS_DRAWN);
    see("∙♪•");
    press("p", "pathmap");
    see_no("∙♪");
    see_no("@$");
    see("░$ ░");
}

Test(raid_board, a_deadly_step_is_marked_but_not_while_he_looks_or_tries_a_tool)
{
    start_on_floor(2, CHANGES("#..@..X", "#r.@..X", "facing = s", "facing = n",
                              "gold = 3,3 3,6", "gold ="));
    see("∙!@ ∙ ");
    see_no("░!");
    press("x", "done");
    see_no("∙!");
    press(ESC, "∙!@");
    press("T\r", "place it");
    see_no("∙!");
    press("T4\r", "kills you");
    see_no("∙!");
    see_no("@!");
}

Test(raid_board, walls_and_monsters_are_not_steps)
{
    start_on_floor(2, ROACH_BESIDE);
    see("@!");
    see_no("░!");
    see_no("r!");
    see_no("↓!");
}

Test(raid_board, the_tunnel_follows_the_cursor_while_he_looks)
{
    start_on_floor(2, AS_DRAWN);
    see("∙♪•");
    click_on("@$", 2, 0);
    see("From here bell 1 opens gold.");
    see("∙♪•");
    press("2", "This is earth");
    see_no("∙♪");
    see_no("•");
}

Test(raid_board, a_deadly_move_is_made_only_if_it_is_confirmed_at_once)
{
    start_on_floor(2, ROACH_BESIDE);
    press("5", "That move would kill you");
    press("qx", "done");
    press("4", "done");
    see_no("That move would kill you");
    press("5", "That move would kill you");
    press(ESC, "Deadly");
    press("\r", "does nothing");
    press("qqq", "That move would kill you");
    see("turn 0");
    press("\r", "A roach kills you");
}

Test(raid_board, a_goblin_that_hovers_is_explained)
{
    start_on_floor(2, CHANGES("..@..X", "g.@..X", "facing = s", "facing = w"));
    press("5", "turn 1");
    see_no("drive it into a corner");
    press("55", "drive it into a corner");
}

Test(raid_board, a_mark_is_still_seen_on_a_deadly_step)
{
    start_on_floor(2, CHANGES("..@..X", "r.@..X"));
    see("$!@");
}
