/* What the editor's panel says of the brush, the square and the room. */
#include "editing.h"

SCREEN_SUITE(edit_panel);

Test(edit_panel, the_brush_turns_when_nothing_under_the_cursor_does)
{
    edit_text("[map]\n@....\n");
    press("ee6", "eye facing s");
    press("w", "eye facing sw");
    press("e^6", "arrow-n");
    press("q", "arrow-nw");
    press("4", "w turn");
    press("w", "3,0 arrow-ne");
    see("arrow-nw");
    press("4>", "It moves 1st");
}

Test(edit_panel, a_square_is_named_with_what_is_under_it_and_its_turn)
{
    edit_text("[map]\n@r1#.\n[legend]\n1 = trapdoor, brain\n");
    see("2,0 brain on trapdoor, 2nd to move.");
    press("44", "0,0 beethro facing e.");
    press("6666", "4,0 floor.");
}

Test(edit_panel, the_solver_judges_the_solution_and_each_need)
{
    edit_text("[room]\nneeds = 0,0 3,0\nsolution = 5\n[map]\n1@.>+.B\n"
              "[legend]\n1 = orb open +\n");
    see("stored solution: fails");
    see("needs 0,0: holds");
    see("needs 3,0: does not hold");
    press("A", "turn ");
    edit_text("[map]\n@.###B\n");
    see("classic: impossible");
    see("direct: the same answer");
    press("A", "no solution to show");
    /* Here it takes a search to find that out. */
    edit_text("[map]\n~~~~w~~\n@......\n###s###\n");
    see("classic: impossible");
    edit_text("[map]\n#####\n#@.X#\n#####\n");
    see("classic: solvable in 2, the fewest");
}

Test(edit_panel, warnings_are_listed_and_jumped_to)
{
    edit_text("[map]\n@....\n....o\n.....\n");
    see("wired to nothing");
    press("Jw", "4,1 orb");
    press("x", "4,1 floor");
    press(";", "There is no warning");
    press("Jm", "There is no monster");
}

Test(edit_panel, an_orb_shows_what_it_does_to_each_door)
{
    edit_text("[map]\n@.1.+\n[legend]\n1 = orb close 4,0\n");
    see("It closes (X) 4,0");
    press("W66\r", "The orb ignores this door");
    press("\r", "It toggles (~) 4,0");
}

Test(edit_panel, the_lure_map_follows_the_monster_that_the_cursor_was_last_on)
{
    edit_text("[map]\n~~~~w~~\n@......\n###s###\n");
    see("o lure map");
    press("o", "and the waterskipper at");
    press("2", "the seep at 3,2 goes");
    press("8", "3,1 floor");
    see("the seep at 3,2 goes");
    /* This one takes the seep's place in the order. */
    press("6eB", "4,1 brain");
    see("the seep at 3,2 goes");
    press("4R4\r", "the seep at 4,2 goes");
}

Test(edit_panel, the_lure_map_is_drawn_afresh_as_one_paints)
{
    edit_text("[map]\n~~w~~\n.....\n@....\n");
    press("o", "Stand on a letter");
    press("44v6666e_", "no square brings");
    press("z", "Stand on a letter");
}

Test(edit_panel, a_blue_door_answers_to_the_level_if_there_is_one)
{
    edit_text("[map]\n@.U\n");
    press("6ge", "starts with no monster");
    write_file("hold.ini", "[level A]\nrow = a\n");
    edit_text("[map]\n@.U\n");
    see("In A: C walks the level");
    press("6ge", "every required room");
    press("\r\tx66", "every required room");
}

Test(edit_panel, the_edges_of_the_neighbours_are_drawn_beside_the_room)
{
    static const struct {
        const char *glyph;
        int right, down;
    } edges[] = {{"≈", -3, 0}, {"□", 7, 0}, {"▒", 0, -2}, {"╬", 0, 3}};

    int x = 0, y = 0, edge_x = 0, edge_y = 0;

    write_file("hold.ini", "[level A]\nrow = . n\nrow = w a e\nrow = . s\n");
    write_file("n.ini", "[map]\n.@.\n%..\n");
    write_file("w.ini", "[map]\n@~\n..\n");
    write_file("e.ini", "[map]\n,@\n..\n");
    write_file("s.ini", "[map]\n+..\n.@.\n");
    edit_text("[map]\n@..\n...\n");
    see("} edits the room");
    cr_assert(pty_find(pty, "@─", &x, &y));
    for (int i = 0; i < COUNT_OF(edges); i++) {
        cr_assert(pty_find(pty, edges[i].glyph, &edge_x, &edge_y), "%s",
                  pty->screen.chars);
        assert_int(edge_x - x, edges[i].right);
        assert_int(edge_y - y, edges[i].down);
    }
}

Test(edit_panel, a_dungeons_brush_has_an_owner_and_its_route_is_compared)
{
    edit_text("[dungeon]\n[map]\nh...E\n.....\n.....\n");
    see("wallhug to 4,0");
    see("reached after");
    see("entrance");
    press("ef", "2,1 floor of owner 0");
    press("O ", "2,1 floor of owner 1");
    press("99g", "4,0 entrance neutral");
    see("cost");
    assert_unseen("→");
    press("44e#", "→");
    press("J0,0\rx", "Paint a heart");
    press("?", "Space for more keys");
    press(" ", "owner");
    assert_unseen("wire an orb");
}

Test(edit_panel, a_dungeons_tasks_are_added_changed_and_removed)
{
    edit_text("[dungeon]\n[map]\nh...E\n[task far]\nkind = route\nto = 3,0\n");
    press("t", "task far");
    see("keeper 0");
    see("the default");
    assert_unseen("keeper 1");
    click_on("(remove this task)", 0, 0);
    press("\r", "(add a task)");
    press(ESC, "Tab watch");
    press("s", "Saved a.ini");

    char *text = read_whole("a.ini");
    cr_assert(!strstr(text, "far"), "%s", text);
    free(text);
}

#ifdef HAVE_CAIRO
Test(edit_panel, text_that_moves_down_does_not_scroll_the_picture)
{
    write_file(SETTINGS, "[settings]\nmotion = off\n");
    write_file("a.ini", "[map]\n@.~w~B\n");
    start_with("edit a.ini",
               (TerminalSetup){.columns = 132, .rows = 40, .says = SAYS_KITTY},
               "the same answer");
    text_truncate(&pty->raw, 0);
    press("o", "Stand on a letter");
    press(ESC, "lure map");
    assert_contains(pty->raw.chars, ESC "_Ga=");
    cr_assert(!strstr(pty->raw.chars, ";40r"), "a scrolling region was set");
}
#endif

Test(edit_panel, a_doorway_with_no_room_beyond_is_given_as_the_reason)
{
    write_file("hold.ini", "[level A]\nrow = a\n");
    edit_text("[map]\n###\n#@.\n###\n");
    see("lies beyond the east edge");
}

Test(edit_panel, a_square_can_be_typed_straight_into_the_list_of_jumps)
{
    edit_text("[map]\n@...........~\n");
    press("J12,0\r", "12,0 water");
}
