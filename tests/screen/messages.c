/* The line of news, the log that keeps it, and text that has pages. */
#include "wide.h"

SCREEN_SUITE(messages);

static void start_room(void)
{
    write_file("a.ini", "[map]\n#######\n#@...B#\n#######\n");
    start_wide("play a.ini", "turn 0");
}

Test(messages, keys_that_have_nothing_to_do_say_which_thing_is_missing)
{
    start_room();
    press("z", "There is nothing to undo.");
    see_no("for help");
    press("Z", "There is nothing to redo.");
    press("R", "You are at the start already.");
    press("\r", "The key Enter does nothing here. Press ? for help.");
    press("L", "Is Caps Lock on?");
    see_no("for help");
    press("f8", "That way is blocked.");
    press("6z", "turn 0");
    see_no("before you went back");
    press("6R", "Back at the start.");
    press("z", "You are where you were before you went back.");
}

Test(messages, the_log_has_each_once_in_order_and_the_last_stands_out)
{
    start_room();
    press("M", "There have been none.");
    press("6", "turn 0");
    see_no("The last messages");
    press("zzZRM", "The last messages; any key goes back");
    see_no("have been none");
    see_below("The last messages", 1, "│ There is nothing to undo.");
    see_below("The last messages", 2, "│ There is nothing to redo.");
    see_below("The last messages", 3, "│ You are at the start already.");
    see_below("The last messages", 4, "└──");
    see("turn 0");
    assert_int(colour_of("nothing to undo"), colour_of("nothing to redo"));
    cr_assert(colour_of("You are at") != colour_of("nothing to redo") ||
              first_cell_of("You are at").attrs.bold);
    quit("Q");
}

Test(messages, a_full_log_shows_the_latest_that_fit)
{
    start_room();
    pty_send(pty, "R");
    for (int i = 0; i < 30; i++)
        pty_send(pty, "zZ");
    press("VM", "The last messages");
    see_no("start already");
    see_below("The last messages", WIDE_ROWS - 6, "│ The key V does nothing");
    see_below("│ The key V", 1, "└──");
}

Test(messages, a_long_note_goes_by_pages_and_another_key_goes_back_to_the_first)
{
    Text room = {0};

    text_add(&room, "[room]\nname = Wordy\nabout =");
    /* Nine of these fill a row, and three rows a page. */
    for (int i = 10; i < 70; i++)
        text_printf(&room, " word%d", i);
    text_add(&room, "\n[map]\n@..B\n");
    write_file("a.ini", room.chars);
    text_free(&room);
    start("play a.ini", "turn 0");
    press("c", "Enter choose");
    see_below("word10", 0, "word18");
    see_below("word10", 1, "word19");
    see("word36");
    see_no("word37");
    see(": more ▾");
    press(":", "word37");
    see_no("word36");
    see("word63");
    press(":", "word69");
    see_no("▾");
    press(":", "word10");
    press(":", "word37");
    press("2", "word10");
}

Test(messages, a_long_name_is_cut_short_with_a_sign)
{
    write_file("a.ini", "[room]\nname = Café 123456789 123456789 123456789 "
                        "123456789 123456789 123456789 end\nsolution = 66\n"
                        "[map]\n######\n#@..B#\n######\n");
    start("play a.ini", "turn 0");
    press("c", "…");
    see("Enter choose");
    see("… par 2");
    see("Café");
    use_ascii();
    start("play a.ini", "turn 0");
    press("c", "~ par 2");
    see("Caf? 123");
    press("A", "pause");
    press("J", "+- Jump to which turn? -");
}
