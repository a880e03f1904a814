/* The keys that the editor offers, in its footer and in its help. */
#include "editing.h"

SCREEN_SUITE(edit_footer);

#define FIELD "[dungeon]\n[map]\nh...E\n"

Test(edit_footer, each_tool_has_keys_of_its_own)
{
    edit_text("[map]\n@.o..\n");
    press("W", "wire it, or change how  Esc done");
    press("W", "e palette  Space paint");
    press("L", "move the end  Enter draw the line  Esc cancel");
    press("r", "move the corner  Enter draw the rectangle  Esc cancel");
    press("v", "Space paint  x erase  c copy  m move  M mirror  T rotate");
    press("m", "carry it  Enter put it down  Esc cancel");
    press("R", "GROW that side  R shrink instead  Esc done");
    press("R", "SHRINK that side  R grow instead  Esc done");
    press("R", "GROW that side");
    press("\r", "e palette  Space paint");
    press("cV", "carry it  Enter put it down  Esc cancel");
    press("d", "d lift the pen  e palette");
    press("d", "e palette  Space paint");
}

Test(edit_footer, a_square_calls_for_the_key_that_changes_it)
{
    edit_text("[map]\n@^1.oe#\n[legend]\n1 = scroll Hello\n");
    see("x erase  Tab play  ? help");
    press("4", "x erase  t write  Tab play");
    press("4", "x erase  w turn  Tab play");
    press("666", "x erase  W wire  Tab play");
    press("6", "x erase  w turn  Tab play");
    press("6", "x erase  Tab play  ? help");
}

Test(edit_footer, saving_is_offered_while_the_disk_lacks_something)
{
    start_with("edit new.ini", (TerminalSetup){.columns = 132}, "  new");
    see("press s to save it");
    see("Tab play  s save  ? help");
    press("s", "Saved new.ini.");
    see("  saved");
    see("Tab play  ? help");
    press("~", "Tab play  s save  z undo  ? help");
    press("s", "Tab play  z undo  ? help");
    press("z", "Tab play  s save  ? help");
    edit_text("[map]\n@..\n");
    assert_unseen("This is a new file");
}

Test(edit_footer, the_lure_map_is_offered_for_a_lurker_or_a_steered_monster)
{
    edit_text("[map]\n@.r..\n");
    see("2,0 roach");
    assert_unseen("lure map");
    assert_unseen("o overlay");
    edit_text("[map]\n@.r.B\n");
    see("o lure map");
    edit_text("[map]\n@.s##\n");
    see("o lure map");
    press("o", "o overlay");
}

Test(edit_footer, a_dungeon_is_watched_and_surveyed)
{
    edit_text(FIELD);
    see("x erase  Tab watch  S survey  ? help");
    press("#", "Tab watch  s save  z undo  S survey");
}

static void turn_to_all_keys(void)
{
    press("?", "Space for more keys");
    press(" ", "mirror selection");
}

Test(edit_footer, help_lists_the_keys_of_a_room_only_for_a_room)
{
    static const char *const of_rooms[] = {"wire an orb",
                                           "monster moves later",
                                           "monster moves earlier",
                                           "find what is not needed",
                                           "swing clockwise",
                                           "anticlockwise",
                                           "pathmap",
                                           "pools",
                                           "solution",
                                           "where each rule leads"};

    edit_text("[map]\n@..\n");
    turn_to_all_keys();
    for (int i = 0; i < COUNT_OF(of_rooms); i++)
        see(of_rooms[i]);
    assert_unseen("owner");
    assert_unseen("nearest edge");
    edit_text(FIELD);
    turn_to_all_keys();
    see("owner");
    for (int i = 0; i < COUNT_OF(of_rooms); i++)
        assert_unseen(of_rooms[i]);
    assert_unseen("nearest edge");
    write_file("hold.ini", "[level A]\nrow = a\n");
    edit_text("[map]\n@..\n");
    turn_to_all_keys();
    see("nearest edge");
}

Test(edit_footer, a_message_lasts_until_the_next_key_or_click)
{
    edit_text("[map]\n@....\n");
    press("Z", "There is nothing to redo.");
    press("6", "3,0 floor");
    see_no("nothing to redo");
    press("z", "There is nothing to undo.");
    press("~", "3,0 water");
    see_no("nothing to undo");
    press("B", "Letters are commands here.");
    see("3,0 water");
    click_on("@─", 8, 0);
    see("4,0 water");
    see_no("Letters are commands");
}
