/* The solver's answers and a dungeon's route in the editor's panel, and the
 * colours that tell good news from bad. */
#include "editing.h"

SCREEN_SUITE(edit_answers);

#define HALL "[map]\n#####\n#@.X#\n#####\n"
#define RIDGE                                                        \
    "[dungeon]\n[map]\n.........\n....#....\nh...#...E\n....#....\n" \
    "....#....\n....#....\n"

/* On the screen as it was last read, or -1 if the text is not there. */
static int colour_of(const char *text)
{
    const char *line = pty->screen.chars, *found = strstr(line, text);
    VTermPos at = {0};
    VTermScreenCell cell;

    if (!found)
        return -1;
    for (; strchr(line, '\n') < found; at.row++)
        line = strchr(line, '\n') + 1;
    at.col = string_characters(line, found - line);
    vterm_screen_get_cell(vterm_obtain_screen(pty->vterm), at, &cell);
    return VTERM_COLOR_IS_INDEXED(&cell.fg) ? cell.fg.indexed.idx : -1;
}

static int see_colour(const char *text)
{
    see(text);
    return colour_of(text);
}

Test(edit_answers, good_news_has_one_colour_and_bad_news_another)
{
    edit_text("[map]\n@.###B\n");
    int bad = see_colour("impossible");
    edit_text("[room]\nsolution = 66\n" HALL);
    int good = see_colour("solvable");
    cr_assert(good != bad);
    assert_int(see_colour("works"), good);
    press("s", "Saved");
    assert_int(see_colour("Saved"), good);
    press(" ", "unsaved");
    assert_int(see_colour("fails"), bad);
    quit("Qd");
    edit_text("[dungeon]\n[map]\nh.E\n");
    assert_int(see_colour("reached after"), good);
    press("#", "1,0 rock");
    assert_int(see_colour(" after "), bad);
    write_file("hold.ini", "[level A]\nrow = nowhere\n");
    start("edit .", "? help");
    assert_int(see_colour("! hold.ini"), bad);
}

Test(edit_answers, a_room_alone_has_no_ways_in_needs_or_guess)
{
    edit_text(HALL);
    see("classic: solvable in 2, the fewest");
    see("direct: the same answer");
    assert_unseen("Played alone");
    assert_unseen("needs ");
    assert_unseen("guessed");
    assert_unseen("In ");
    press(" ", "classic: impossible");
    assert_unseen("guessed");
    quit("Qd");
    edit_text("[room]\nrule = direct\n" HALL);
    see("direct: solvable in 2");
    see("classic: the same answer");
}

Test(edit_answers, a_guessed_start_is_blamed_only_for_an_impossible_room)
{
    edit_text(HALL "[guess]\nstart = 1,1\n");
    see("solvable in 2");
    assert_unseen("guessed");
    press(" ", "but import only guessed this start");
}

Test(edit_answers, a_room_that_needs_its_rule_has_two_answers)
{
    copy_from_source("rooms/6-two-rules/the-hook.ini", "a.ini");
    start_with("edit a.ini", (TerminalSetup){.columns = 132, .rows = 40},
               "needs rule: holds");
    see(": impossible");
    assert_unseen("the same answer");
}

Test(edit_answers, each_way_into_a_room_of_a_level_is_judged_afresh)
{
    write_file("hold.ini", "[level A]\nrow = b a\n");
    write_file("b.ini", "[map]\n###\n#@.\n###\n");
    edit_text("[map]\n#####\n.@..X\n#####\n");
    see("from the west at 0,1: solvable in");
    see("Played alone, from its @:");
    assert_unseen("no way into it");
    assert_unseen("once the level");
    press("44#", "Its level has no way into it.");
    assert_unseen("from the west");
}

Test(edit_answers, a_route_is_compared_with_the_first_only_while_it_differs)
{
    edit_text(RIDGE);
    see("reached after 12 steps");
    assert_unseen("•");
    press("8x", "reached after 8 steps");
    see("12 → 8 steps");
    see("•");
    see("7 dug, 0 bridged");
    press("z", "reached after 12 steps");
    assert_unseen("→");
    assert_unseen("•");
}

Test(edit_answers, a_dungeon_that_had_no_route_has_none_to_compare_with)
{
    edit_text("[dungeon]\n[map]\nh..\n");
    press("eE", "reached after 1 step\n");
    assert_unseen("→");
}

Test(edit_answers, a_save_that_moves_the_stairs_mends_the_hold)
{
    write_file("hold.ini", "[level A]\nrow = a\nstairs = a 3,1 end\n");
    edit_text(HALL);
    press("s", "Saved a.ini.");
    press("R4\rs", "Saved a.ini, and its squares in hold.ini.");
    assert_holds("hold.ini", "stairs = a 4,1 end");
}

Test(edit_answers, a_walk_that_still_works_is_not_spoken_of)
{
    write_file("hold.ini", "[level A]\nrow = a\nwalk = 66\n");
    edit_text(HALL);
    press("8~s", "Saved a.ini.");
    write_file("hold.ini", "[level A]\nrow = a nowhere\n");
    press("_s", "Saved. But the hold cannot be played:");
    assert_unseen("walk does not work");
}

Test(edit_answers, going_on_editing_calls_off_the_quitting)
{
    write_file("hold.ini", "[level A]\nrow = a\n");
    write_file("a.ini", HALL);
    start("edit .", "? help");
    press("\r Q", "unsaved changes to a.ini");
    press("c", "e palette");
    press(ESC, "unsaved changes to a.ini");
    press("d", "saved as you go");
    press("\r8~", "2,0 water");
    press(ESC, "unsaved changes to a.ini");
    press("s", "saved as you go");
    assert_holds("a.ini", "##~##\n#@.X#\n");
    quit("\r_Qd");
}

Test(edit_answers, a_reload_puts_the_tool_away_and_clears_old_errors)
{
    edit_text("[map]\n@..\n");
    write_file("a.ini", "[map]\n@y..\n");
    see("unknown symbol");
    write_file("a.ini", "[map]\n@..\n");
    see_no("unknown symbol");
    assert_unseen("Reloaded");
    press("L", "draw the line");
    write_file("a.ini", "[map]\n@~~~~\n");
    see("Press z for what was here before.");
    see("1,0 water");
    see("e palette");
}
