/* What the editor's audit says is needed and not, in the panel and its list. */
#include "editing.h"

SCREEN_SUITE(edit_audit);

/* The orb must be struck to reach the stairs. */
#define LOCKED                                    \
    "[map]\n#######\n#@.+.X#\n#1#####\n#######\n" \
    "[legend]\n1 = orb open 3,1\n"
#define ARROW "[map]\n#######\n#@.>.X#\n#######\n"

Test(edit_audit, a_room_that_cannot_be_finished_has_no_audit)
{
    edit_text("[map]\n@.###B\n");
    see("impossible");
    assert_unseen("audit");
    press("I", "audit: it needs a solution first");
    assert_unseen("not needed");
    press("I6", "4,0 wall");
    press(ESC, "4,0 wall");
    see_no("audit:");
    quit("Q");
}

Test(edit_audit, a_room_with_nothing_to_take_away_has_no_list)
{
    edit_text("[map]\n#####\n#@.X#\n#####\n");
    see("solvable in 2");
    press("I", "audit: 0 of 0 not needed");
    see("Esc ends the audit.");
    assert_unseen("lists them");
    assert_unseen("needs =");
    assert_unseen("? not needed");
    assert_unseen("to go");
    assert_unseen("undecided");
    press("I6", "3,1 stairs");
}

Test(edit_audit, a_spare_square_is_marked_named_and_listed)
{
    edit_text(ARROW);
    press("I", "audit: 1 of 1 not needed");
    see("? not needed: the arrow at 3,1");
    see("I lists them. Esc ends the audit.");
    see("⇒?");
    assert_unseen("and more");
    assert_unseen("needs =");
    press("I", "It can be finished without");
    see("> the arrow at 3,1");
    see("4 moves without it");
    see("Watch the way round it.");
    assert_unseen("It cannot be finished");
    press("\r", "turn ");
    see_no("editing");
    assert_unseen("⇒");
    quit("Q");
}

Test(edit_audit, a_needed_square_is_not_marked_and_becomes_the_rooms_need)
{
    edit_text(LOCKED);
    press("I", "needs = 1,2");
    see("audit: 0 of 1 not needed");
    see("I lists them.");
    assert_unseen("? not needed");
    press("I", "It cannot be finished without");
    see("> needs = 1,2");
    assert_unseen("It can be finished");
    press("\r", "needs 1,2: holds");
    see("unsaved");
    assert_unseen("audit:");
    quit("Qd");
}

Test(edit_audit, a_need_that_is_disproved_is_dropped_from_the_room)
{
    edit_text("[room]\nneeds = 4,1\n[map]\n#######\n#@.+>X#\n#1#####\n#######\n"
              "[legend]\n1 = orb open 3,1\n");
    see("needs 4,1: does not hold");
    press("I", "needs = 1,2");
    see("1 of 2 not needed");
    press("I", "It cannot be finished without");
    press("1\r", "unsaved");
    press("s", "Saved a.ini");
    assert_holds("a.ini", "needs = 1,2\n");
}

Test(edit_audit, steering_is_named_and_has_no_square)
{
    edit_text("[map]\n######\n#@..B#\n######\n");
    press("I", "steering is not needed");
    assert_unseen("? not needed");
    press("I", "> its brains' steering   ");
    see("2 moves without it");
}

Test(edit_audit, squares_of_a_kind_are_one_finding)
{
    edit_text("[map]\n#######\n#@>>.X#\n#######\n");
    press("I", "2 of 2 not needed");
    see("? not needed: 2 squares of arrow");
    assert_unseen("of arrow at");
    press("I", "2 squares of arrow at 2,1-3,1");
    see("4 moves without 2,1");
}

Test(edit_audit, the_list_opens_on_the_finding_under_the_cursor)
{
    edit_text("[map]\n#######\n#@>*.X#\n#######\n");
    press("I", "2 of 2 not needed");
    see("the arrow at 2,1, the");
    press("I", "> the orthosquare at 3,1");
    press(ESC, "editing");
    press("4I", "> the arrow at 2,1");
}

Test(edit_audit, four_findings_are_named_and_a_fifth_is_not)
{
    edit_text("[map]\n########\n#@>*,.X#\n#%######\n########\n");
    press("I", "4 of 4 not needed");
    see("1,2");
    assert_unseen("more");
    edit_text("[map]\n########\n#@>*,.X#\n#%#o####\n########\n"
              "[squares]\n3,2 = orb open 5,1\n5,1 = open-yellow-door\n");
    press("I", "5 of 5 not needed");
    see("more");
}

Test(edit_audit, a_dungeon_has_none)
{
    edit_text("[dungeon]\n[map]\nh...E\n");
    press("I6", "3,0 earth");
    assert_unseen("audit");
}
