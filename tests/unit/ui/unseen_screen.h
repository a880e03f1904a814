/* A screen of curses that is sent nowhere, and read back from memory. Where it
 * has pictures, a character is 10 pixels by 20. */
#pragma once

#include "support.h"

#include "ui/view/paint.h"

#include <curses.h>

typedef enum { IN_UNICODE, IN_ASCII, WITHOUT_COLOUR, WITH_PICTURES } Display;

static Settings settings;
static Sprites sprites = {.small.side = SPRITE_SMALL,
                          .large.side = SPRITE_LARGE};
static Art art;

/* Blank, and of 120 columns by 40 rows. */
static inline void open_screen(Display display)
{
    if (!stdscr) {
        cr_assert(freopen("/dev/null", "w", stdout));
        cr_assert(freopen("/dev/null", "r", stdin));
        cr_assert(newterm("xterm-256color", stdout, stdin));
        resize_term(40, 120);
        settings_read(&settings, NULL, &(Diagnostics){0});
    }
    setenv("NO_COLOR", display == WITHOUT_COLOUR ? "1" : "", 1);
    settings.choices[SETTING_GLYPHS] =
        display == IN_ASCII ? GLYPHS_ASCII : GLYPHS_UNICODE;
    settings.choices[SETTING_PICTURES] =
        display == WITH_PICTURES ? PICTURES_SIXEL : PICTURES_OFF;
    canvas_use(&settings, &sprites, &art);
    canvas_begin();
}

/* The first of the glyph's characters is the one at that place. */
static inline Glyph shown_at(int x, int y)
{
    cchar_t shown;
    wchar_t characters[CCHARW_MAX + 1];
    attr_t attributes = 0;
    short pair = 0, fore = 0, back = 0;

    cr_assert(mvin_wch(y, x, &shown) == OK);
    getcchar(&shown, characters, &attributes, &pair, NULL);
    pair_content(pair, &fore, &back);
    return (Glyph){{characters[0]}, {fore, back, 0}};
}

/* Rows with '|' between, less their last blanks. It lasts until the next call.
 */
static inline const char *shown_in(Box box)
{
    static Text text;

    text_truncate(&text, 0);
    for (int y = 0; y < box.height; y++) {
        int width = box.width;
        while (width && shown_at(box.x + width - 1, box.y + y).chars[0] == L' ')
            width--;
        text_add(&text, y ? "|" : "");
        for (int x = 0; x < width; x++)
            text_add_character(&text, shown_at(box.x + x, box.y + y).chars[0]);
    }
    return text_string(&text);
}

static inline void assert_text_at(const char *actual, const char *expected,
                                  int line)
{
    cr_expect(!strcmp(actual, expected), "line %d: '%s' is not '%s'", line,
              actual, expected);
}

#define assert_text(actual, expected) assert_text_at(actual, expected, __LINE__)
#define assert_shown(x, y, width, height, expected) \
    assert_text(shown_in((Box){x, y, width, height}), expected)
#define assert_lacks(text, part) \
    cr_assert(!strstr(text, part), "'%s' is in:\n%s", part, text)
#define assert_square(actual, column, row) \
    (assert_int((actual).x, column), assert_int((actual).y, row))
#define assert_box(actual, left, top, columns, rows)                        \
    (assert_square(actual, left, top), assert_int((actual).width, columns), \
     assert_int((actual).height, rows))

#define INK_OF(element) (INK_ELEMENT + EL_##element)
#define AT(x, y) ((Square){x, y})

/* As glyphs, in the form of `shown_in`. */
static inline const char *sheet_text(const Sheet *sheet)
{
    Box box = {0, 0, 2 * sheet->width, sheet->height};

    paint_glyphs(box, sheet, (Window){{0, 0}, {sheet->width, sheet->height}});
    return shown_in(box);
}

static inline Sheet sheet_of(int width, int height, Ink ground)
{
    Sheet sheet = sheet_new(width, height);

    for (int i = 0; i < width * height; i++)
        sheet.cells[i].ground = ground;
    return sheet;
}
