/* The editors' keys, judged by the file that they leave. */
#include "editing.h"

SCREEN_SUITE(edit_tools);

/* The cursor starts in the middle, at 2,1. */
static void assert_keys_draw(const char *keys, const char *rows)
{
    write_file("a.ini", "[map]\n@...~\n.....\n%...x\n");
    start("edit a.ini", "5x3");
    press(keys, "unsaved");
    press("s", "Saved a.ini");
    assert_holds("a.ini", rows);
}

Test(edit_tools, lines_and_the_pen_paint_and_a_stroke_is_undone_whole)
{
    assert_keys_draw("L66L8d44dz", "\n@...~\n..###\n%...x\n");
    assert_keys_draw("9 6g2r41r", "\n@..#~\n..~~~\n%.~~");
}

Test(edit_tools, selections_are_copied_cleared_and_filled)
{
    assert_keys_draw("14v6c69V\r", "\n@...~\n...%.\n%...x\n");
    assert_keys_draw("96v22x44v7f", "\n@....\n.##..\n%##..\n");
}

Test(edit_tools, a_room_is_rotated_and_shrunk_from_a_side)
{
    assert_keys_draw("T", "\n%.@\n...\n...\n...\nx.~\n");
    assert_keys_draw("RR26\r", "\n@...\n....\n");
}

Test(edit_tools, jumps_find_monsters_which_turn_and_change_order)
{
    write_file("a.ini",
               "[map]\n@..B.\n.....\n1..o.\n[legend]\n1 = eye facing n\n");
    start("edit a.ini", "2,1 floor");
    press("<", "on a monster first");
    press("W", "on an orb first");
    press("V", "copy something first");
    press("z", "nothing to undo");
    press("}", "No room of a level");
    press("Jm", "0,2 eye facing n");
    press("w", "0,2 eye facing ne");
    press("qq", "0,2 eye facing nw");
    press("<", "It moves 1st");
    press(";", "3,0 brain");
    press("Jo", "3,2 orb");
    press("Js5,0\r", "from 0,0 to 4,2");
    press("\0254,2\r", "4,2 floor");
}

Test(edit_tools, an_export_overwrites_only_when_asked_twice)
{
    write_file("a.ini", "[map]\n#####\n#@.X#\n#####\n");
    write_file("a.hold", "mine");
    start("edit a.ini", "solvable in 2");
    press("E", "Write 1 room and 0 demos");
    press("\rx\r", "wants a name that ends in .hold");
    press("\025a.hold\r", "already there");
    assert_holds("a.hold", "mine");
}

Test(edit_tools, a_hold_gains_marks_moves_and_loses_a_room)
{
    cr_assert(disk_make_folders("h"));
    write_file("h/a.ini", "[map]\n@X.\n");
    write_file("h/hold.ini", "[level A]\nrow = a\n");
    start("edit h/", "a is required, and the");
    press("x", "keeps at least one room");
    press("a", "empty place first");
    press("6O", "Move to a room first");
    press("aa\r", "has that room already");
    press("\025hold\r", "Type a name");
    press("\025b.ini\r", "b is required.");
    press("O", "b is optional.");
    press("Oe", "b is secret, and the");
    press("s", "has no stairs");
    press("m1\r", "Saved");
    assert_holds("h/hold.ini", "row = a\nrow = b\n");
    press("x", "Remove 'b', the level's entrance?");
    press("\r", "b is secret");
    assert_holds("h/hold.ini", "entrance = b\n");
    press("x2", "hold.ini loses 'entrance = b'");
    press("\r8", "a is required");
    assert_holds("h/hold.ini", "row = a\n");
    press("z2", "b is secret");
}

Test(edit_tools, letters_are_commands_and_paint_only_after_the_palette)
{
    assert_keys_draw("B6eB4#", "\n@...~\n..#B.\n%...x\n");
    press("B", "To paint B, press e and then B");
    assert_keys_draw("es", "\n@...~\n..s..\n%...x\n");
    assert_keys_draw("e\r6 ", "\n@...~\n...#.\n%...x\n");
    assert_keys_draw("e~f", "~~~~\n~~~~~\n%~~~");
    assert_keys_draw("Le~6\r", "\n@...~\n..~~.\n%...x\n");
    assert_keys_draw("v6e~", "\n@...~\n..~~.\n%...x\n");
}

Test(edit_tools, the_footer_and_the_first_page_of_help_keep_to_what_is_needed)
{
    write_file("a.ini", "[map]\n@..o.\n");
    start("edit a.ini", "x erase  Tab play  ? help");
    press("6", "x erase  W wire  Tab play  ? help");
    press("x", "x erase  Tab play  s save  z undo  ? help");
    press("?", "Space for more keys");
    see("save as a file");
    assert_unseen("mirror");
    press(" ", "mirror selection");
    assert_unseen("save as a file");
}

Test(edit_tools, a_path_may_start_from_home)
{
    write_file("a.ini", "[map]\n#####\n#@.X#\n#####\n");
    start("edit a.ini", "solvable in 2");
    press("E\r\025~/out.hold\r", "Tab play");
    press(" ", "unsaved");
    cr_assert(disk_exists("out.hold"));
    write_file("a.ini", "[map]\n@\n");
    press("s", "changed on the disk meanwhile");
    press("a\025~/b.ini\r", "Saved /");
    cr_assert(disk_exists("b.ini"));
}

Test(edit_tools, a_tool_is_put_away_or_finished_by_its_own_key)
{
    assert_keys_draw("r6r", "\n@...~\n..##.\n%...x\n");
    assert_keys_draw("v6v ", "\n@...~\n...#.\n%...x\n");
    assert_keys_draw("14c69V6V", "\n@...~\n...%.\n%...x\n");
}

Test(edit_tools, a_size_has_limits_and_a_turned_selection_must_fit)
{
    edit_text("[map]\n@..%.\n");
    press("RR2", "A side is from 1 to 64");
    press("4\rv66T", "would not fit");
    press("Ms", "Saved a.ini");
    assert_holds("a.ini", "\n%.@.\n");
}

Test(edit_tools, a_selection_is_rotated_where_it_lies)
{
    write_file("a.ini", "[map]\n@....\n..~%.\n.....\n");
    start("edit a.ini", "5x3");
    press("v6T", "2,2 crumbly-wall");
    press("xs", "Saved a.ini");
    press("zs", "Saved a.ini");
    press("t", "size");
    assert_holds("a.ini", "\n@....\n..~..\n..%..\n");
}

Test(edit_tools, pasted_text_lands_at_the_cursor_and_the_room_grows)
{
    edit_text("[map]\n@..\n");
    press(ESC "[200~#y" ESC "[201~", "not a picture of squares");
    press("L" ESC "[200~~~~\n.@B\n" ESC "[201~", "Pasted 3x2 squares at 1,0");
    see("Space paint");
    press("s", "Saved a.ini");
    assert_holds("a.ini", "\n.~~~\n..@B\n");
}

Test(edit_tools, the_mouse_erases_ends_a_line_and_keeps_to_the_room)
{
    int x = 0, y = 0;

    edit_text("[map]\n@%.....\n");
    cr_assert(pty_find(pty, "@", &x, &y));
    char *right_click = xformat(ESC "[<2;%d;%dM", x + 3, y + 1);
    press(right_click, "1,0 floor");
    pty_click(pty, x, y + 4);
    press("6L", "draw the line");
    pty_click(pty, x + 8, y);
    press("v", "c copy");
    pty_click(pty, x + 12, y);
    press("c", "Copied 3x1");
    press("s", "Saved a.ini");
    assert_holds("a.ini", "\n@.###..\n");
    free(right_click);
}

Test(edit_tools, what_is_painted_says_what_to_do_next)
{
    edit_text("[map]\n@......\n.......\n...#...\n");
    press("eS", "Draw a serpent from its head");
    press("d2", "The serpent stops short");
    press("d66eo", "Press W here to wire it");
    press("W8\r", "An orb works yellow doors only");
}

Test(edit_tools, a_scroll_is_written_on_and_texts_and_size_are_typed)
{
    edit_text("[map]\n@1..\n[legend]\n1 = scroll \"old\"\n");
    press("4", "t write");
    press("g6 ", "Press t here to write on it");
    press("tTwo\\nlines\r", "Tab play");
    press("4t", "old");
    press("\r4t", "Enter changes a line");
    press("\rMine\r", "Mine");
    press("2222222222\r", "Width and height");
    press("\02565x2\r", "each from 1 to 64");
    press("\0250x2\r\0255x2\r", "5x2");
    press(ESC, "Tab play");
    press("s", "Saved a.ini");
    assert_holds("a.ini", "name = Mine");
    assert_holds("a.ini", "scroll Two\\nlines");
    assert_holds("a.ini", ".\n.....\n");
}

Test(edit_tools, a_fill_takes_back_only_a_symbol_that_was_just_painted_there)
{
    assert_keys_draw("e~cf", "\n@...~\n..~..\n%...x\n");
    assert_keys_draw("e~vvf", "\n@...~\n..~..\n%...x\n");
    assert_keys_draw("e~e~f", "\n@...~\n..~..\n%...x\n");
    assert_keys_draw("e_99f", "\n@..._\n.._..\n%...x\n");
}

Test(edit_tools, a_tool_is_put_away_by_an_undo_an_erasure_or_a_trial)
{
    assert_keys_draw(" 6Lz4 ", "\n@...~\n..#..\n%...x\n");
    assert_keys_draw("L6x ", "\n@...~\n...#.\n%...x\n");
    assert_keys_draw("L6\t\t ", "\n@...~\n...#.\n%...x\n");
    assert_keys_draw("L6MM ", "\n@...~\n...#.\n%...x\n");
}

Test(edit_tools, the_palette_shows_each_symbol_before_its_name)
{
    edit_text("[map]\n@..\n");
    press("e", "> # ██ wall");
    see("B B  brain");
    press("2\r ", "1,0 crumbly-wall");
}
