/* What is shown by style and by signs, and not in words. */
#include "editing.h"

SCREEN_SUITE(marks);

#define YARD "[map]\n#######\n#.....#\n#@!...#\n#.....#\n#####B#\n"
#define FIELD "[dungeon]\n[map]\n.......\nh.....E\n.......\n"

static VTermScreenCell cell_on_screen(Square at)
{
    VTermScreenCell cell;

    vterm_screen_get_cell(vterm_obtain_screen(pty->vterm),
                          (VTermPos){at.y, at.x}, &cell);
    return cell;
}

static Square screen_size(void)
{
    Square size;

    vterm_get_size(pty->vterm, &size.y, &size.x);
    return size;
}

/* By the colour that the dark theme gives it. */
static Square find_cursor(void)
{
    enum { CURSOR_COLOUR = 231 };

    Square size = screen_size();

    EACH_SQUARE (at, size.x, size.y) {
        VTermScreenCell cell = cell_on_screen(at);
        if (cell.attrs.reverse && VTERM_COLOR_IS_INDEXED(&cell.fg) &&
            cell.fg.indexed.idx == CURSOR_COLOUR)
            return at;
    }
    return NOWHERE;
}

static bool has_cursor_at(const Pty *terminal, const void *at)
{
    (void)terminal;
    return square_equal(find_cursor(), *(const Square *)at);
}

/* A square is two columns wide. */
static void assert_cursor_follows_keys(void)
{
    Square start = find_cursor();

    cr_assert(start.x >= 0, "no cursor:\n%s", pty->screen.chars);
    pty_send(pty, "9");
    cr_assert(
        pty_wait_until(pty, has_cursor_at, &(Square){start.x + 2, start.y - 1}),
        "%s", pty->screen.chars);
    pty_send(pty, "1");
    cr_assert(pty_wait_until(pty, has_cursor_at, &start));
}

Test(marks, a_room_has_a_cursor_only_while_a_square_is_being_chosen)
{
    write_file("a.ini", YARD);
    start("play a.ini", "? help");
    cr_assert(find_cursor().x < 0);
    press("x", "done");
    assert_cursor_follows_keys();
    press(ESC, "swing");
    cr_assert(find_cursor().x < 0);
    press("6", "Place the mimic");
    assert_cursor_follows_keys();
}

Test(marks, the_editors_and_the_watch_have_a_cursor)
{
    edit_text(YARD);
    assert_cursor_follows_keys();
    edit_text(FIELD);
    assert_cursor_follows_keys();
    start("dig a.ini --at 0", "paused");
    cr_assert(find_cursor().x < 0);
    press("x", "0,1");
    assert_cursor_follows_keys();
}

static int count_underlined(void)
{
    Square size = screen_size();
    int count = 0;

    EACH_SQUARE (at, size.x, size.y)
        if (cell_on_screen(at).attrs.underline)
            count++;
    return count;
}

Test(marks, a_selection_is_underlined_but_for_the_cursors_square)
{
    edit_text(YARD);
    assert_int(count_underlined(), 0);
    press("v63", "5,3 floor");
    assert_int(count_underlined(), 2 * (3 * 2 - 1));
}

Test(marks, deadly_moves_are_marked_and_named_and_so_is_a_killer)
{
    write_file("a.ini", "[room]\nfacing = w\n[map]\n######\n#.@.r#\n######\n");
    start_with("play a.ini", (TerminalSetup){.columns = 132}, "turn 0");
    press("d", "Deadly (!): east.");
    see("@ ∙!r");
    press("5", "wait");
    press("z6", "kills you");
    see("r@←");
    write_file("b.ini", "[map]\n@....r\n");
    start("play b.ini", "turn 0");
    press("d", "No move kills you this turn.");
}

Test(marks, the_panel_has_the_level_as_far_as_it_is_known)
{
    write_file("hold.ini", "[level One]\nrow = a b c\noptional = c\n");
    write_file("a.ini", "[map]\n####\n@.B.\n##X#\n");
    write_file("b.ini", "[map]\n##B\n@..\n###\n");
    write_file("c.ini", "[map]\n##B\n@..\n###\n");
    start("play .", "One: 2 rooms left");
    see("□@ ?");
    press("6666", "One: 1 room left");
    see("■> □@ ?");
    press("666", "■> □  ◇@");
}

Test(marks, work_that_is_thrown_away_does_not_stay_in_the_level)
{
    write_file("hold.ini", "[level A]\nrow = b a\n");
    write_file("a.ini", "[map]\n..@\n...\n...\n");
    write_file("b.ini", "[map]\n@..\n...\n...\n");
    start_with("edit b.ini", (TerminalSetup){.columns = 132}, "? help");
    press("6}", "a.ini");
    press(",", "0,1 trapdoor");
    press("}", "2,1 floor");
    see("∙ ∙ ∙  □");
    press("}", "0,1 trapdoor");
    press(ESC, "Discard");
    press("2\r", "2,1 floor");
    see_no("∙ ∙ ∙  □");
}
