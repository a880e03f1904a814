/* Lists, prompts, the help and the log of messages. */
#include "wide.h"

SCREEN_SUITE(widgets);

#define UP ESC "OA"
#define LEFT ESC "OD"
#define RIGHT ESC "OC"
#define HOME ESC "OH"
#define END ESC "OF"
#define DELETE ESC "[3~"
#define BACKSPACE "\177"
#define CLEAR "\025"
#define PASTE(text) ESC "[200~" text ESC "[201~"

static void open_files(int count)
{
    cr_assert(disk_make_folders("many"));
    for (int i = 1; i <= count; i++) {
        char *name = xformat("many/f%d.ini", i);
        write_file(name, "[map]\n@..B\n");
        free(name);
    }
    start("", "Open a file");
    click_on("Open a file", 0, 0);
    see("(type a path)");
    click_on("many/", 0, 0);
    see("f1.ini");
}

static void open_prompt(void)
{
    start("", "Sandbox");
    click_on("Sandbox", 0, 0);
    see("> A room");
    press("\r", "my-room.ini▏");
}

Test(widgets, a_list_goes_by_lines_pages_and_ends_and_shows_what_is_hidden)
{
    open_files(40);
    see("> ../");
    see("▾");
    see_no("▴");
    see_no("f40");
    press("3", "> f10.ini");
    press("46", "> f10.ini");
    press("2", "> f11.ini");
    press("3", "> f21.ini");
    see("f22.ini");
    see_no("f23.ini");
    see("▴");
    see("▾");
    press("1", "> f40.ini");
    see_no("▾");
    press("28", "> f39.ini");
    press("99", "> f19.ini");
    see("f18.ini");
    see_no("f17.ini");
    click_on("f25.ini", 0, 0);
    see("turn 0");
    press(ESC, "> f25.ini");
    press("7", "> (type a path)");
    see_no("▴");
}

Test(widgets, a_short_list_has_no_arrows_and_space_chooses)
{
    open_files(2);
    see_no("▾");
    see_no("▴");
    see("Enter choose");
    see("Esc back");
    press("Z", "The key Z does nothing here.");
    click_on("f2.ini", 0, 1);
    press("2", "> f1.ini");
    see_no("does nothing");
    press(" ", "turn 0");
}

Test(widgets, the_caret_moves_and_deletes_by_whole_characters)
{
    open_prompt();
    see("Enter accept  Esc cancel  Ctrl-U clear");
    press(CLEAR "aébc", "│ aébc▏ ");
    press(LEFT LEFT LEFT, "│ a▏ébc ");
    press(RIGHT, "│ aé▏bc ");
    press(DELETE, "│ aé▏c ");
    press(BACKSPACE, "│ a▏c ");
    press("x" HOME, "│ ▏axc ");
    press(BACKSPACE LEFT "y", "│ y▏axc ");
    press(END DELETE RIGHT UP "\001z", "│ yaxcz▏ ");
    press(LEFT CLEAR, "│ ▏  ");
}

Test(widgets, an_objection_takes_the_place_of_advice_until_the_next_input)
{
    open_prompt();
    int advice = colour_of("If it is not there yet");
    press(CLEAR "\r", "Type a file's name.");
    cr_assert(colour_of("Type a file's") != advice);
    see_no("If it is not there");
    press("a", "it starts as a small example");
    press(BACKSPACE "\r", "Type a file's name.");
    press(PASTE("\rwhy?\r\001so\r"), "│ why? so▏");
    see_no("Type a file's");
    press(ESC, "> Sandbox");
    see_no("Which file?");
}

Test(widgets, the_whole_line_is_accepted_wherever_the_caret_is)
{
    open_prompt();
    press(HOME "a-\r", "a-my-room.ini");
    see_no("Which file?");
    see("a-my-room.ini");
}

Test(widgets, a_long_line_shows_its_end)
{
    open_prompt();
    pty_send(pty, CLEAR "start");
    for (int i = 0; i < 30; i++)
        pty_send(pty, "0123456789");
    press("end", "789end▏");
    see_no("start0");
}

Test(widgets, a_menus_help_has_one_page_and_no_keys_of_play)
{
    start("", "Campaign");
    press("?", "Move to a line and press Enter, or click it.");
    see("Any key goes back.");
    see("man clew has more");
    see("move ");
    see("confirm, or go on");
    see_no("(wait)");
    see_no("undo");
    see_no("watch a solution");
    press(" ", "> Campaign");
    press("?", "Any key goes back.");
    quit("Q");
}

Test(widgets, the_help_of_a_room_has_moves_first_and_runs_after)
{
    write_file("a.ini", "[map]\n@..B\n");
    start_wide("play a.ini", "turn 0");
    press("?", "Space for more keys; any other key goes back.");
    see_below("8 k Up", 1, "(wait)");
    see_below("8 k Up", 1, "move  4 h Left");
    see_below("8 k Up", 2, "2 j Down");
    see("w      swing clockwise");
    see_no("where to stand");
    see("z      undo, or rewind");
    see_no("redo");
    see_no("Ctrl-Up");
    press(" ", "Any key goes back.");
    see("run   Ctrl-Left");
    see("Z      redo");
    see("o /    where to stand");
    see_no("(wait)");
    see_no("swing clockwise");
    see_no("run north");
    press(" ", "turn 0");
    press("?6", "turn 0");
    press("6", "turn 1");
}
