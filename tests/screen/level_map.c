/* The map of a level: its cursor, its labels and its clicks. */
#include "wide.h"

SCREEN_SUITE(level_map);

/* He starts in the middle of a cross, with a far room beyond its east arm. */
static void start_at_the_cross(void)
{
    write_file("hold.ini", "[level One]\nrow = . n . .\nrow = w m e f\n"
                           "row = . s . .\nentrance = m\n");
    write_file(
        "m.ini",
        "[room]\nname = Middle\n[map]\n##.##\n##.##\n..@..\n##.##\n##.##\n");
    write_file(
        "n.ini",
        "[room]\nname = Attic\n[map]\n#####\n#####\n##@##\n##.##\n##.##\n");
    write_file(
        "s.ini",
        "[room]\nname = Cellar\n[map]\n##.##\n##.##\n##@##\n#####\n#####\n");
    write_file(
        "w.ini",
        "[room]\nname = One: West\n[map]\n#####\n#####\n##@..\n#####\n#####\n");
    write_file(
        "e.ini",
        "[room]\nname = Passage\n[map]\n#####\n#####\n..@..\n#####\n#####\n");
    write_file(
        "f.ini",
        "[room]\nname = Far\n[map]\n#####\n#####\n@..B#\n#####\n#####\n");
    start_wide("play .", "Middle");
}

Test(level_map, the_cursor_goes_to_the_nearest_known_room_each_way)
{
    start_at_the_cross();
    press("m8\r", "Attic");
    press("m22\r", "Cellar");
    see_no("Attic");
    press("m9\r", "Passage");
    press("m444\r", "One: West");
    press("m", "travel there");
    see_no("One: West");
    see_below("Middle", 0, "Passage");
    see_below("Middle", 0, "unexplored");
    assert_int(place_of("Attic").x, place_of("Cellar").x);
    cr_assert(place_of("Attic").y < place_of("Middle").y);
    see_no("clew lacks");
}

Test(level_map, an_unknown_room_is_out_of_the_cursors_reach)
{
    start_at_the_cross();
    press("m666\r", "Passage");
    see_no("in the way");
}

Test(level_map, only_the_chosen_label_is_lit_and_a_click_on_no_room_is_idle)
{
    start_at_the_cross();
    press("m8\r", "Attic");
    press("m", "travel there");
    see("@ is you, and > has stairs.");
    int lit = colour_of("Attic  "), unlit = colour_of("Middle");
    cr_assert(lit != unlit);
    assert_int(colour_of("unexplored"), unlit);
    pty_click(pty, place_of("unexplored").x, place_of("Attic  ").y + 2);
    press("2", "travel there");
    press("\r", "swing");
    see("Middle");
    see_no("Attic");
}
