/* What each tool shows before it is finished, and the squares that it changes.
 */
#include "editing.h"

SCREEN_SUITE(edit_strokes);

#define YARD "[map]\n@....\n..~%.\n.....\n"
#define PASTE(text) ESC "[200~" text ESC "[201~"

static void assert_saves(const char *rows)
{
    press("s", "Saved a.ini");
    assert_holds("a.ini", rows);
}

Test(edit_strokes, a_shape_is_shown_but_not_made_until_it_is_confirmed)
{
    edit_text(YARD);
    press("L66", "4,1 wall");
    see("5x3  saved");
    press("r2", "4,2 wall");
    see("5x3  saved");
    press(ESC, "4,2 floor");
    see("e palette");
}

Test(edit_strokes, a_rectangle_is_hollow_and_a_painted_selection_is_not)
{
    edit_text(YARD);
    press("7r33\r", "unsaved");
    assert_saves("\n@###.\n.#~#.\n.###.\n");
    press("zv77 ", "unsaved");
    assert_saves("\n@###.\n.###.\n.###.\n");
}

Test(edit_strokes, a_selection_is_carried_any_way_and_leaves_floor)
{
    edit_text(YARD);
    press("v6m1", "2,2 crumbly-wall");
    see("5x3  saved");
    press("\r", "unsaved");
    assert_saves("\n@....\n.....\n.~%..\n");
    press("m99", "4,0 crumbly-wall");
    press(" ", "unsaved");
    assert_saves("\n@...%\n.....\n.~...\n");
}

Test(edit_strokes, a_copy_is_measured_and_can_be_pasted_twice)
{
    edit_text(YARD);
    press("v3c", "Copied 2x2. Press V to paste.");
    see("e palette");
    press("8v4c", "Copied 2x1.");
    press("14V", "0,2 water");
    press("\r6699V\r", "unsaved");
    assert_saves("\n@...~\n..~%.\n~%...\n");
}

Test(edit_strokes, the_room_grows_and_shrinks_on_the_side_that_is_pressed)
{
    edit_text(YARD);
    press("R8", "5x4");
    see("2,0 floor");
    press("4", "6x4");
    see("0,0 floor");
    press("2", "6x5");
    see("0,4 floor");
    press("6", "7x5");
    see("6,4 floor");
    press("\r", "e palette");
    assert_saves("\n.......\n.@.....\n...~%..\n.......\n.......\n");
    press("RR7", "6x4");
    see("0,0 beethro");
    press("3", "5x3");
    see("4,2 floor");
    press("\r", "e palette");
    assert_saves(YARD);
}

Test(edit_strokes, a_side_stops_at_1_and_at_64)
{
    Text room = {0};

    text_add(&room, "[map]\n");
    for (int row = 0; row < 63; row++)
        text_add(&room, row ? "..\n" : "@.\n");
    edit_text(room.chars);
    text_free(&room);
    press("R2", "2x64");
    assert_unseen("A side is");
    press("2", "A side is from 1 to 64 squares.");
    press("R6", "1x64");
    assert_unseen("A side is");
    press("6", "A side is from 1 to 64 squares.");
}

Test(edit_strokes, a_mirrored_selection_stays_selected)
{
    edit_text(YARD);
    press("6v4M", "3,1 water");
    press("c", "Copied 2x1");
    assert_saves("\n@....\n..%~.\n.....\n");
}

Test(edit_strokes, the_pen_paints_where_it_is_put_down_and_until_it_is_lifted)
{
    edit_text(YARD);
    press("d", "2,1 wall");
    press("2_6d6", "4,2 floor");
    assert_saves("\n@....\n..#%.\n..__.\n");
}

Test(edit_strokes, separate_dabs_are_undone_and_redone_one_by_one)
{
    edit_text(YARD);
    press("d2d6 6 z", "4,2 floor");
    assert_saves("\n@....\n..#%.\n..##.\n");
    press("zz", "unsaved");
    assert_saves(YARD);
    press("Z", "unsaved");
    assert_saves("\n@....\n..#%.\n..#..\n");
}

Test(edit_strokes, only_a_single_square_says_what_to_do_next)
{
    edit_text("[map]\n@......\n.......\n.......\n");
    press(" ", "3,1 wall");
    assert_unseen("Press ");
    assert_unseen("serpent");
    press("6eo", "Press W here to wire it to a door.");
    press("2L6\r", "5,2 orb");
    see("e palette");
    assert_unseen("Press W here");
    press("8eSd8", "5,0 serpent");
    assert_unseen("stops short");
}

Test(edit_strokes, a_wire_is_drawn_to_the_cursor_and_goes_round_its_verbs)
{
    edit_text("[map]\n@..o..+\n");
    assert_unseen("•");
    press("W666", "6,0 yellow-door");
    see("• • ");
    assert_unseen("• • •");
    press("\r", "The orb toggles this door.");
    press("\r", "The orb opens this door.");
    press("\r", "The orb closes this door.");
    press("W", "e palette");
    assert_unseen("•");
    assert_saves("orb close ");
}

Test(edit_strokes, a_dungeon_has_no_orb_to_wire_nor_monster_to_reorder)
{
    edit_text("[dungeon]\n[map]\nh...E\n");
    press("W", "Put the cursor on an orb first.");
    press("w>", "Put the cursor on a monster first.");
    see("5x1  saved");
    press(PASTE("~!"), "Pasted 2x1 squares at 2,0.");
    assert_saves("\nh.~!E\n");
}

Test(edit_strokes, monsters_move_later_and_earlier)
{
    edit_text("[map]\n@.eee\n");
    see("2,0 eye facing s, 1st to move.");
    press(">", "It moves 2nd.");
    see("2nd to move");
    press(">", "It moves 3rd.");
    press("<", "It moves 2nd.");
    press("6", "3,0 eye facing s, 1st to move.");
}

Test(edit_strokes, pasted_text_without_beethro_leaves_him_where_he_is)
{
    edit_text(YARD);
    press("3" PASTE("___\n%%%\n"),
          "Pasted 3x2 squares at 3,2. Press z to undo.");
    see("6x4");
    assert_saves("\n@.....\n..~%..\n...___\n...%%%\n");
    press(PASTE(".\n@\n"), "Pasted 1x2");
    assert_saves("\n......\n..~%..\n....__\n...@%%\n");
    press(PASTE("y"), "unknown symbol 'y'");
    assert_unseen("(in [map]");
}

Test(edit_strokes, the_mouse_does_nothing_while_the_room_is_resized)
{
    edit_text(YARD);
    press("R", "GROW that side");
    click_on("@─", 8, 0);
    press("2", "5x4");
    see("2,3 floor");
}

Test(edit_strokes, a_drag_stretches_a_selection_and_paints_nothing)
{
    int x = 0, y = 0;

    edit_text(YARD);
    cr_assert(pty_find(pty, "@─", &x, &y));
    char *drag = xformat("v" ESC "[<0;%1$d;%3$dM" ESC "[<32;%2$d;%3$dM" ESC
                         "[<0;%2$d;%3$dmc",
                         x + 7, x + 9, y + 3);
    press(drag, "Copied 3x2");
    see("5x3  saved");
    free(drag);
}

Test(edit_strokes, the_panel_tells_only_what_the_square_and_brush_have)
{
    edit_text("[map]\n@.#..\n[digs]\n7 = 2,0\n");
    see("2,0 wall, dug on turn 7.");
    assert_unseen("wall facing");
    press("6e@", "3,0 beethro facing e.");
    see(" beethro\n");
    assert_unseen("facing s");
}

static void see_in_order(const char *first, const char *second)
{
    see(second);
    see(first);
    assert_contains(strstr(pty->screen.chars, first), second);
}

Test(edit_strokes, the_warning_under_the_cursor_comes_first)
{
    edit_text("[map]\n@o..o\n");
    see_in_order("! the orb at 1,0", "! the orb at 4,0");
    see("●!");
    press("66", "4,0 orb");
    see_in_order("! the orb at 4,0", "! the orb at 1,0");
    press("x", "4,0 floor");
    see_no("the orb at 4,0");
}
