/* Prints the README's picture as SVG: the real program, playing and digging. */
#include "terminal_pty.h"

#include <locale.h>
#include <stdio.h>
#include <unistd.h>

enum { COLUMNS = 104, ROWS = 28, WIDE = 8, TALL = 16, GAP = 12 };

enum { UPPER_HALF = 0x2580, LOWER_HALF = 0x2584 };

/* A character, or 0, on two pixels. */
typedef struct {
    unsigned character, ink, halves[2];
} Glyph;

static unsigned rgb_of(VTermScreen *screen, VTermColor colour, unsigned usual)
{
    if (VTERM_COLOR_IS_DEFAULT_FG(&colour) ||
        VTERM_COLOR_IS_DEFAULT_BG(&colour))
        return usual;
    vterm_screen_convert_color_to_rgb(screen, &colour);
    return (unsigned)(colour.rgb.red << 16 | colour.rgb.green << 8 |
                      colour.rgb.blue);
}

static Glyph glyph_at(VTermScreen *screen, int column, int row)
{
    VTermScreenCell cell;

    vterm_screen_get_cell(screen, (VTermPos){row, column}, &cell);
    unsigned colours[] = {rgb_of(screen, cell.fg, 0xd0d0d0),
                          rgb_of(screen, cell.bg, 0)};
    unsigned fore = colours[cell.attrs.reverse],
             back = colours[!cell.attrs.reverse], code = cell.chars[0];
    bool is_text = code > ' ' && code != UPPER_HALF && code != LOWER_HALF;
    return (Glyph){
        is_text && fore != back ? code : 0,
        fore,
        {code == UPPER_HALF ? fore : back, code == LOWER_HALF ? fore : back}};
}

static void print_row(VTermScreen *screen, int row, int top)
{
    Glyph glyphs[COLUMNS];

    for (int x = 0; x < COLUMNS; x++)
        glyphs[x] = glyph_at(screen, x, row);
    for (int half = 0; half < 2; half++)
        for (int x = 0, end = 0; x < COLUMNS; x = end) {
            unsigned colour = glyphs[x].halves[half];
            while (end < COLUMNS && glyphs[end].halves[half] == colour)
                end++;
            if (colour)
                printf("<path d='M%d %dH%dv%dH%d' fill='#%06x'/>", x * WIDE,
                       top + half * TALL / 2, end * WIDE, TALL / 2, x * WIDE,
                       colour);
        }
    for (int x = 0; x < COLUMNS; x++)
        if (glyphs[x].character)
            printf("<text x='%d' y='%d' fill='#%06x'>&#%u;</text>", x * WIDE,
                   top + TALL * 3 / 4, glyphs[x].ink, glyphs[x].character);
    putchar('\n');
}

static bool print_screen(const char *arguments, const char *keys,
                         const char *awaited, int top)
{
    Pty *pty =
        pty_start(arguments, (TerminalSetup){COLUMNS, ROWS,
                                             .environment = "HOME=/dev/null"});
    bool shown = pty_wait_for(pty, "? help") && pty_send(pty, keys) &&
                 pty_wait_for(pty, awaited) && pty_catch_up(pty);

    printf("<rect y='%d' width='%d' height='%d'/>\n", top, COLUMNS * WIDE,
           ROWS * TALL);
    for (int row = 0; row < ROWS; row++)
        print_row(vterm_obtain_screen(pty->vterm), row, top + row * TALL);
    pty_free(pty);
    return shown;
}

int main(void)
{
    setlocale(LC_CTYPE, "C.UTF-8");
    if (chdir(SOURCE_FOLDER))
        return EXIT_FAILURE;
    printf("<svg xmlns='http://www.w3.org/2000/svg' width='%d' height='%d' "
           "font-family='DejaVu Sans Mono,monospace' font-size='13' "
           "shape-rendering='crispEdges'>\n",
           COLUMNS * WIDE, 2 * ROWS * TALL + GAP);
    bool shown = print_screen("play rooms/6-two-rules/the-hook.ini", "xx6x",
                              "next monster", 0) &&
                 print_screen("dig data/dungeons/1-the-first-wall.ini",
                              "R zzzzzzzzzzzz.....,,,,,,,,,,,,,,", "A wall!",
                              ROWS * TALL + GAP);
    puts("</svg>");
    return shown ? EXIT_SUCCESS : EXIT_FAILURE;
}
