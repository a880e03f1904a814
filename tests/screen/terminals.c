#include "script.h"

#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>

SCREEN_SUITE(terminals);

Test(terminals, every_terminal_plays_and_is_given_back)
{
    static const TerminalSetup setups[] = {
        {.term = "xterm-256color", .columns = 250, .rows = 70},
        {.term = "tmux-256color", .columns = 100, .rows = 30},
        {.term = "linux"},
        {.term = "vt100"},
        {.environment = "LANG=C"},
        {.environment = "NO_COLOR=1"}};

    copy_from_source("tests/bench/rooms/four-kinds.ini", "a.ini");
    for (int i = 0; i < COUNT_OF(setups); i++) {
        struct termios modes;
        start_with("play a.ini", setups[i], "Four kinds");
        press("3" ESC "OB", "turn 2");
        press("p", "The water pathmap");
        press("R", "turn 0");
        quit("Q");
        cr_assert(!tcgetattr(pty->slave, &modes) && modes.c_lflag & ECHO &&
                  modes.c_lflag & ICANON);
        if (i == 4)
            cr_assert((size_t)string_characters(
                          pty->raw.chars, pty->raw.length) == pty->raw.length);
        if (i == 5)
            cr_assert(!strstr(pty->raw.chars, "38;5"));
    }
}

Test(terminals, a_small_window_gets_a_note_and_recovers)
{
    start("play", "First Blood");
    pty_resize(pty, 60, 10);
    see("too small");
    pty_resize(pty, 132, 43);
    see("First Blood");
}

Test(terminals, a_signal_or_a_hang_up_ends_it_cleanly)
{
    start("dig --seed 1", "frame");
    assert_int(pty_wait_for_exit(pty, SIGTERM), 128 + SIGTERM);
    assert_contains(pty->raw.chars, ESC "[?1049l");
    start("play", "turn 0");
    close(pty->master);
    pty->master = -1;
    assert_int(pty_wait_for_exit(pty, 0), 128 + SIGHUP);
}

Test(terminals, one_that_cannot_show_a_screen_is_told_so)
{
    start_with("play", (TerminalSetup){.term = "dumb"}, "cannot show a screen");
    assert_int(pty_wait_for_exit(pty, 0), 2);
}

Test(terminals, hostile_text_is_harmless_and_keeps_to_its_place)
{
    Text file = {0};

    text_add(&file, "[map]\n@.r\n[room]\nname = \033]0;x\a%n%s 漢字 e\xcc\x81");
    for (int i = 0; i < 6000; i++)
        text_add(&file, i == 3000 ? "\nabout = \033[2J" : "漢");
    write_file("a.ini", file.chars);
    start("play a.ini", "?]0;x?%n%s 漢字");
    see("…     turn 0");
    see("? help");
    cr_assert(!strstr(pty->raw.chars, "\033]0"));
    text_free(&file);
}

Test(terminals, keys_are_taken_again_after_being_stopped_from_outside)
{
    struct termios modes;

    start("play", "turn 0");
    cr_assert(!kill(pty->pid, SIGSTOP));
    cr_assert(waitpid(pty->pid, NULL, WUNTRACED) == pty->pid);
    /* As the shell does, on getting the terminal back. */
    cr_assert(!tcgetattr(pty->slave, &modes));
    modes.c_lflag |= ICANON | ECHO;
    cr_assert(!tcsetattr(pty->slave, TCSANOW, &modes));
    cr_assert(!kill(pty->pid, SIGCONT));
    press("6", "turn 1");
    quit("Q");
}

Test(terminals, a_click_far_to_the_right_lands_under_tmux_too)
{
    write_file("a.ini", "[map]\n@....._r\n");
    start_with(
        "play a.ini",
        (TerminalSetup){.term = "tmux-256color", .columns = 520, .rows = 24},
        "turn 0");
    assert_contains(pty->raw.chars, ESC "[?1006h");
    press("x", "roach 7,0");
    click_on("@─→", 6, 0);
    see("floor 3,0");
    quit("Q");
}
