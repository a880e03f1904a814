#include "script.h"

SCREEN_SUITE(levels);

static void write_hold(void)
{
    write_file("hold.ini", "[level Cellars]\nabout = Mind the step.\nrow = "
                           "hall vault gap\nmissing = gap 5x3 bomb\n");
    write_file("hall.ini", "[map]\n######\n#XU@..\n######\n");
    write_file("vault.ini", "[map]\n##B##\n.@...\n#####\n");
}

Test(levels, a_journey_goes_from_its_text_to_its_end_and_is_kept)
{
    write_hold();
    start("play .", "Mind the step.");
    press("f6", "vault");
    see("1 room left");
    press("q6", "You cut down a brain.");
    press("f6f6", "missing: lacks bomb");
    see("Cellars is complete!");
    quit("Q");
    start("", "Cellars");
    press("\r", "Back where you left off");
    press("m", "This room is missing");
    press("44\r", "hall");
    press(">", "a step away");
    press(">", "The End");
    see("2 of 2 rooms conquered");
    press("z", "level complete");
    press("c22\r", "hall.ini");
    quit("Q");
}

Test(levels, a_saved_room_is_reloaded_and_judged_in_its_level)
{
    write_hold();
    start("play .", "Mind the step.");
    press("f6", "vault");
    write_file("vault.ini", "[map]\n##B#o\n.@...\n#####\n");
    see("wired to nothing");
    see("won, in 4 moves");
    write_file("vault.ini", "[map]\n##B#y\n.@...\n#####\n");
    see("unknown symbol 'y'");
    quit("Q");
}

Test(levels, a_level_is_designed_from_nothing_and_walked)
{
    start("edit new/", "no levels and no chapters");
    press("a\rDeep\rgate\r", "38 by 32");
    press("2\r", "gate is required");
    press("6\ryard\r", "yard is required");
    press("O", "yard is optional");
    press("\r", "yard.ini");
    press("44444444x}", "gate.ini");
    press("xC6", "trying it out");
    see("yard");
    press("\ts", "Saved");
    press(ESC, "yard.ini");
    press("s", "Saved");
    press(ESC, "saved as you go");
    char *text = read_whole("new/hold.ini");
    cr_assert_str_eq(text, "[level Deep]\nrow = gate  yard\noptional = yard\n");
    free(text);
    quit("Q");
}

Test(levels, a_new_level_has_rooms_of_drods_size_unless_asked)
{
    start("edit new/", "no levels and no chapters");
    press("a\rDeep\rgate\r\r", "gate is required");
    press("3\rfar\r", "far is required");
    press("\r", "38x32");
}

Test(levels, every_tool_that_moves_squares_moves_those_of_the_hold)
{
    static const char *const cases[][2] = {
        {"M", "entrance = a 4,2\nstairs = a 1,0 to A\n"},
        {"T", "entrance = a 0,0\nstairs = a 2,3 to A\n"},
        {"R48\r", "entrance = a 1,3\nstairs = a 4,1 to A\n"},
        {"9m2\r", "entrance = a 0,2\nstairs = a 3,1 to A\n"},
        {"v9Mv", "entrance = a 0,2\nstairs = a 2,0 to A\n"},
        {"TMzzZ", "entrance = a 0,0\nstairs = a 2,3 to A\n"}};

    for (int i = 0; i < COUNT_OF(cases); i++) {
        write_file("hold.ini", "[level A]\nrow = a\nentrance = a 0,2\n"
                               "stairs = a 3,0 to A\n");
        write_file("a.ini", "[map]\n@..X.\n.....\n.....\n");
        start("edit a.ini", "5x3");
        press(cases[i][0], "unsaved");
        press("s", "and its squares in hold.ini");
        char *text = read_whole("hold.ini");
        assert_contains(text, cases[i][1]);
        free(text);
    }
}

Test(levels, the_holds_undo_cannot_part_a_mirrored_room_from_its_squares)
{
    write_file("hold.ini", "[level A]\nrow = a\nstairs = a 3,0 to A\n");
    write_file("a.ini", "[map]\n@..X.\n");
    start("edit .", "3,0 lead to A");
    press("O\r", "editing");
    press("Ms", "and its squares in hold.ini");
    press(ESC, "1,0 lead to A");
    press("z", "nothing to undo");
}

Test(levels, saving_a_room_without_the_stairs_that_the_hold_names_warns)
{
    write_file("hold.ini",
               "[level Cellars]\nrow = hall\nstairs = hall to Cellars\n");
    write_file("hall.ini", "[map]\n#####\n#@X.#\n#####\n");
    start("edit hall.ini", "Cellars");
    press("xs", "the hold cannot be played");
    see("line 3");
    press("zs", "Saved hall.ini.");
    quit("Q");
}

Test(levels, a_room_saved_elsewhere_or_a_second_copy_is_noticed)
{
    write_hold();
    start("play .", "Mind the step.");
    write_file("vault.ini",
               "[room]\nname = Redrawn\n[map]\n##B##\n.@...\n#####\n");
    press("f6", "Redrawn");

    Pty *first = pty;
    pty = NULL;
    start("play .", "Back where you left off");
    press("q6", "You cut down a brain.");
    quit("Q");
    pty_free(pty);
    pty = first;
    press("5", "Another copy of clew");
    see("turn 2");
    quit("Q");
}

/* From its own Beethro the vault is easy, but the arrow keeps out all comers.
 */
static void write_weir(void)
{
    write_file("hold.ini", "[level Weir]\nrow = hall vault\n");
    write_file("hall.ini", "[map]\n#X###\n#@...\n#####\n#####\n#####\n");
    write_file("vault.ini", "[map]\n#####\n...##\n##^##\n#B.@#\n#####\n");
}

Test(levels, the_editor_judges_a_room_from_each_way_in)
{
    write_weir();
    start("edit vault.ini", "impossible: no sword");
    see("from the west at 0,1:");
    see("classic: solvable in 7");
    press("x", "from the west at 0,1: solvable");
    press("z", "impossible: no sword");
    quit("Q");
}

Test(levels, a_reload_judges_each_way_in_and_play_shows_the_holds_warnings)
{
    write_weir();
    start("play .", "hold.ini, line 2: 'vault' cannot be won");
    press("\r6666", "vault");
    write_file("vault.ini", "[map]\n#####\n...##\n##^##\n#B@.#\n#####\n");
    see("From the west at 0,1: impossible.");
    write_file("vault.ini", "[map]\n#####\n...##\n##.##\n#B..@\n#####\n");
    see("From the west at 0,1: won in");
    quit("Q");
}

Test(levels, escape_ends_an_audit_and_stays_in_the_room)
{
    write_weir();
    start("edit .", "saved as you go");
    press("6\r", "solvable in");
    press("I", "steering is not needed");
    press(ESC, "from the west");
    press("x", "from the west at 0,1: solvable");
    press("z" ESC, "saved as you go");
    quit("Q");
}

Test(levels, a_level_is_tried_before_the_editor_exports_it)
{
    write_weir();
    start("edit .", "saved as you go");
    press("E", "Write 2 rooms");
    see("cannot be finished as it is drawn");
    press("\r\025weir.hold\r", "Wrote 2 rooms");
    cr_assert(disk_exists("weir.hold"));
    quit("Q");
}

Test(levels, a_level_that_has_just_been_added_is_exported)
{
    start("edit new/", "no levels and no chapters");
    press("a\rDeep\rgate\r2\r", "gate is required");
    press("E", "Write 1 room");
    press("\r\r", "Wrote 1 room");
    cr_assert(disk_exists("new.hold"));
    quit("Q");
}

Test(levels, a_padded_room_is_shown_whole_on_a_small_screen)
{
    static const char column[] = "@..........%";
    Text room = {0};

    text_add(&room, "[map]\n");
    EACH_SQUARE (at, 38, 32) {
        bool is_inside = at.x == 19 && at.y >= 11 && at.y <= 22;
        text_add_char(&room, is_inside ? column[at.y - 11] : '#');
        if (at.x == 37)
            text_add_char(&room, '\n');
    }
    write_file("a.ini", room.chars);
    start("play a.ini", "turn 0");

    int x = 0, top = 0, bottom = 0;
    cr_assert(pty_find(pty, "@─", &x, &top) && pty_find(pty, "▒", &x, &bottom));
    assert_int(bottom - top, 11);
    text_free(&room);
}
