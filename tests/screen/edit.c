#include "script.h"

SCREEN_SUITE(edit);

static void assert_file(const char *path, const char *expected)
{
    char *text = read_whole(path);

    cr_assert_str_eq(text, expected, "%s", text);
    free(text);
}

Test(edit, paint_wire_play_save_and_reload)
{
    write_file("a.ini",
               "; mine\n[map]\n#########\n#@......#\n#.......#\n#########\n");
    start("edit a.ini", "solvable in 0");
    press("e+ 8 ", "nothing opens the door");
    press("66er ", "impossible");
    press("1444eo ", "Press W here");
    press("W66\r\r", "The orb opens this door");
    press(ESC, "solvable in");
    press("\t2966", "Finished in");
    press("\r", "stored solution: works");
    press("s", "Saved a.ini");
    char *text = read_whole("a.ini");
    assert_contains(
        text, "; mine\n[map]\n#########\n#@..a.r.#\n#.1.a...#\n#########\n");
    assert_contains(text, "1 = orb open a");
    free(text);
    write_file("a.ini", "[map]\n@.B\n");
    see("Reloaded from the disk");
    quit("Q");
}

Test(edit, shapes_selections_and_the_mouse)
{
    write_file("a.ini", "[map]\n@....\n.....\n.....\n.....\n");
    start("edit a.ini", "5x4");
    press("r33\r8888e~f", "unsaved");
    press("z33v77m4\rR6", "6x4");
    see("GROW that side");
    press(ESC, "palette");
    click_on("@", 2, 0);
    press("Ms", "Saved");
    assert_file(
        "a.ini",
        "[map]\n....~@\n......\n..###.\n####..\n\n[room]\nfacing = w\n");
}

Test(edit, clicks_and_drags_that_arrive_together_all_count)
{
    int x = 0, y = 0;

    write_file("a.ini", "[map]\n@.......\n");
    start("edit a.ini", "? help");
    cr_assert(pty_find(pty, "@", &x, &y));
    char *burst = xformat(ESC ESC "[<0;%2$d;%1$dM" ESC "[<0;%2$d;%1$dm" ESC
                                  "[<0;%3$d;%1$dM" ESC "[<32;%4$d;%1$dM" ESC
                                  "[<0;%4$d;%1$dms",
                          y + 1, x + 5, x + 9, x + 13);
    press(burst, "Saved");
    assert_file("a.ini", "[map]\n@.#.###.\n");
    free(burst);
}

Test(edit, unsaved_work_is_asked_about_and_outlives_a_kill)
{
    start("edit new.ini", "This is a new file");
    press(" Q", "There are unsaved changes");
    pty_wait_for_exit(pty, SIGKILL);
    start("edit new.ini", "unsaved work from last time");
    press("r", "unsaved");
    write_file("new.ini", "[map]\n@\n");
    press("s", "changed on the disk meanwhile");
    press("a\025other.ini\r", "Saved other.ini");
    assert_file("new.ini", "[map]\n@\n");
    quit("e~ Qd");
}

Test(edit, a_dungeon_shows_its_route_and_takes_tasks)
{
    write_file("a.ini", "[dungeon]\n[map]\nh...E\n");
    start("edit a.ini", "3 dug, 0 bridged");
    press("e! ", "2 dug, 1 bridged");
    press("t2222\rlots\r", "gold is a whole number");
    press("\0255\r2222\r", "task 1");
    press(ESC, "palette");
    press("s\t", "frame");
    press("\t", "editing");
    assert_file("a.ini", "[dungeon]\n[map]\nh.!.E\n\n[keeper 0]\ngold = "
                         "5\n\n[task 1]\nkind = route\nto = 2,0\n");
}

Test(edit, the_audit_marks_what_is_not_needed_and_plays_the_way_round)
{
    write_file("a.ini", "[map]\n#######\n#@.>.B#\n#######\n");
    start("edit a.ini", "solvable in 3");
    press("I", "2 of 2 not needed");
    press("I", "the arrow at 3,1");
    press("\r", "turn ");
    press(ESC, "editing");
    quit("Q");
}

Test(edit, the_audit_gives_the_room_its_needs)
{
    write_file("a.ini", "[map]\n#######\n#@.+.B#\n#1#####\n#######\n"
                        "[legend]\n1 = orb open 3,1\n");
    start("edit a.ini", "solvable in");
    press("I", "needs = 1,2");
    press("I", "It cannot be finished without");
    press("2\r", "editing");
    press("s", "Saved");
    char *text = read_whole("a.ini");
    assert_contains(text, "needs = 1,2\n");
    free(text);
    quit("Q");
}
