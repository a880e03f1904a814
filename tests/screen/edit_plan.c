/* The grid of a level and the list of chapters, in the hold's editor. */
#include "editing.h"

SCREEN_SUITE(edit_plan);

#define PAIR "[level A]\nrow = a b\n"
#define LIST_OF_TWO "[chapter One]\nroom = a.ini\nroom = b.ini\n"

static void edit_plan(const char *text)
{
    write_file("a.ini", "[map]\n#####\n#X@..\n#####\n");
    write_file("b.ini", "[map]\n#####\n..@.#\n#####\n");
    write_file("two.ini", "[map]\nX###X\n..@..\n#####\n");
    write_file("hold.ini", text);
    start_with("edit .", (TerminalSetup){.columns = 160, .rows = 24}, "? help");
}

Test(edit_plan, the_cursor_starts_on_the_entrance_and_stops_one_beyond_the_grid)
{
    edit_plan(PAIR "entrance = b\n");
    see("b is required, and the entrance (@).");
    see("Enter edit  Tab walk  c levels  m move  x remove  O optional  E "
        "export");
    assert_unseen("Stairs (>)");
    assert_unseen("(empty)");
    assert_unseen("│!");
    assert_unseen("│required");
    press("6664", "b is required");
    press("44446", "a is required.");
    see("Stairs (>) at 1,1 lead to the");
    see("s stairs  m move  x remove  O optional  e entrance  E export");
    press("888", "(empty)");
    assert_unseen("is required");
    press("2", "a is required.");
    press("222", "(empty)");
    press("8", "a is required.");
}

Test(edit_plan, a_room_goes_round_its_standings_and_each_is_undone)
{
    edit_plan(PAIR);
    press("6O", "│optional");
    assert_holds("hold.ini", "optional = b\n");
    press("O", "│secret");
    press("O", "b is required.");
    assert_unseen("│secret");
    press("z", "b is secret.");
    assert_unseen("Saved.");
    press("zz", "b is required.");
    see_no("z undo");
    press("z", "nothing to undo");
    press("Z", "b is optional.");
}

Test(edit_plan, stairs_say_where_they_lead_and_the_list_opens_there)
{
    edit_plan("[level A]\nrow = two\nstairs = two 0,0 to Back\n"
              "stairs = two 4,0 end\n[level B]\nabout = Deep down\nrow = a\n"
              "[entrance Back]\nlevel = B\nat = a 3,1\n");
    see("Stairs (>) at 0,0 lead to Back.");
    press("s", "> At 0,0");
    see("Back  │");
    see("the end  │");
    press("\r", "> Back");
    see("entrance  │");
    see("level  │");
    press("8", "Deep down");
    press("\r", "at 0,0 lead to B.");
    press("s2\r", "> The end of the hold");
}

Test(edit_plan, the_list_of_parts_has_chapters_only_if_there_are_any)
{
    edit_plan(PAIR "[level B]\nabout = Deep down\nrow = two\n");
    press("6c", "> A ");
    assert_unseen("The chapters");
    press("2", "Deep down");
    press("\r", "two is required, and the entrance");
    press("c", "> B ");
    press("1\r", "The chapter's title");
    press("A\r", "the chapters");
    assert_holds("hold.ini", "[chapter A]");
    press("c", "> The chapters");
    press("2\r", "The level's title");
    press("\r", "Type a title.");
    assert_unseen("first room");
}

Test(edit_plan, a_new_level_with_a_new_room_is_asked_its_size)
{
    edit_plan(PAIR);
    press("6c2\rB\r", "The level's first room");
    press("big\r", "> 38 by 32");
    see("17 by 11");
    press("\r", "big is required, and the entrance");
    press("\r", "38x32");
    press(ESC, "saved as you go");
    press("c2\rC\rsmall\r2\r", "small is required, and the entrance");
    press("\r", "17x11");
    assert_holds("hold.ini", "[level B]\nrow = big\n");
    assert_holds("hold.ini", "[level C]\nrow = small\n");
    quit("Q");
}

Test(edit_plan, a_room_added_after_a_level_joins_that_level)
{
    edit_plan("");
    see("This folder has no levels and no chapters yet. Press a");
    press("\r", "Levels and chapters");
    press("\rA\ra\r", "a is required");
    assert_unseen("no levels and no chapters");
    press("6a", "Add a room");
    press("b\r", "b is required.");
    assert_holds("hold.ini", "[level A]\nrow = a");
    press("6\rnew\r", "new is required.");
    press("\r", "5x3");
}

Test(edit_plan, a_carried_room_is_named_on_the_cursor_and_dropped_by_other_keys)
{
    edit_plan(PAIR);
    press("m2", "carry it  Enter put it down  Esc stop");
    assert_unseen("(empty)");
    see("│b ");
    press("x", "(empty)");
    assert_unseen("Saved");
    assert_holds("hold.ini", PAIR);
    press("9m77\r", "Saved.");
    see("b is required");
    assert_holds("hold.ini", "row = b\nrow = .  a\n");
}

Test(edit_plan, a_removal_asks_only_if_more_than_the_place_is_lost)
{
    edit_plan("[level A]\nrow = a b two\nstairs = two end\n");
    press("66x", "Remove 'two', and what hold.ini says of it?");
    press("2\r", "Saved.");
    assert_unseen("now starts in");
    assert_holds("hold.ini", "row = a  b\n");
    press("4x", "Saved.");
    see_no("│b ");
    assert_unseen("now starts in");
}

Test(edit_plan, a_walk_begins_in_the_room_chosen_or_else_at_the_entrance)
{
    edit_plan(PAIR "entrance = a 3,1\n");
    press("\t44", "Out by the stairs in 2,");
    press("\t2\t", "turn 0");
    press("44", "Out by the stairs in 2,");
    press("\t9\t", "turn 0");
    press("444444", "Out by the stairs in 6,");
}

Test(edit_plan, a_fault_of_the_room_chosen_comes_first)
{
    edit_plan("[level A]\nrow = a lost gone\n");
    press("6", "lost is required");
    see("'lost");
    assert_contains(strstr(pty->screen.chars, "'lost"), "'gone");
    see("│@>");
    assert_unseen("│!@");
    press("6", "gone is required");
    see("'gone");
    assert_contains(strstr(pty->screen.chars, "'gone"), "'lost");
    press("s", "This room has no stairs.");
}

Test(edit_plan, undo_starts_afresh_if_the_file_changed_while_a_room_was_edited)
{
    edit_plan(PAIR);
    press("6O\r", "editing");
    press(ESC, "z undo");
    assert_unseen("undo starts from here");
    assert_unseen("Reloaded");
    write_file("hold.ini", PAIR "secret = b\n");
    see("Reloaded from the disk.");
    see("b is secret");
    press("\r", "editing");
    write_file("hold.ini", PAIR);
    press(ESC, "undo starts from here");
    see("b is required");
    assert_unseen("z undo");
}

Test(edit_plan, a_reload_puts_down_what_is_carried)
{
    edit_plan(PAIR);
    press("m", "put it down");
    write_file("hold.ini", "[hold]\nname = Mine\n" PAIR);
    see("Mine   A");
    see_no("put it down");
}

static Square place_of(const char *text)
{
    Square at = {0};

    cr_assert(pty_find(pty, text, &at.x, &at.y), "%s", pty->screen.chars);
    return at;
}

Test(edit_plan, a_listed_room_is_indented_and_more_so_while_it_is_carried)
{
    edit_plan(LIST_OF_TWO "[chapter Two]\n");
    int left = place_of("One").x;
    assert_int(place_of("a.ini").x, left + 2);
    assert_unseen("z undo");
    press("2m", "put it down");
    assert_int(place_of("a.ini").x, left + 4);
    assert_int(place_of("b.ini").x, left + 2);
    press("8\r", "Enter edit");
    assert_unseen("Saved");
    press("m2", "Saved.");
    assert_holds("hold.ini", "room = b.ini\nroom = a.ini\n");
    press("2\r", "c levels and chapters  z undo");
    assert_holds("hold.ini", "[chapter Two]\nroom = a.ini\n");
    assert_int(place_of("a.ini").x, left + 2);
}

Test(edit_plan, a_listed_room_has_no_standing_stairs_or_walk)
{
    edit_plan(LIST_OF_TWO);
    press("2Oes\t2x", "Saved.");
    assert_unseen("b.ini");

    char *text = read_whole("hold.ini");
    cr_assert_str_eq(text, "[chapter One]\nroom = a.ini\n", "%s", text);
    free(text);
}

Test(edit_plan, a_room_is_listed_after_the_cursor_which_goes_to_it)
{
    edit_plan(LIST_OF_TWO);
    press("2atwo\r", "Saved.");
    assert_holds("hold.ini", "room = a.ini\nroom = two.ini\nroom = b.ini\n");
    press("\r", "editing");
    see("two.ini");
}

Test(edit_plan, a_new_chapter_takes_the_cursor)
{
    edit_plan(LIST_OF_TWO);
    press("c1\rTwo\r", "Saved.");
    press("atwo\r", "two.ini");
    assert_holds("hold.ini", "[chapter Two]\nroom = two.ini\n");
}

Test(edit_plan, a_long_list_scrolls_to_its_cursor_and_takes_clicks_there)
{
    Text hold = {0};

    for (int i = 1; i <= 40; i++)
        text_printf(&hold, "[chapter Part %02d]\n", i);
    text_add(&hold, "room = a.ini\nroom = b.ini\n");
    edit_plan(hold.chars);
    text_free(&hold);
    see("Part 01");
    assert_unseen("Part 30");
    press("2222222222222222222222222222222222222222222", "b.ini");
    assert_unseen("Part 01");
    click_on("a.ini", 0, 0);
    press("x", "Saved.");
    assert_holds("hold.ini", "[chapter Part 40]\nroom = b.ini\n");
}
