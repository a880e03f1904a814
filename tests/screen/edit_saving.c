/* The questions that keep the editor from losing work, and its trials. */
#include "editing.h"

SCREEN_SUITE(edit_saving);

static void paint_and_clash(void)
{
    edit_text("[map]\n@..\n");
    press(" ", "unsaved");
    write_file("a.ini", "[map]\n@~~~\n");
    see("Saving will ask");
    press("s", "changed on the disk meanwhile");
}

Test(edit_saving, a_clash_keeps_whichever_version_is_chosen)
{
    paint_and_clash();
    press("o", "Saved a.ini");
    assert_holds("a.ini", "@#.");
    paint_and_clash();
    press("r", "4x1  saved");
    press("z", "3x1  unsaved");
    assert_holds("a.ini", "@~~~");
    quit("Qd");
    paint_and_clash();
    press("a\r", "already there");
    press("\025a.ini/b.ini\r", "cannot be written");
    press("\025b.ini\r", "Saved b.ini");
    write_file("b.ini", "[map]\n@....\n");
    see("5x1  saved");
}

Test(edit_saving, a_file_with_errors_is_reported_and_not_taken)
{
    edit_text("[map]\n@..\n");
    write_file("a.ini", "[map]\n@y..\n");
    see("unknown symbol 'y'");
    see("3x1");
    write_file("a.ini", "[map]\n@...\n");
    see("4x1  saved");
}

Test(edit_saving, leaving_saves_discards_or_goes_on)
{
    edit_text("[map]\n@..\n");
    press(" Q", "unsaved changes to a.ini");
    press("cs", "Saved a.ini");
    press("6 ", "unsaved");
    quit("Qs");
    assert_holds("a.ini", "@##");
    start("edit a.ini", "3x1  saved");
    press("x", "unsaved");
    quit("Qd");
    start("edit a.ini", "3x1  saved");
    press("6", "2,0 wall");
}

Test(edit_saving, work_left_behind_is_offered_until_it_is_discarded)
{
    edit_text("[map]\n@..\n");
    press(" ", "unsaved");
    pty_wait_for_exit(pty, SIGKILL);
    start("edit a.ini", "unsaved work from last time");
    quit("cQ");
    start("edit a.ini", "unsaved work from last time");
    quit("dQ");
    start("edit a.ini", "1,0 floor");
    press("6", "2,0 floor");
}

Test(edit_saving, a_file_that_cannot_be_written_may_be_saved_elsewhere)
{
    write_file("plain", "");
    start("edit plain/a.ini", "This is a new file");
    press("s", "The file cannot be written");
    see("Go on editing");
    press("a\025b.ini\r", "Saved b.ini");
}

Test(edit_saving, bad_news_of_the_hold_keeps_the_editor_open)
{
    write_file("hold.ini", "[level A]\nrow = a\nstairs = a 3,0 end\n");
    edit_text("[map]\n@X.X\n");
    press("RR6\rQs", "has no stairs left");
    press("4", "1,0 stairs");
    quit("Q");
}

Test(edit_saving, a_longer_solution_is_stored_only_if_wanted)
{
    edit_text("[room]\nsolution = 66\n[map]\n#####\n#@.X#\n#####\n");
    press("\t566", "Finished in 3");
    press("\r", "the stored solution takes 2");
    press("\r", "5x3  saved");
    press("\t566\r2\r", "now the room's solution");
    press("s", "Saved a.ini");
    assert_holds("a.ini", "solution = 566");
}

Test(edit_saving, a_trial_from_the_cursor_is_no_solution)
{
    edit_text("[map]\n######\n#@.rX#\n######\n");
    press("C6", "Finished in 1. Press Tab to edit");
    press("\t", "6x3  saved");
    press("6", "4,1 stairs");
}

Test(edit_saving, the_brush_and_the_clipboard_go_to_the_next_room)
{
    write_file("hold.ini", "[level A]\nrow = b a gap\nmissing = gap 5x3 x\n");
    write_file("b.ini", "[map]\n@...\n....\n....\n");
    edit_text("[map]\n@....\n..~%.\n.....\n");
    press("g6c6}", "on that side is missing");
    press("14444}", "b.ini");
    see("3,2 floor");
    press(" 8V\rs", "Saved");
    assert_holds("b.ini", "@...\n...%\n...~\n");
    press("}", "0,1 floor");
    see("a.ini");
}

Test(edit_saving, a_room_that_is_left_for_its_neighbour_keeps_its_unsaved_work)
{
    write_file("hold.ini", "[level A]\nrow = b a\n");
    write_file("b.ini", "[map]\n@..\n...\n...\n");
    edit_text("[map]\n..@\n...\n...\n");
    press("4~", "0,1 water");
    press("}", "b.ini");
    press("}", "0,1 water");
    see("unsaved");
}

Test(edit_saving, recovered_work_warns_of_a_file_that_changed_meanwhile)
{
    edit_text("[map]\n@..\n");
    press(" ", "unsaved");
    pty_wait_for_exit(pty, SIGKILL);
    write_file("a.ini", "[map]\n@~~\n");
    start("edit a.ini", "unsaved work from last time");
    press("r", "Saving will ask");
}

Test(edit_saving, a_save_tells_of_the_solution_and_the_walk_that_it_breaks)
{
    write_file("hold.ini", "[level A]\nrow = a\nwalk = 66\n");
    edit_text("[room]\nsolution = 66\n[map]\n#####\n#@.X#\n#####\n");
    press(" Qs", "no longer finished by its stored solution");
    see("The level's walk does not work");
    see("solve . --level 1");
    press("zs", "Saved a.ini.");
}
