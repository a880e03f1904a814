/* Playing a room from its editor, and keeping the moves as its solution. */
#include "editing.h"

SCREEN_SUITE(edit_trial);

#define HALL "[map]\n#####\n#@.X#\n#####\n"

Test(edit_trial, moves_are_kept_only_if_enter_is_pressed)
{
    edit_text(HALL);
    assert_unseen("stored solution");
    press("\t6", "turn 1");
    see("Tab edit");
    assert_unseen("Finished");
    press("6", "Finished in 2. Press Enter to keep these moves as the "
               "solution, or Tab not to.");
    press("\t", "5x3  saved");
    press("\t66\r", "Your moves are now the room's solution.");
    see("5x3  unsaved");
    see("stored solution: works");
}

Test(edit_trial, moves_that_match_par_replace_the_solution_unasked)
{
    edit_text("[room]\nsolution = 566\n" HALL);
    press("\t656\r", "now the room's solution");
    press("s", "Saved a.ini");
    assert_holds("a.ini", "solution = 656\n");
    press("\t5566\r", "You took 4 moves, and the stored solution takes 3");
    see("Keep the stored solution");
    see("Replace it with my longer one");
}

Test(edit_trial, beethro_takes_the_place_of_tar_or_a_monster)
{
    edit_text("[map]\n#######\n#@.t.X#\n#######\n");
    press("C46", "turn 2");
    press("66", "Finished in 4. Press Tab to edit.");
    press("\t", "3,1 tar");
    edit_text("[map]\n#######\n#@.B.X#\n#######\n");
    press("C66", "Finished in 2. Press Tab to edit.");
    press("\t", "3,1 brain");
}

Test(edit_trial, a_walk_counts_the_rooms_that_are_left)
{
    write_file("hold.ini", "[level A]\nrow = a b c\n");
    write_file("b.ini", "[map]\n##B\n@..\n###\n");
    write_file("c.ini", "[map]\n##B\n@..\n###\n");
    edit_text("[map]\n#####\n#X.@.\n#####\n");
    press("C4", "Out by the stairs in 1, with 2 required rooms unconquered.");
    press("\t", "editing");
    press("\t44", "Finished in 2. Press Enter");
}

Test(edit_trial, the_solvers_moves_are_replayed)
{
    edit_text(HALL);
    see("solvable in 2, the fewest");
    press("A", "turn ");
    see_no("editing");
    press(ESC, "editing");
    assert_unseen("no solution to show");
}

Test(edit_trial, a_dungeon_is_dug_to_the_cursor_or_to_its_own_target)
{
    edit_text("[dungeon]\n[map]\nh.....E\n");
    see("wallhug to 6,0");
    press("C c", "0,0 to 3,0");
    edit_text("[dungeon]\n[map]\nh.....E\n");
    press("\t c", "0,0 to 6,0");
}

Test(edit_trial, a_survey_needs_a_route_and_puts_the_tool_away)
{
    edit_text("[dungeon]\n[map]\nh....\n");
    see("Paint a heart, and an entrance or gold");
    press("L", "draw the line");
    press("S", "There is no route to survey.");
    see_no("draw the line");
    press("eE", "2,0 entrance");
    press("Z", "nothing to redo");
    press("S", "Keeper 0, entrance at 2,0");
    press(ESC, "editing");
    assert_unseen("nothing to redo");
    assert_unseen("no route to survey");
}
