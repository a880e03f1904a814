/* The rows of a raid's panel. */
#include "raiding.h"

SCREEN_SUITE(raid_panel);

#define NO_BELLS                         \
    "bells = 2 6\nbarracks = 1,4 7,1\n", \
        "tunnels = 1,4 5,4\npace = 3\ndelay = 50\n"

Test(raid_panel, each_row_keeps_its_place_when_the_bells_are_over)
{
    start_on_floor(2, AS_DRAWN);
    see("♪ Bell 1 of 2 in 2 turns");
    see_below("Bell 1 of 2", 1, "lets out nobody");
    see_below("Bell 1 of 2", 2, "from here: gold");
    see_below("Bell 1 of 2", 4, "$  50 gold: bell 1");
    see_below("Bell 1 of 2", 5, "$  50 gold: no mark now");
    see_below("Bell 1 of 2", 6, "♦  100 gold: bell 2");
    see_below("Bell 1 of 2", 7, "▄1 to Gate (a relic)");
    see_below("Bell 1 of 2", 9, "▄2 to Twins+Nursery (a tool)");
    see_no("Deadly");
    see_no("! steps");
    see_no("last chance");
    see_no("missed");
    see_no("Clear the floor and leave");
    see_no("if you clear");
    int top = place_of("Bell 1 of 2").y;
    press("555555", "No more bells.");
    assert_int(place_of("No more bells.").y, top);
    see_below("No more bells.", 4, "50 gold: yours");
    see_below("No more bells.", 5, "50 gold: missed");
    see("100 gold: yours in");
    see_no("50 gold: yours in");
    see_no("lets out");
    press("666", "50 gold: unopened");
    see_no("No more bells");
    see_no("missed");
}

Test(raid_panel, colours_pick_out_the_last_turn_and_what_would_be_opened)
{
    start_on_floor(2, AS_DRAWN);
    int early = colour_of("Bell 1 of 2"), good = colour_of("from here: gold");
    assert_int(colour_of("bell 1"), early);
    cr_assert(colour_of("bell 2") != early);
    cr_assert(colour_of("lets out") != good);
    press("5", "Bell 1 of 2 next turn");
    cr_assert(colour_of("Bell 1 of 2") != early ||
              first_cell_of("Bell 1 of 2").attrs.reverse);
    press("5", "yours in 3");
    assert_int(colour_of("yours in 3"), good);
    start_on_floor(2, CHANGES("gold = 3,3 3,6", "gold = 3,6"));
    assert_int(colour_of("from here: nothing"), colour_of("lets out"));
    assert_int(colour_of("nothing"), colour_of("no mark now"));
}

Test(raid_panel, a_wave_is_the_monsters_of_its_own_barracks)
{
    start_on_floor(2,
                   CHANGES("#.#N#", "#r#N#", "#######.#####", "######gg#####"));
    see("lets out r");
    see_no("nobody");
    see_below("lets out", 1, "from here");
    see_no("r g");
    press("B", "Bell 2 of 2");
    see_no("lets out r");
    see("lets out g");
}

Test(raid_panel, a_brain_is_no_part_of_a_wave)
{
    start_on_floor(2, CHANGES("#.#N#", "#B#N#"));
    see("lets out nobody");
}

Test(raid_panel, deadly_waits_and_swings_are_named_while_he_lives)
{
    start_on_floor(2, ROACH_BESIDE);
    /* Neither swing from the south comes to the roach in the west. */
    see("Deadly: wait, q, w, ! steps");
    see_below("Bell 1 of 2", 3, "Deadly");
    see_below("Deadly", 1, "50 gold");
    press("5\r", "kills you");
    see_no("Deadly");
    start_on_floor(2, CHANGES("..@..X", ".r@..X", "facing = s", "facing = sw"));
    see("Deadly: wait, q, ! steps");
}

Test(raid_panel, only_the_floors_own_twists_are_noted)
{
    start_on_floor(2, CHANGES("twist =\n", "twist = twins nursery\n"));
    see("Two barracks dig at a bell. Queens pay 50");
    press("5", "turn 1");
    see_below("▄2 to", 2, "Two barracks dig at a bell.");
    see_below("▄2 to", 3, "Queens pay 50");
    see_no("Thin ice");
}

Test(raid_panel, the_first_stairs_wait_for_the_guardrooms_bell)
{
    start_on_floor(2, CHANGES("#######.#####", "######X.#####", "stairs = 10,4",
                              "stairs = 6,1"));
    see_below("▄1 to", 1, "after bell 2");
    assert_int(place_of("after bell 2").x, place_of("▄1 to").x + 3);
    see_no("after bell 1");
    press("55555", "turn 5");
    see("after bell 2");
    press("5", "up the guards' tunnel");
    see_no("after bell");
}

Test(raid_panel, buried_stairs_have_a_last_chance_and_then_open)
{
    start_on_floor(2, CHANGES("###.#########", "##X.#########", "###.#X#######",
                              "###.#########", "10,4 5,6", "10,4 2,3"));
    see_below("▄2 to", 1, "bell 1: last chance");
    see("from here: gold and stairs 2");
    press("55", "open in 3");
    see_no("last chance");
    press("555", "turn 5");
    see_no("open in");
    see_below("▄2 to", 1, " open");
}

Test(raid_panel, a_floor_with_one_stairs_names_no_second)
{
    start_on_floor(2, CHANGES("10,4 5,6", "10,4"));
    see("▄1 to Gate");
    see_no("▄2");
    see_no("Twins");
}

Test(raid_panel, a_buried_brain_has_a_row)
{
    start_on_floor(2, CHANGES("brain =", "brain = 11,7"));
    see("∙* the brain: no mark now");
    see_no("the heart");
}

Test(raid_panel, the_stairs_to_the_heart_promise_no_prize)
{
    start_on_floor(10, AS_DRAWN);
    see("a relic");
    start_on_floor(11, AS_DRAWN);
    see("▄1 to");
    see_no("a relic");
    see_no("a tool");
}

Test(raid_panel, the_last_floor_pays_less_for_each_bell_that_rings_again)
{
    start_on_floor(12, LAST_FLOOR);
    see("the heart: no mark now");
    see("Clear the floor and leave, for 620 gold.");
    see_no("▄1");
    see_no("▄2");
    press("555555", "Bell again in 4 turns");
    see("for 620 gold");
    press("5555", "for 520 gold");
}

Test(raid_panel, a_floor_without_bells_has_its_text_and_its_prize)
{
    start_on_floor(1, CHANGES(NO_BELLS, "goal =", "about = Old ways.\ngoal ="));
    see_below("Old ways.", 2, "♦  100 gold, if you clear");
    see_below("if you clear", 1, "▄1 to");
    see_below("▄1 to", 1, "▄2 to");
    see_no("Bell 1");
    see_no("No more bells");
    see_no("be there at the bell");
    start_on_floor(1, CHANGES(NO_BELLS, "vault = 8,2", "vault = 8,4"));
    press("6", "100 gold: yours");
    start_on_floor(1, CHANGES(NO_BELLS, "vault = 8,2", "vault ="));
    see("▄1 to");
    see_no("100 gold");
}

Test(raid_panel, every_sign_has_a_form_in_ascii)
{
    use_ascii();
    start_on_floor(1, AS_DRAWN);
    see("^ Bell 1 of 2");
    see("&  100 gold");
    see(".$.>.& be there at the bell");
    see("+  its tunnel, from here");
    see(".^+ N + .$");
    press("55", "$+");
}
