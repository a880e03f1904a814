/* Times the composing of frames at 250 by 70, and counts the bytes that each
 * move sends, over a room's solution with sprites and motion on. */
#include "base/clock.h"
#include "files/room/room_file.h"
#include "ui/term/terminal.h"
#include "ui/view/room_draw.h"

#include <locale.h>
#include <poll.h>
#include <pty.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

enum { COLUMNS = 250, ROWS = 70, MOVES_TIMED = 60 };

/* Goes to the terminal after each move, for the reader to count by. */
static const char end_of_move = '\001';

static double draw_frame(RoomView *view, const Keymap *keymap)
{
    double began = clock_seconds();

    room_view_draw(view, keymap, room_view_frame(view, canvas_begin()),
                   (KeyHint[]){{0}});
    double took = clock_seconds() - began;
    canvas_show();
    return took;
}

static void play(Game *game, Moves moves, Scale scale, FILE *report)
{
    static Sprites sprites;
    Settings settings;
    RoomView view = {.viewport.wanted = scale};
    double total = 0, longest = 0;
    int frames = 0;

    settings_read(&settings, NULL, &(Diagnostics){0});
    if (sprites_load(&sprites, &(Diagnostics){0}) || terminal_open())
        _exit(EXIT_FAILURE);
    canvas_use(&settings, &sprites);
    room_view_set_game(&view, game);
    for (int i = -1; i < int_min(moves.count, MOVES_TIMED); i++) {
        if (i >= 0)
            game_play(game, moves.items[i]);
        do {
            double took = draw_frame(&view, &settings.keymap);
            total += took;
            longest = took > longest ? took : longest;
            frames++;
            poll(NULL, 0,
                 int_max(
                     0, (int)(1000 * (canvas_next_frame() - clock_seconds()))));
        } while (canvas_next_frame());
        putchar(end_of_move);
        fflush(stdout);
    }
    terminal_close();
    fprintf(report, "a frame: %.2f ms, and %.2f at worst; ",
            1000 * total / frames, 1000 * longest);
    fflush(report);
}

static int by_size(const void *a, const void *b)
{
    return *(const int *)a - *(const int *)b;
}

static void count_bytes(int terminal)
{
    int sizes[MOVES_TIMED + 2] = {0}, count = 0;

    for (char byte; read(terminal, &byte, 1) == 1;)
        if (byte == end_of_move)
            count++;
        else
            sizes[count]++;
    wait(NULL);
    /* The first frame draws the whole screen, and is no move. */
    if (count < 2)
        return;
    qsort(sizes + 1, count - 1, sizeof *sizes, by_size);
    printf("a move: %d bytes at the median, and %d at most\n",
           sizes[(count + 1) / 2], sizes[count - 1]);
}

int main(int argc, char **argv)
{
    Room *room = argc >= 3 ? room_load(argv[1], &(Diagnostics){0}) : NULL;
    Moves moves = {0};
    int terminal = -1;

    if (!room || moves_parse(argv[2], &moves)) {
        fputs("usage: frames ROOM MOVES [large]\n", stderr);
        return EXIT_FAILURE;
    }
    FILE *report = fdopen(dup(STDOUT_FILENO), "w");
    setenv("TERM", "xterm-256color", true);
    setenv("LC_ALL", "C.UTF-8", true);
    setlocale(LC_CTYPE, "");
    if (forkpty(&terminal, NULL, NULL,
                &(struct winsize){.ws_col = COLUMNS, .ws_row = ROWS}))
        count_bytes(terminal);
    else
        play(game_new(room), moves, argc > 3 ? SCALE_LARGE : SCALE_FITTING,
             report);
    fclose(report);
    return EXIT_SUCCESS;
}
