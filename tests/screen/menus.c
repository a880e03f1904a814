/* The main menu, and the lists that it leads to. */
#include "wide.h"

SCREEN_SUITE(menus);

static void choose(const char *line, const char *then_see)
{
    click_on(line, 0, 0);
    see(then_see);
}

Test(menus, a_newcomer_starts_on_the_campaign_and_cannot_go_back_from_home)
{
    start_wide("", "> Campaign");
    see_no("Esc back");
    see("Q quit");
    see("╭───  │  ╭───╮ ╷   ╷   ╭@→");
    see_below("●╌╌╌ ╰───", 2, "A roguelike sandbox");
    press(ESC, "> Campaign");
    see_no("does nothing");
    press("8", "Nothing is under way");
    press("\r", "turn 0");
    press("5" ESC, "> Continue");
    see("Go on where you left off:");
    press("2\r", "turn 1");
}

Test(menus, continue_goes_to_what_was_played_last)
{
    write_file("a.ini", "[room]\nname = Nook\n[map]\n@..B\n");
    start_wide("play a.ini", "turn 0");
    press("6", "turn 1");
    quit("Q");
    start_wide("", "> Continue");
    press("\r", "Back where you left off, on turn 1. Press R to restart.");
    see("Nook");
}

Test(menus, continue_goes_to_a_raid)
{
    start_wide("raid --seed 2", "Floor 1");
    press("5", "turn 1");
    quit("Q");
    start_wide("", "> Continue");
    press("\r", "in 4 turns");
    see("Floor 1");
}

Test(menus, the_sandbox_asks_for_a_file_or_a_folder)
{
    start_wide("", "Sandbox");
    choose("Sandbox", "For Beethro and his monsters.");
    press("2\r", "my-dungeon.ini▏");
    see("Which file?");
    see("it starts as a small example");
    press("\025\r", "Type a file's name.");
    press(ESC, "> Sandbox");
    press("\r22\r", "my-hold▏");
    see("Which folder?");
    see("If it is not there yet, it is made.");
    press("\025\r", "Type a folder's name.");
}

Test(menus, the_browser_lists_only_what_can_be_opened_in_natural_order)
{
    cr_assert(disk_make_folders("sub"));
    write_file("a10.ini", "[map]\n@.y\n");
    write_file("a9.ini", "[map]\n@.y\n");
    write_file("b.hold", "");
    write_file("c.slb", "");
    write_file("notes.txt", "");
    write_file("sub/r.ini", "[room]\nname = Nook\n[map]\n@..B\n");
    start_wide("", "Open a file");
    choose("Open a file", "> (type a path)");
    see_below("a9.ini", 1, "a10.ini");
    see_below("a9.ini", 2, "b.hold");
    see_below("a9.ini", 3, "c.slb");
    see_below("a9.ini", 4, "sub/");
    see_no("notes.txt");
    choose("a9.ini", "unknown symbol");
    choose("sub/", "> ../");
    see_no("a10.ini");
    press("88\r", "/sub/▏");
    press("r.ini\r", "Nook");
    press(ESC, "> (type a path)");
    press("2\r", "Nook");
}

Test(menus, a_setting_goes_round_its_choices_and_headings_are_stepped_over)
{
    start_wide("", "Settings");
    choose("Settings", "> keys");
    see_no("  rule  ");
    press("\r", "laptop ");
    press("\r", "standard ");
    see_no("Not changed");
    see_no("only until you quit");
    choose("Keys", "> keys");
    press("22222", "> pictures");
    press("2", "> north");
    press("8", "> pictures");
}

Test(menus, a_key_is_refused_or_changed_and_an_empty_line_puts_it_back)
{
    start_wide("", "Settings");
    choose("Settings", "> keys");
    choose("anticlockwise", "q▏");
    press("\025nonsense\r", "Not changed: ");
    see_no("in settings.ini");
    press("\025F5\r", "   F5 ");
    press("\r", "F5▏");
    press("\025\r", "   q ");
}

Test(menus, a_faulty_settings_file_is_left_as_it_is)
{
    start_wide("", "Settings");
    choose("Settings", "> keys");
    write_file(SETTINGS, "[settings]\nnonsense\n");
    press("\r", "Not changed: ");
    see("nonsense");
    see("standard ");
    char *kept = read_whole(SETTINGS);
    cr_assert_str_eq(kept, "[settings]\nnonsense\n");
    free(kept);
}

Test(menus, settings_that_cannot_be_saved_last_and_add_up)
{
    start_wide("", "Settings");
    choose("Settings", "> keys");
    cr_assert(!unlink(SETTINGS) && !rmdir(".config/clew/sprites") &&
              !rmdir(".config/clew"));
    write_file(".config/clew", "not a folder");
    press("2\r", "This lasts only until you quit, since it cannot be saved");
    see("light ");
    press("8\r", "laptop ");
    see("light\n");
    quit("Q");
}

Test(menus, one_who_has_chosen_a_rule_has_it_in_the_settings)
{
    write_file(SETTINGS, "[settings]\nmotion = off\nrule = direct\n");
    start_wide("", "Settings");
    choose("Settings", "> keys");
    see_below("  rule  ", 0, "direct\n");
}
