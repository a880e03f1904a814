/* The screen as curses has it, and what this terminal can show. Characters that
 * a picture covers hold a blank that is unlike any other, so that curses never
 * takes them for part of a line to be cleared. */
#include "ui/term/canvas.h"

#include "base/clock.h"
#include "base/rng.h"
#include "ui/term/answers.h"
#include "ui/term/colour.h"
#include "ui/term/pictures.h"
#include "ui/term/terminal.h"

#include <curses.h>
#include <uniwidth.h>

#ifdef HAVE_CAIRO
static const bool can_paint = true;
#else
static const bool can_paint = false;
#endif

static struct {
    const Theme *theme;
    const Sprites *sprites;
    const Art *art;
    bool unicode, colour, shades, motion;
    int pictures; /* the setting, with `auto` ruled out if the others do that */
    bool has_asked, has_asked_more;
    Square cell; /* in pixels, while there are pictures; else 0,0 */
    int edition;
    double next_frame;
} canvas;

void canvas_use_unseen(const Settings *settings, const Art *art)
{
    canvas.theme = &settings->theme;
    canvas.art = art;
    canvas.unicode = canvas.colour = canvas.shades = true;
}

static int choose_pictures(const Settings *settings, bool is_colour_refused)
{
    int choice = settings->choices[SETTING_PICTURES];
    bool is_unwanted = is_colour_refused ||
                       settings->choices[SETTING_GLYPHS] == GLYPHS_ASCII ||
                       settings->choices[SETTING_SPRITES] == SWITCHED_OFF ||
                       !canvas.colour;

    if (!can_paint || (choice == PICTURES_AUTO && is_unwanted))
        return PICTURES_OFF;
    return choice;
}

void canvas_use(const Settings *settings, const Sprites *sprites,
                const Art *art)
{
    const char *no_colour = getenv("NO_COLOR");
    bool is_colour_refused = no_colour && *no_colour;
    int glyphs = settings->choices[SETTING_GLYPHS];
    bool able = has_colors() &&
                (settings->theme_is_chosen || !is_colour_refused) &&
                start_color() == OK && use_default_colors() == OK;

    canvas.theme = able ? &settings->theme : &settings->colourless;
    canvas.colour = theme_has_colour(canvas.theme);
    canvas.unicode = (glyphs == GLYPHS_UNICODE && terminal_takes_unicode()) ||
                     (glyphs == GLYPHS_AUTO && terminal_has_unicode());
    canvas.shades = canvas.colour && COLORS >= 256;
    canvas.sprites = canvas.shades && canvas.unicode &&
                             settings->choices[SETTING_SPRITES] == SWITCHED_ON
                         ? sprites
                         : NULL;
    canvas.art = art;
    canvas.motion = settings->choices[SETTING_MOTION] == SWITCHED_ON;
    canvas.pictures = choose_pictures(settings, is_colour_refused);
    canvas.edition++;
    if (canvas.pictures != PICTURES_OFF && !canvas.has_asked) {
        canvas.has_asked = true;
        answers_ask();
        terminal_repaint();
    }
}

static PictureSetup choose_setup(void)
{
    enum { USUAL_COLOURS = 256 };

    const Square usual_cell = {10, 20};
    Answers answers = answers_so_far();
    PictureSetup setup = {.size = {COLS, LINES},
                          .cell = terminal_cell_size(),
                          .sixel_colours = answers.sixel_colours
                                               ? answers.sixel_colours
                                               : USUAL_COLOURS};
    bool is_auto = canvas.pictures == PICTURES_AUTO;

    if (!setup.cell.x || !setup.cell.y)
        setup.cell = answers.cell;
    if (!setup.cell.x || !setup.cell.y) {
        if (is_auto)
            return setup;
        setup.cell = usual_cell;
    }
    if (canvas.pictures == PICTURES_KITTY || (is_auto && answers.has_kitty))
        setup.protocol = PROTOCOL_KITTY;
    else if (canvas.pictures == PICTURES_SIXEL ||
             (is_auto && answers.has_sixel))
        setup.protocol = PROTOCOL_SIXEL;
    return setup;
}

static void set_up_pictures(void)
{
    PictureSetup setup = choose_setup();

    canvas.cell = setup.protocol ? setup.cell : (Square){0, 0};
    if (setup.protocol && !canvas.has_asked_more) {
        canvas.has_asked_more = true;
        answers_ask_more();
    }
    terminal_use_pixel_mouse(answers_so_far().has_pixel_mouse ? canvas.cell
                                                              : (Square){0, 0});
    if (pictures_begin_frame(setup))
        terminal_repaint();
}

Square canvas_cell_pixels(void)
{
    return canvas.cell;
}

const Art *canvas_art(void)
{
    return canvas.art;
}

int canvas_edition(void)
{
    return canvas.edition;
}

const Sprites *canvas_sprites(void)
{
    return canvas.sprites;
}

bool canvas_has_motion(void)
{
    return canvas.motion && !pictures_are_slow();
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

/* Given a whole frame, curses scrolls the lines that it finds to have moved,
 * and the pictures would go with them. That has no switch, but one line has
 * nowhere to have moved from. */
static void refresh_line_by_line(void)
{
    untouchwin(stdscr);
    for (int y = 0; y < getmaxy(stdscr); y++) {
        touchline(stdscr, y, 1);
        refresh();
    }
}

void canvas_show(void)
{
    if (canvas_has_pictures())
        refresh_line_by_line();
    else
        refresh();
    if (!pictures_send())
        canvas_redraw_at(clock_seconds());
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
    int basic = (2 * red >= range ? COLOR_RED : 0) |
                (2 * green >= range ? COLOR_GREEN : 0) |
                (2 * blue >= range ? COLOR_BLUE : 0);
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

/* The same for characters that look the same, and seldom for others. */
static uint32_t look_of(wchar_t character, Style style)
{
    return (uint32_t)rng_mix(
        (uint64_t)character << 40 | (uint64_t)(uint16_t)style.fore << 24 |
        (uint64_t)(uint16_t)style.back << 8 | style.emphasis);
}

void canvas_put(int x, int y, wchar_t character, Style style)
{
    set_style(style);
    mvaddnwstr(y, x, &character, 1);
    pictures_note_text((Square){x, y}, look_of(character, style));
    if (uc_width(character, "UTF-8") == 2)
        pictures_note_text((Square){x + 1, y}, look_of(character, style));
}

Raster canvas_picture(Box box, Lattice lattice)
{
    Style plain = ink_style(INK_PLAIN);

    /* Sixel on the last line would scroll the screen. */
    box.width = int_min(box.width, COLS - box.x);
    box.height = int_min(box.height, LINES - 1 - box.y);
    if (box.x < 0 || box.y < 0 || box.width <= 0 || box.height <= 0)
        return (Raster){0};
    set_style(plain);
    for (int y = 0; y < box.height; y++)
        mvhline(box.y + y, box.x, ' ' | A_INVIS, box.width);
    return pictures_claim(box, lattice);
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

void canvas_fill(Box box, Ink ink)
{
    EACH_SQUARE (at, box.width, box.height)
        canvas_put(box.x + at.x, box.y + at.y, L' ', ink_style(ink));
}

Box canvas_size(void)
{
    return (Box){0, 0, COLS, LINES};
}

/* A theme brings its own background, so it can be read on any terminal. */
Box canvas_begin(void)
{
    canvas.next_frame = 0;
    set_up_pictures();
    set_style(ink_style(INK_PLAIN));
    for (int y = 0; y < LINES; y++)
        mvhline(y, 0, ' ', COLS);
    return canvas_size();
}
