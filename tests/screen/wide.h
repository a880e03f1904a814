/* A window in which sentences do not wrap, and the places and colours of what
 * is in it. */
#pragma once
#include "script.h"

enum { WIDE_COLUMNS = 160, WIDE_ROWS = 36 };

static inline void start_wide(const char *arguments, const char *then_see)
{
    start_with(arguments,
               (TerminalSetup){.columns = WIDE_COLUMNS, .rows = WIDE_ROWS},
               then_see);
}

static inline Square place_of(const char *text)
{
    Square at = NOWHERE;

    cr_assert(pty_find(pty, text, &at.x, &at.y), "no '%s':\n%s", text,
              pty->screen.chars);
    return at;
}

static inline VTermScreenCell first_cell_of(const char *text)
{
    Square at = place_of(text);
    VTermScreenCell cell;

    vterm_screen_get_cell(vterm_obtain_screen(pty->vterm),
                          (VTermPos){at.y, at.x}, &cell);
    return cell;
}

/* Of its first character; -1 for the terminal's own. */
static inline int colour_of(const char *text)
{
    VTermScreenCell cell = first_cell_of(text);

    return VTERM_COLOR_IS_INDEXED(&cell.fg) ? cell.fg.indexed.idx : -1;
}

static inline void see_below(const char *upper, int rows, const char *lower)
{
    int gap = place_of(lower).y - place_of(upper).y;

    cr_assert(gap == rows, "'%s' is %d rows below '%s':\n%s", lower, gap, upper,
              pty->screen.chars);
}

static inline void use_ascii(void)
{
    write_file(SETTINGS,
               "[settings]\nsprites = off\nmotion = off\nglyphs = ascii\n");
}
