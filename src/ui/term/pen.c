/* Text that wraps, stays in its box, and goes on to later pages. */
#include "ui/term/canvas.h"

#include <uniwidth.h>

enum { FLAT_BOX_ROWS = 6 };

static struct {
    int page;
    bool has_more;
} paging;

/* The next character of a text as it will be drawn, and its width. */
static wchar_t next_character(const char **text, int *width)
{
    wchar_t character = string_next_harmless(text);

    *width = uc_width(character, "UTF-8");
    if (*width >= 0 && (canvas_has_unicode() || character < 128))
        return character;
    *width = 1;
    return L'?';
}

static int width_until(const char *text, const char *stops)
{
    int total = 0;

    for (int width = 0; !strchr(stops, *text); total += width)
        next_character(&text, &width);
    return total;
}

int canvas_width(const char *text)
{
    return width_until(text, "");
}

void canvas_turn_to(int page)
{
    paging.page = page;
    paging.has_more = false;
}

bool canvas_has_more(void)
{
    return paging.has_more;
}

static void new_line(Pen *pen)
{
    pen->x = 0;
    pen->y++;
}

void pen_break(Pen *pen)
{
    if (pen->x)
        new_line(pen);
}

void pen_gap(Pen *pen)
{
    if (pen->record)
        prose_end_paragraph(pen->record);
    if (pen->after_gap)
        return;
    pen->after_gap = true;
    if (pen->box.height > FLAT_BOX_ROWS) {
        pen_break(pen);
        if (pen->y)
            pen->y++;
    } else if (pen->x) {
        pen->x += 2;
    }
}

void pen_next_item(Pen *pen)
{
    pen_write(pen, INK_PLAIN, pen->box.height > FLAT_BOX_ROWS ? "\n" : " ");
}

/* The row of the text that is at the top of the box. */
static int first_row(const Pen *pen)
{
    return pen->pages ? paging.page * pen->box.height : 0;
}

static void pen_put(Pen *pen, wchar_t character, int width, Style style)
{
    if (pen->x + width > pen->box.width)
        new_line(pen);
    int row = pen->y - first_row(pen);
    /* A combining mark needs a character of the same text to lean on. */
    if (row >= 0 && row < pen->box.height && (width || pen->x))
        canvas_put(pen->box.x + pen->x, pen->box.y + row, character, style);
    if (row >= pen->box.height && pen->pages && character != L' ') {
        paging.has_more = true;
        canvas_put(pen->box.x + pen->box.width,
                   pen->box.y + pen->box.height - 1,
                   canvas_has_unicode() ? L'▾' : L'v', ink_style(INK_KEY));
    }
    pen->x += width;
    pen->after_gap = false;
}

void pen_write(Pen *pen, Ink ink, const char *text)
{
    if (pen->record)
        prose_add(pen->record, ink, text);
    for (bool word_starts = true;
         *text &&
         (pen->y < first_row(pen) + pen->box.height ||
          (pen->pages && (!paging.has_more ||
                          pen->y == first_row(pen) + pen->box.height)));) {
        int width = 0;
        if (*text == '\n' || (*text == ' ' && pen->x >= pen->box.width)) {
            new_line(pen);
            text++;
            word_starts = true;
            continue;
        }
        /* The last word of a piece leaves a column for the stop that may
         * follow. */
        if (word_starts && !strchr(" .;", *text) &&
            pen->x + width_until(text, " \n") +
                    (pen->box.height > 1 && !strpbrk(text, " \n") ? 1 : 0) >
                pen->box.width)
            pen_break(pen);
        word_starts = *text == ' ';
        wchar_t character = next_character(&text, &width);
        pen_put(pen, character, width, ink_style(ink));
    }
}

Pen pen_unseen(int width, int height)
{
    return pen_in((Box){0, canvas_size().height, width, height});
}

int pen_rows(const Pen *pen)
{
    return int_min(pen->x ? pen->y + 1 : pen->y, pen->box.height);
}

int canvas_rows(const char *text, int width, int most)
{
    Pen unseen = pen_unseen(width, most);

    pen_write(&unseen, INK_PLAIN, text);
    return pen_rows(&unseen);
}

void pen_printf(Pen *pen, Ink ink, const char *format, ...)
{
    Text text = {0};

    TEXT_ADD_ARGUMENTS(&text, format);
    pen_write(pen, ink, text_string(&text));
    text_free(&text);
}

void pen_write_prose(Pen *pen, const Prose *prose)
{
    LIST_EACH (const Paragraph, paragraph, prose->paragraphs) {
        if (paragraph != prose->paragraphs.items)
            pen_gap(pen);
        LIST_EACH (const Phrase, phrase, *paragraph)
            pen_write(pen, phrase->ink, phrase->text);
    }
}

void pen_clip(Pen *pen, Ink ink, const char *text, int columns)
{
    columns = int_min(columns, pen->box.width - pen->x);
    bool cut = canvas_width(text) > columns;

    for (int width = 0, left = cut ? columns - 1 : columns; *text;
         left -= width) {
        bool is_newline = *text == '\n';
        wchar_t character = next_character(&text, &width);
        if (is_newline)
            character = L' ';
        if (width > left)
            break;
        pen_put(pen, character, width, ink_style(ink));
    }
    if (cut && columns > 0)
        pen_put(pen, canvas_has_unicode() ? L'…' : L'~', 1, ink_style(ink));
}

void pen_glyph(Pen *pen, Glyph glyph)
{
    if (pen->x + 2 > pen->box.width)
        new_line(pen);
    pen_put(pen, glyph.chars[0], 1, glyph.style);
    pen_put(pen, glyph.chars[1], 1, glyph.style);
}

/* 0 for the first of so many, 2 for the last, and 1 between. */
static int third_of(int index, int count)
{
    if (!index)
        return 0;
    return index < count - 1 ? 1 : 2;
}

Box canvas_frame(Box box, const char *title)
{
    const wchar_t *parts = canvas_has_unicode() ? L"┌─┐│ │└─┘" : L"+-+| |+-+";

    EACH_SQUARE (at, box.width, box.height) {
        int column = third_of(at.x, box.width);
        int row = third_of(at.y, box.height);
        canvas_put(box.x + at.x, box.y + at.y, parts[3 * row + column],
                   ink_style(INK_DIM));
    }
    Pen pen = pen_in((Box){box.x + 2, box.y, box.width - 4, 1});
    if (*title) {
        pen_write(&pen, INK_TITLE, " ");
        pen_clip(&pen, INK_TITLE, title, box.width - 6);
        pen_write(&pen, INK_TITLE, " ");
    }
    return (Box){box.x + 2, box.y + 1, box.width - 4, box.height - 2};
}

bool pen_reserve(Pen *pen, Square size, Box *box)
{
    int height = pen->box.height;

    if (size.y > height)
        return false;
    /* It is not split between two pages. */
    if (pen->y % height + size.y > height) {
        pen->x = 0;
        pen->y += height - pen->y % height;
    }
    int row = pen->y - first_row(pen);
    *box = (Box){pen->box.x + pen->x, pen->box.y + row, size.x, size.y};
    pen->x += size.x;
    return row >= 0 && row < height && pen->box.y + row < canvas_size().height;
}
