/* What the tests of the editors share. */
#pragma once

#include "script.h"

static inline void assert_holds(const char *path, const char *part)
{
    char *text = read_whole(path);

    assert_contains(text, part);
    free(text);
}

static inline void assert_unseen(const char *text)
{
    cr_assert(!strstr(pty->screen.chars, text), "%s", pty->screen.chars);
}

/* As a.ini, in a window so wide that few lines of the panel are broken. The
 * cursor starts in the middle. */
static inline void edit_text(const char *text)
{
    write_file("a.ini", text);
    start_with("edit a.ini", (TerminalSetup){.columns = 132, .rows = 40},
               "? help");
}
