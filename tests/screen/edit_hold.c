/* The hold's editor, judged by what it shows and the hold.ini that it leaves.
 */
#include "editing.h"

SCREEN_SUITE(edit_hold);

static void edit_hold_in(const char *text, int columns, int rows)
{
    write_file("a.ini", "[map]\n#####\n#X@..\n#####\n");
    write_file("b.ini", "[map]\nX###X\n..@..\n#####\n");
    write_file("the-cellar-steps.ini", "[map]\n#####\n..@r#\n#####\n");
    write_file("hold.ini", text);
    start_with("edit .", (TerminalSetup){.columns = columns, .rows = rows},
               "? help");
}

static void edit_hold(const char *text)
{
    edit_hold_in(text, 132, 24);
}

Test(edit_hold, places_are_marked_and_the_footer_suits_the_one_chosen)
{
    edit_hold_in("[hold]\nname = Mine\n[level A]\nrow = a the-cellar-steps "
                 "gap\nsecret = the-cellar-steps\nmissing = gap 5x3 x\n",
                 80, 24);
    see("Mine   A");
    see("│@>        │");
    see("│cellar-st…│");
    see("│secret    │");
    see("c levels  s stairs  m move");
    press("6", "c levels  m move  x remove  O optional");
    press("6", "│!missing  │");
    see("gap is missing.");
    press("\r", "A missing room has no file");
    press("2", "(empty)");
    see("Enter add a room  Tab walk  c levels  E export  ? help");
    press("8O", "c levels  z undo");
}

Test(edit_hold, on_a_large_screen_a_place_has_its_room_and_whole_name)
{
    edit_hold_in("[level A]\nrow = a the-cellar-steps\n", 160, 50);
    see("│the-cellar-steps   ");
    see("└@>───");
    see("▀");
}

Test(edit_hold, stairs_are_led_one_by_one_or_all_at_once)
{
    edit_hold("[level A]\nrow = a b\n[level B]\nrow = a\n");
    press("s", "Where do the stairs lead?");
    press("2\r", "Saved");
    assert_holds("hold.ini", "stairs = a end\n");
    press("6s", "Which stairs?");
    press("2\r8\r", "Saved");
    press("c", "(add a level)");
    assert_holds("hold.ini", "stairs = b 4,0 to A\n");
    press("2\r", "   B  ");
}

Test(edit_hold, a_level_is_walked_from_the_room_chosen_once_it_is_sound)
{
    edit_hold("[level A]\nrow = a the-cellar-steps\n");
    press("\t4", "with 1 required room unconquered");
    press("\t6\t", "trying it out");
    see("the-cellar-steps");
    press("\t", "saved as you go");
    write_file("hold.ini", "[level A]\nrow = a nowhere\n");
    see("Reloaded from the disk");
    see("! hold.ini, line 2: there is no room");
    see("│!  ");
    press("4", "a is required");
    see("! hold.ini, line 2: there is no room");
    press("\t", "walked once the errors are mended");
    press("E", "exported once the errors are mended");
}

Test(edit_hold, a_room_is_carried_by_keys_or_a_click_or_put_back)
{
    edit_hold("[level A]\nrow = a b\n");
    press("m6", "put it down");
    press(ESC, "Enter edit");
    press("m2m", "Saved");
    assert_holds("hold.ini", "row = a\nrow = .  b\n");
    press("m", "put it down");
    click_on("│a ", 2, 0);
    see("Saved");
    press("c", "(add a level)");
    assert_holds("hold.ini", "row = b\nrow = .  a\n");
}

Test(edit_hold, a_second_click_edits_a_room)
{
    edit_hold("[level A]\nrow = a b\n");
    click_on("│b ", 2, 0);
    see("b is required.");
    see("e entrance");
    click_on("│b ", 2, 0);
    see("editing");
    press(ESC, "saved as you go");
    press(ESC, "saved as you go");
    press("x", "Saved");
    assert_holds("hold.ini", "row = a\n");
}

Test(edit_hold, chapters_gain_move_edit_and_lose_rooms)
{
    edit_hold("");
    see("a add  c levels and chapters  ? help");
    press("a2\r \r", "Type a title");
    press("\025One\r", "the chapters");
    press("aa\r", "a.ini");
    press("a/c\r", "outside the hold's folder");
    press("\025~/c.ini\r", "c.ini");
    see("Enter edit  a add  m move  x remove");
    press("m88\r\r", "17x11");
    assert_holds("hold.ini", "[chapter One]\nroom = c.ini\nroom = a.ini\n");
    press(ESC, "the chapters");
    press("x8x", "Move to a room first");
    assert_holds("hold.ini", "[chapter One]\nroom = a.ini\n");
    press("c", "The chapters");
}

Test(edit_hold, a_new_level_needs_a_new_title_and_takes_a_room_that_is_there)
{
    edit_hold("[level A]\nrow = a\n");
    press("c2\rA\r", "That title is taken");
    press("\025B\rx y\r", "Type a name");
    press("\025b\r", "b is required, and the entrance");
    press("7\rc\r", "c is required.");
    assert_holds("hold.ini", "[level B]\nrow = c\nrow = .  b\nentrance = b\n");
}

Test(edit_hold, the_whole_hold_is_exported)
{
    edit_hold("[level A]\nrow = a the-cellar-steps\n");
    press("E", "Write 2 rooms");
    press("\r\025all.hold\r", "Enter edit");
    press("6", "the-cellar-steps is required");
    cr_assert(disk_exists("all.hold"));
}

Test(edit_hold, an_export_lists_what_it_leaves_out_and_warns_of)
{
    edit_hold("[level A]\nrow = a gap\nmissing = gap 5x3 x\n");
    press("E", "Left out");
    see("left out: it is missing");
    press("2\r", "Enter edit");
    edit_text("[map]\n###\n#@#\n###\n");
    press("E", "Warnings");
    see("has no stairs");
    press("\r\025a.ini/b.hold\r", "cannot be written");
}

Test(edit_hold, a_click_finds_its_line_of_the_chapters)
{
    int x = 0, y = 0;

    edit_hold("[chapter One]\nroom = a.ini\nroom = b.ini\n");
    cr_assert(pty_find(pty, "One", &x, &y));
    assert_int(y, 2);
    click_on("b.ini", 0, 0);
    press("x", "Saved");
    press("z", "b.ini");
    press("Z", "z undo");
    press("Z", "nothing to redo");
    assert_holds("hold.ini", "[chapter One]\nroom = a.ini\n");
}

Test(edit_hold, a_room_is_marked_until_its_file_is_mended_from_outside)
{
    write_file("hall.ini", "[map]\n@y\n");
    edit_hold("[level A]\nrow = a hall\n");
    see("cannot be read");
    write_file("hall.ini", "[map]\n######\n.<.@.#\n####e#\n");
    see("'hall' cannot be");
    see("│!  ");
    assert_unseen("cannot be read");
    press("6\r", "from the west at 0,1: impossible: no");
    see("the arrow at 1,1");
    press("I", "audit, alone and from its @");
}

Test(edit_hold, removing_the_entrance_names_the_next_before_and_after)
{
    edit_hold("[level A]\nrow = a b\n");
    press("x", "Remove it: The level will start in 'b'.");
    press("2\r", "The level now starts in 'b'.");
}

Test(edit_hold, a_folder_inside_a_hold_says_so)
{
    write_file("hold.ini", "[level A]\nfolder = in\nrow = a\n");
    cr_assert(disk_make_folders("in"));
    write_file("in/a.ini", "[map]\n@X\n");
    start("edit in", "This folder lies inside a hold");
}
