/* Prints the README's picture as SVG: the real program, playing and digging. */
#include "base/square.h"
#include "session.h"

#include <locale.h>
#include <stdio.h>
#include <unistd.h>

enum { COLUMNS = 80, ROWS = 24, WIDE = 9, TALL = 18, GAP = 12 };

static unsigned rgb_of(VTermScreen *screen, VTermColor colour, unsigned usual)
{
    if (VTERM_COLOR_IS_DEFAULT_FG(&colour) ||
        VTERM_COLOR_IS_DEFAULT_BG(&colour))
        return usual;
    vterm_screen_convert_color_to_rgb(screen, &colour);
    return (unsigned)(colour.rgb.red << 16 | colour.rgb.green << 8 |
                      colour.rgb.blue);
}

static void print_cell(VTermScreen *screen, Square at, int top)
{
    VTermScreenCell cell;

    vterm_screen_get_cell(screen, (VTermPos){at.y, at.x}, &cell);
    unsigned colours[] = {rgb_of(screen, cell.fg, 0xd0d0d0),
                          rgb_of(screen, cell.bg, 0)};
    unsigned fore = colours[cell.attrs.reverse],
             back = colours[!cell.attrs.reverse];
    if (back)
        printf("<path d='M%d %dh%dv%dh-%dz' fill='#%06x'/>", at.x * WIDE,
               top + at.y * TALL, WIDE, TALL, WIDE, back);
    if (cell.chars[0] > ' ' && fore != back)
        printf("<text x='%d' y='%d' fill='#%06x'>&#%u;</text>", at.x * WIDE,
               top + at.y * TALL + 14, fore, cell.chars[0]);
    if (at.x == COLUMNS - 1)
        putchar('\n');
}

static bool print_screen(const char *arguments, const char *keys,
                         const char *awaited, int top)
{
    Session *session = session_start(
        arguments, (TerminalSetup){.environment = "HOME=/dev/null"});
    bool shown =
        session_wait_for(session, "? help") && session_send(session, keys) &&
        session_wait_for(session, awaited) && session_catch_up(session);

    printf("<rect y='%d' width='%d' height='%d'/>\n", top, COLUMNS * WIDE,
           ROWS * TALL);
    EACH_SQUARE (at, COLUMNS, ROWS)
        print_cell(vterm_obtain_screen(session->vterm), at, top);
    session_free(session);
    return shown;
}

int main(void)
{
    setlocale(LC_CTYPE, "C.UTF-8");
    if (chdir(SOURCE_FOLDER))
        return EXIT_FAILURE;
    printf("<svg xmlns='http://www.w3.org/2000/svg' width='%d' height='%d' "
           "font-family='DejaVu Sans Mono,monospace' font-size='15' "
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
