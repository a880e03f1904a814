/* Screen tests read as keys and what should then be seen. Each runs in a new
 * folder, which is also its home. */
#pragma once

#include "base/disk.h"
#include "support.h"
#include "terminal_pty.h"

#include <poll.h>
#include <signal.h>
#include <unistd.h>

#define SCREEN_SUITE(name) \
    TestSuite(name, .timeout = 900, .init = begin_test, .fini = end_test)
#define ESC "\033"
#define SETTINGS ".config/clew/settings.ini"

static char *scratch;
static Pty *pty;

/* Glyphs that keep still can be read as text; scales.c has the rest. */
static inline void begin_test(void)
{
    use_utf8();
    scratch = enter_scratch_folder();
    cr_assert(disk_make_folders(".config/clew/sprites"));
    cr_assert(disk_write(SETTINGS, "[settings]\nsprites = off\nmotion = off\n",
                         SURVIVES_KILL));
}

static inline void end_test(void)
{
    if (pty)
        pty_free(pty);
    leave_scratch_folder(scratch);
}

static inline void see(const char *text)
{
    cr_assert(pty_wait_for(pty, text), "'%s' is not on the screen:\n%s", text,
              pty->screen.chars);
}

/* What was last seen may have come before the rest of its frame. */
static inline void see_no(const char *text)
{
    enum { MOST_LOOKS = 2000 };

    for (int i = 0; i < MOST_LOOKS && strstr(pty->screen.chars, text); i++)
        see("");
    cr_assert(!strstr(pty->screen.chars, text), "'%s' is on the screen:\n%s",
              text, pty->screen.chars);
}

static inline void press(const char *keys, const char *then_see)
{
    pty_send(pty, keys);
    /* A key hard on the heels of Esc would be read as Alt and that key. */
    if (*keys && keys[strlen(keys) - 1] == *ESC && pty_catch_up(pty))
        poll(NULL, 0, 200);
    see(then_see);
}

static inline void press_moves(Moves moves, const char *then_see)
{
    char *keys = moves_text(moves);

    press(keys, then_see);
    free(keys);
}

static inline void start_with(const char *arguments, TerminalSetup setup,
                              const char *then_see)
{
    if (pty)
        pty_free(pty);
    pty = pty_start(arguments, setup);
    see(then_see);
}

static inline void start(const char *arguments, const char *then_see)
{
    start_with(arguments, (TerminalSetup){0}, then_see);
}

static inline void click_on(const char *text, int right, int down)
{
    int column = 0, row = 0;

    cr_assert(pty_find(pty, text, &column, &row), "%s", pty->screen.chars);
    pty_click(pty, column + right, row + down);
}

/* The status also tells of a leak, when the program is built to. */
static inline void quit(const char *keys)
{
    pty_send(pty, keys);
    int status = pty_wait_for_exit(pty, 0);
    cr_assert(status == 0, "status %d:\n%s", status, pty->screen.chars);
}

static inline void write_file(const char *path, const char *text)
{
    cr_assert(disk_write(path, text, SURVIVES_KILL));
}

static inline void copy_from_source(const char *from, const char *to)
{
    char *path = path_join(SOURCE_FOLDER, from), *text = read_whole(path);

    write_file(to, text);
    free(text);
    free(path);
}
