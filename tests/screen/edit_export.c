/* The editor's dialogs that export to DROD and to KeeperFX. */
#include "editing.h"

SCREEN_SUITE(edit_export);

#define HALL "[map]\n#####\n#@.X#\n#####\n"

Test(edit_export, a_solution_goes_as_a_demo_to_a_file_named_after_the_room)
{
    edit_text("[room]\nsolution = 66\n" HALL);
    press("E", "> Write 1 room and 1 demo ");
    see("Each solution");
    assert_unseen("Left out");
    assert_unseen("cannot be finished");
    press("\r", "A file whose name ends in .hold.");
    see("a.hold");
    press("\r", "Wrote ");
    see_no("Export to DROD");
    see("a.hold");
    cr_assert(disk_exists("a.hold"));
    quit("Q");
}

Test(edit_export, each_file_that_is_there_is_asked_about_once)
{
    write_file("a.hold", "mine");
    write_file("b.hold", "yours");
    edit_text(HALL);
    press("E", "Save a room with its");
    press("\r\r", "Enter again overwrites it.");
    press("\025b.hold", "b.hold");
    press("\r", "Enter again overwrites it.");
    assert_holds("b.hold", "yours");
    press("\r", "Wrote ");
    see_no("Export to DROD");
    assert_holds("a.hold", "mine");

    char *text = read_whole("b.hold");
    cr_assert(strcmp(text, "yours") != 0);
    free(text);
    quit("Q");
}

Test(edit_export, a_remark_is_only_read_and_going_on_writes_nothing)
{
    edit_text("[map]\n###\n#@#\n###\n");
    press("E", "Warnings");
    press("22\r78", "> Write 1 room");
    assert_unseen("Export as");
    press("2\r", "e palette");
    see_no("Export to DROD");
    cr_assert(!disk_exists("a.hold"));
}

/* A KeeperFX map of 10 by 3 slabs, all earth, with the cursor at 5,1. */
static void edit_map(void)
{
    enum { EARTH = 2, SLABS = 30 };

    char slabs[2 * SLABS] = {0};

    for (int i = 0; i < 2 * SLABS; i += 2)
        slabs[i] = EARTH;
    cr_assert(disk_write_bytes("m.slb", slabs, sizeof slabs, SURVIVES_KILL));
    write_file("m.lof", "MAPSIZE = 10 3\n");
    start_with("edit m.slb", (TerminalSetup){.columns = 200, .rows = 40},
               "? help");
}

Test(edit_export, six_lines_of_a_mend_are_shown_and_then_dots)
{
    edit_map();
    write_file("m.txt", "LEVEL_VERSION(1)\n");
    press("#6#6#E", "Write 3 slabs as script lines");
    see("CHANGE_SLAB_TYPE(7,1,");
    assert_unseen("│ ...");
    assert_unseen("Warning");
    press("2\r", "e palette");
    see_no("Export to KeeperFX");
    press("6#E", "Write 4 slabs");
    see("│ ...");
    assert_unseen("CHANGE_SLAB_TYPE(8,1,");
}

Test(edit_export, a_mend_goes_to_a_txt_file_and_overwrites_only_if_asked_twice)
{
    edit_map();
    write_file("m.txt", "LEVEL_VERSION(1)\n");
    write_file("old.txt", "mine");
    press("#E", "Write 1 slab as script lines");
    see("pasted at the end of m.txt.");
    press("\rx\r", "The name should end in .txt.");
    press("\025m.lof/a.txt\r", "It cannot be written");
    press("\025old.txt\r", "Enter again overwrites it.");
    assert_holds("old.txt", "mine");
    press("\r", "Paste its lines at the end of m.txt.");
    see_no("Export to KeeperFX");
    assert_holds("old.txt", "CHANGE_SLAB_TYPE(5,1,");
    quit("Qd");
}

Test(edit_export, a_mend_may_be_the_script_of_a_map_that_has_none)
{
    edit_map();
    press("#E", "Warning: there is no m.txt yet");
    press("1\r7\r\025m.txt\r", "which is now the map's script.");
    assert_holds("m.txt", "CHANGE_SLAB_TYPE(5,1,");
}

Test(edit_export, an_empty_hold_has_nothing_to_export)
{
    write_file("hold.ini", "");
    start("edit .", "? help");
    press("E", "There is no room to export.");
}
