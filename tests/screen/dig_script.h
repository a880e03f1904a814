/* What the tests of the digging screens share. */
#pragma once

#include "script.h"

/* A page that is half drawn may still have it, so give the rest time to come.
 */
static inline void do_not_see(const char *text)
{
    for (int tries = 0; tries < 100 && strstr(pty->screen.chars, text); tries++)
        pty_wait_for(pty, "");
    cr_assert(!strstr(pty->screen.chars, text), "'%s' is on the screen:\n%s",
              text, pty->screen.chars);
}
