/* Taking the editor's cursor to a square, or to the room beyond an edge. */
#include "editing.h"

SCREEN_SUITE(edit_jumps);

Test(edit_jumps, the_list_names_each_landmark_and_the_key_that_repeats)
{
    edit_text("[map]\n@..........\n");
    press("J", "> A square, by its x,y");
    see("Or just type it.");
    see("The next monster");
    see("The next orb");
    see("The next warning");
    press("2", "x,y, from 0,0 at the top left.");
    press(",0\r", "2,0 floor");
    see_no("The next orb");
    press("J9,0\r", "9,0 floor");
    press("J0,0\r", "0,0 beethro");
    press("Jj", "goes to the one after");
    press("j\r", "There is no orb.");
    press("Jsx\r", "Type x,y, from 0,0 to 10,0.");
}

Test(edit_jumps, monsters_come_in_reading_order_without_beethro_or_a_body)
{
    edit_text("[map]\n@.r..\n.....\nSzz.B\n");
    press("Jm", "0,2 serpent");
    press(";", "4,2 brain");
    press(";", "2,0 roach");
    assert_unseen("There is no");
}

Test(edit_jumps, the_only_orb_is_found_from_its_own_square)
{
    edit_text("[map]\n@.o..\n");
    press("Z", "nothing to redo");
    press("Jo", "2,0 orb");
    see_no("nothing to redo");
    see_no("Go to");
    assert_unseen("There is no");
}

Test(edit_jumps, a_dungeon_is_asked_only_for_a_square)
{
    edit_text("[dungeon]\n[map]\nh...E\n");
    press("J", "x,y, from 0,0");
    assert_unseen("The next monster");
    press("4,0\r", "4,0 entrance");
    press(";", "There is no monster.");
}

#define BARE "[map]\n@....\n.....\n.....\n.....\n.....\n"

static void edit_crossroads(void)
{
    write_file("hold.ini", "[level A]\nrow = . n\nrow = w a e\nrow = . s\n");
    write_file("n.ini", BARE);
    write_file("w.ini", BARE);
    write_file("e.ini", BARE);
    write_file("s.ini", BARE);
    edit_text(BARE);
}

Test(edit_jumps, the_room_beyond_the_nearest_edge_opens_at_the_square_across)
{
    edit_crossroads();
    press("}", "n.ini");
    see("2,4 floor");
    press("}", "a.ini");
    press("J4,1\r}", "e.ini");
    see("0,1 floor");
    press("2}", "a.ini");
    see("4,2 floor");
    press("J1,4\r}", "s.ini");
    see("1,0 floor");
    press("}J0,3\r}", "w.ini");
    see("4,3 floor");
    quit("Q");
}

Test(edit_jumps, a_room_that_has_no_neighbour_says_so)
{
    write_file("hold.ini", "[level A]\nrow = a\n");
    edit_text(BARE);
    press("}", "No room of a level lies beside this one.");
    assert_unseen("edits the room beyond");
}

Test(edit_jumps, the_level_can_be_walked_from_a_room_that_was_stepped_to)
{
    edit_crossroads();
    press("}", "n.ini");
    press("C", "trying it out");
    see("A: ");
}

Test(edit_jumps, a_room_saved_under_another_name_leaves_its_level)
{
    edit_crossroads();
    press("~", "unsaved");
    see("In A:");
    write_file("a.ini", BARE "; changed\n");
    press("s", "changed on the disk meanwhile");
    press("a\025z.ini\r", "Saved z.ini.");
    see_no("In A:");
    press("}", "No room of a level");
    press("C", "turn 0");
    quit("Q");
}
