/* What a careless or unlucky player must not lose. */
#include "delve/floor.h"
#include "delve/generate.h"
#include "script.h"

#define PASTED(text) ESC "[200~" text ESC "[201~"

SCREEN_SUITE(careless);

static const char corridor[] = "[map]\n_________\n_@....._r\n_________\n";

Test(careless, a_paste_is_a_picture_or_a_text_and_never_keys)
{
    start("edit a.ini", "13x8");
    cr_assert(strstr(pty->raw.chars, ESC "[?2004h"));
    press(PASTED("This rotates and saves."), "not a picture of squares");
    see("13x8  new");
    press(PASTED("row = ~~w\rrow = ~#~\r"), "Pasted 3x2 squares at 6,4");
    press("t\r\025" PASTED("\"a\" and\r\"b\"\r") "\r", "\"a\" and \"b\"");
    press(ESC, "palette");
    press("s", "Saved");
    quit("Q");
    start("play a.ini", " \"a\" and \"b\" ");
    press(PASTED("666Q") "5", "turn 1");
    quit("Q");
    cr_assert(strstr(pty->raw.chars, ESC "[?2004l"));
}

Test(careless, keys_do_nothing_in_a_small_window_or_with_alt)
{
    write_file("a.ini", corridor);
    start("play a.ini", "turn 0");
    pty_resize(pty, 60, 20);
    see("too small");
    cr_assert(pty_send(pty, "666") && pty_catch_up(pty));
    pty_resize(pty, 80, 24);
    see("turn 0");
    press("x" ESC "l"
          "5",
          "turn 1");
    see("try a square");
    quit("Q");
}

Test(careless, each_thing_played_keeps_its_own_place)
{
    write_file("a.ini", corridor);
    start("play", "First Blood");
    press("66", "turn 2");
    quit("Q");
    start("play a.ini", "turn 0");
    press("666", "turn 3");
    quit("Q");
    start("play", "Back where you left off, on turn 2");
    start("play a.ini", "Back where you left off, on turn 3");
}

Test(careless, a_run_ends_only_when_the_player_says_so)
{
    start("delve --seed 5", "Depth 1");
    press("\r", "turn 0");
    Pty *other = pty_start("delve", (TerminalSetup){0});
    cr_assert(pty_wait_for(other, "open in another copy"));
    pty_free(other);
    press("5555555555555555555555555555555555555555", "kills you");
    press("\r", "You still have 3 undos");
    press("\r", "2 undos");
    quit("Q");
    start("delve --seed 6", "End your run, at depth 1");
    press("\r", "Go on with your run");
    quit("Q");
    start("delve --seed 6", "End it, and begin the new one");
    press("2\r", "3 undos");
    see("Depth 1");
    quit("Q");
}

Test(careless, a_bought_hint_stays_while_it_is_followed_in_the_players_keys)
{
    Floor floor = floor_generate(5, 1, NULL);

    start("delve --seed 5", "Depth 1");
    press("\r", "turn 0");
    press("hz", "2 undos");
    press("HH", "to spend your only hint");
    press("5z", "1 undo  1 hint");
    press("H\r", "0 hints");
    char *rest = xformat("takes %d", floor.room->solution.count - 2);
    press_moves(moves_before(floor.room->solution, 2), "turn 2");
    see("Hint: ");
    see(rest + strlen("takes"));
    quit("Q");
    start("delve", "Hint: ");
    free(rest);
    floor_free(&floor);
}

Test(careless, settings_typed_meanwhile_are_kept)
{
    start("", "Settings");
    press("2222222\r\r", "laptop");
    write_file(".config/clew/settings.ini",
               "; mine\n[settings]\nrule = direct\n");
    press("k\r", "light");
    quit("Q");
    char *text = read_whole(".config/clew/settings.ini");
    cr_assert_str_eq(text,
                     "; mine\n[settings]\nrule = direct\ntheme = light\n");
    free(text);
}

Test(careless, text_that_is_cut_off_can_be_read_on)
{
    Text room = {0};

    text_add(&room, "[room]\nabout = The start.");
    for (int i = 0; i < 100; i++)
        text_add(&room, " And on.");
    text_printf(&room, " The end.\n%s", corridor);
    write_file("a.ini", room.chars);
    start("play a.ini", ": more");
    press(":", "The end.");
    press(":", "The start.");
    text_free(&room);
}

Test(careless, rooms_are_listed_as_people_count)
{
    cr_assert(disk_make_folders("rooms"));
    write_file("rooms/room10.ini", corridor);
    write_file("rooms/room2.ini", corridor);
    start("play rooms", "room2.ini");
    see("1/2");
}

Test(careless, other_terminals_get_what_they_can_show)
{
    write_file("a.ini", corridor);
    start_with("play a.ini", (TerminalSetup){.term = "linux"}, "@-- .");
    start_with("replay a.ini --moves 5 --watch", (TerminalSetup){0}, "speed 3");
    press(ESC "Ok" ESC "Ok" ESC "Om", "speed 4");
    start_with("play a.ini", (TerminalSetup){.term = "xterm-direct"}, "? help");
    cr_assert(
        memmem(pty->raw.chars, pty->raw.length, "38:2::255:255:175m", 18));
    write_file(SETTINGS, "[settings]\ntheme = dark\nsprites = off\n");
    start_with("play a.ini", (TerminalSetup){.environment = "NO_COLOR=1"},
               "? help");
    assert_contains(pty->raw.chars, "38;5;229m");
}
