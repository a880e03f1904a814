#include "ui/term/canvas.h"

#include "ui/term/colour.h"
#include "ui/term/terminal.h"

#include <curses.h>
#include <uniwidth.h>

enum { FLAT_BOX_ROWS = 6 };

static struct {
    const Theme *theme;
    const Sprites *sprites;
    bool unicode, colour, shades, motion;
    double next_frame;
    int page;
    bool has_more;
} canvas;

void canvas_use_unseen(const Settings *settings, const Sprites *sprites)
{
    canvas.theme = &settings->theme;
    canvas.sprites = sprites;
    canvas.unicode = canvas.colour = canvas.shades = true;
}

void canvas_use(const Settings *settings, const Sprites *sprites)
{
    const char *no_colour = getenv("NO_COLOR");
    int glyphs = settings->choices[SETTING_GLYPHS];
    bool able = has_colors() &&
                (settings->theme_is_chosen || !no_colour || !*no_colour) &&
                start_color() == OK && use_default_colors() == OK;

    canvas.theme = able ? &settings->theme : &settings->colourless;
    canvas.colour =
        canvas.theme->styles[INK_SLAB + SLAB_WATER].fore != NO_COLOUR;
    canvas.unicode = (glyphs == GLYPHS_UNICODE && terminal_takes_unicode()) ||
                     (glyphs == GLYPHS_AUTO && terminal_has_unicode());
    canvas.shades = canvas.colour && COLORS >= 256;
    canvas.sprites = canvas.shades && canvas.unicode &&
                             settings->choices[SETTING_SPRITES] == SWITCHED_ON
                         ? sprites
                         : NULL;
    canvas.motion = settings->choices[SETTING_MOTION] == SWITCHED_ON;
}

const Sprites *canvas_sprites(void)
{
    return canvas.sprites;
}

bool canvas_has_motion(void)
{
    return canvas.motion;
}

void canvas_redraw_at(double time)
{
    if (!canvas.next_frame || time < canvas.next_frame)
        canvas.next_frame = time;
}

double canvas_next_frame(void)
{
    return canvas.next_frame;
}

bool canvas_has_unicode(void)
{
    return canvas.unicode;
}

bool canvas_has_colour(void)
{
    return canvas.colour;
}

bool canvas_has_shades(void)
{
    return canvas.shades;
}

const char *canvas_pick(const char *unicode, const char *ascii)
{
    return canvas.unicode ? unicode : ascii;
}

void canvas_show(void)
{
    refresh();
}

Style ink_style(Ink ink)
{
    return canvas.theme->styles[ink];
}

/* The one of the first eight colours with the same hue. Greys have none. */
static int basic_colour(int colour)
{
    if (colour < 16)
        return colour < 0 ? colour : colour % 8;
    if (colour >= 232)
        return NO_COLOUR;

    int red = (colour - 16) / 36, green = (colour - 16) / 6 % 6,
        blue = (colour - 16) % 6;
    int range =
        int_max(red, int_max(green, blue)) + int_min(red, int_min(green, blue));
    int basic = (2 * red >= range) | (2 * green >= range) << 1 |
                (2 * blue >= range) << 2;
    return basic == COLOR_WHITE ? NO_COLOUR : basic;
}

/* On a terminal with direct colour, a colour's number is its red, green and
 * blue, but for the first eight. */
static int direct_colour(int colour)
{
    return colour < 8 ? colour : (int)colour_rgb(colour);
}

static void set_style(Style style)
{
    attr_t attributes = (style.emphasis & STYLE_BOLD ? A_BOLD : 0) |
                        (style.emphasis & STYLE_DIM ? A_DIM : 0) |
                        (style.emphasis & STYLE_REVERSE ? A_REVERSE : 0) |
                        (style.emphasis & STYLE_UNDERLINE ? A_UNDERLINE : 0);
    Style plain = ink_style(INK_PLAIN);
    int fore = style.fore == NO_COLOUR ? plain.fore : style.fore,
        back = style.back == NO_COLOUR ? plain.back : style.back;
    /* Eight colours have no shades soft enough to lie behind a glyph. */
    if (COLORS < 256) {
        fore = basic_colour(fore);
        back = NO_COLOUR;
    } else if (COLORS >= 1 << 24) {
        fore = direct_colour(fore);
        back = direct_colour(back);
    }
    int pair = fore == NO_COLOUR && back == NO_COLOUR
                   ? 0
                   : int_max(0, alloc_pair(fore, back));

    attr_set(attributes, (short)pair, NULL);
}

void canvas_put(int x, int y, wchar_t character, Style style)
{
    set_style(style);
    mvaddnwstr(y, x, &character, 1);
}

static short pair_of(int fore, int back)
{
    bool direct = COLORS >= 1 << 24;

    return (short)int_max(0, alloc_pair(direct ? direct_colour(fore) : fore,
                                        direct ? direct_colour(back) : back));
}

/* Each character keeps the colours of the one before if it can, since a change
 * of colour is most of what is sent to the terminal. */
void canvas_put_pixels(int x, int y, const int16_t *upper, const int16_t *lower,
                       int count)
{
    cchar_t *row = xmalloc(sizeof *row * count);

    for (int i = 0, fore = NO_COLOUR, back = NO_COLOUR, pair = 0; i < count;
         i++) {
        bool is_plain = upper[i] == lower[i],
             upright =
                 lower[i] == back || (upper[i] != back && lower[i] != fore);
        int new_back = upright ? lower[i] : upper[i],
            new_fore = is_plain  ? new_back
                       : upright ? upper[i]
                                 : lower[i];
        if (i && upper[i] == upper[i - 1] && lower[i] == lower[i - 1]) {
            row[i] = row[i - 1];
            continue;
        }
        if (new_fore != fore || new_back != back)
            pair = pair_of(new_fore, new_back);
        setcchar(&row[i],
                 is_plain  ? L" "
                 : upright ? L"▀"
                           : L"▄",
                 A_NORMAL, (short)pair, NULL);
        fore = new_fore;
        back = new_back;
    }
    mvadd_wchnstr(y, x, row, count);
    free(row);
}

/* The next character of a text as it will be drawn, and its width. */
static wchar_t next_character(const char **text, int *width)
{
    wchar_t character = string_next_harmless(text);

    *width = uc_width(character, "UTF-8");
    if (*width >= 0 && (canvas.unicode || character < 128))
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

void canvas_fill(Box box, Ink ink)
{
    EACH_SQUARE (at, box.width, box.height)
        canvas_put(box.x + at.x, box.y + at.y, L' ', ink_style(ink));
}

Box canvas_size(void)
{
    return (Box){0, 0, COLS, LINES};
}

void canvas_turn_to(int page)
{
    canvas.page = page;
    canvas.has_more = false;
}

int canvas_page(void)
{
    return canvas.page;
}

bool canvas_has_more(void)
{
    return canvas.has_more;
}

/* A theme brings its own background, so it can be read on any terminal. */
Box canvas_begin(void)
{
    canvas.next_frame = 0;

    set_style(ink_style(INK_PLAIN));
    for (int y = 0; y < LINES; y++)
        mvhline(y, 0, ' ', COLS);
    return canvas_size();
}

Box canvas_frame(Box box, const char *title)
{
    const wchar_t *parts = canvas.unicode ? L"┌─┐│ │└─┘" : L"+-+| |+-+";

    EACH_SQUARE (at, box.width, box.height) {
        int column = !at.x                  ? 0
                     : at.x < box.width - 1 ? 1
                                            : 2,
            row = !at.y                   ? 0
                  : at.y < box.height - 1 ? 1
                                          : 2;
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

Box box_take_top(Box *box, int rows)
{
    Box part = {box->x, box->y, box->width, rows};

    box->y += rows;
    box->height -= rows;
    return part;
}

Box box_take_bottom(Box *box, int rows)
{
    box->height -= rows;
    return (Box){box->x, box->y + box->height, box->width, rows};
}

Box box_take_right(Box *box, int columns)
{
    box->width -= columns;
    return (Box){box->x + box->width, box->y, columns, box->height};
}

Box box_centred(Box within, int width, int height)
{
    width = int_min(width, within.width);
    height = int_min(height, within.height);
    return (Box){within.x + (within.width - width) / 2,
                 within.y + (within.height - height) / 2, width, height};
}

bool box_contains(Box box, Square at)
{
    return square_within((Square){at.x - box.x, at.y - box.y}, box.width,
                         box.height);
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
    if (pen->after_gap)
        return;
    pen->after_gap = true;
    if (pen->box.height > FLAT_BOX_ROWS) {
        pen_break(pen);
        pen->y += pen->y > 0;
    } else if (pen->x) {
        pen->x += 2;
    }
}

/* The row of the text that is at the top of the box. */
static int first_row(const Pen *pen)
{
    return pen->pages ? canvas.page * pen->box.height : 0;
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
        canvas.has_more = true;
        canvas_put(pen->box.x + pen->box.width,
                   pen->box.y + pen->box.height - 1,
                   canvas.unicode ? L'▾' : L'v', ink_style(INK_KEY));
    }
    pen->x += width;
    pen->after_gap = false;
}

void pen_write(Pen *pen, Ink ink, const char *text)
{
    for (bool word_starts = true;
         *text &&
         (pen->y < first_row(pen) + pen->box.height ||
          (pen->pages && (!canvas.has_more ||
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
                    (pen->box.height > 1 && !strpbrk(text, " \n")) >
                pen->box.width)
            pen_break(pen);
        word_starts = *text == ' ';
        wchar_t character = next_character(&text, &width);
        pen_put(pen, character, width, ink_style(ink));
    }
}

Pen pen_unseen(int width, int height)
{
    return pen_in((Box){0, LINES, width, height});
}

int pen_rows(const Pen *pen)
{
    return int_min(pen->y + (pen->x > 0), pen->box.height);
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

void pen_clip(Pen *pen, Ink ink, const char *text, int columns)
{
    columns = int_min(columns, pen->box.width - pen->x);
    bool cut = canvas_width(text) > columns;

    for (int width = 0, left = columns - cut; *text; left -= width) {
        wchar_t character = *text == '\n' ? (text++, width = 1, L' ')
                                          : next_character(&text, &width);
        if (width > left)
            break;
        pen_put(pen, character, width, ink_style(ink));
    }
    if (cut && columns > 0)
        pen_put(pen, canvas.unicode ? L'…' : L'~', 1, ink_style(ink));
}

void pen_glyph(Pen *pen, Glyph glyph)
{
    if (pen->x + 2 > pen->box.width)
        new_line(pen);
    pen_put(pen, glyph.chars[0], 1, glyph.style);
    pen_put(pen, glyph.chars[1], 1, glyph.style);
}

Glyph glyph_new(const char *unicode, const char *ascii, Ink ink)
{
    const char *text = canvas_pick(unicode, ascii);
    Glyph glyph = {{L' ', L' '}, ink_style(ink)};

    for (int i = 0; i < 2 && *text; i++)
        glyph.chars[i] = string_next_harmless(&text);
    return glyph;
}

void glyph_overlay(Glyph *under, Glyph over)
{
    if (over.style.back == NO_COLOUR)
        over.style.back = under->style.back;
    *under = over;
}

void glyph_tint(Glyph *glyph, Ink ink)
{
    Style style = ink_style(ink);

    if (style.fore != NO_COLOUR)
        glyph->style.fore = style.fore;
    if (style.back != NO_COLOUR)
        glyph->style.back = style.back;
    glyph->style.emphasis |= style.emphasis;
}

void glyph_point_at(Glyph *glyph)
{
    Style cursor = ink_style(INK_CURSOR);
    /* Without colour, what is reversed already needs something more. */
    bool clashes = !canvas.colour && glyph->style.emphasis & STYLE_REVERSE;

    if (glyph->chars[0] == L'█' || clashes)
        *glyph = (Glyph){
            {clashes ? glyph->chars[0] : L'#', clashes ? L'<' : L'#'}, cursor};
    glyph->style = cursor;
}
