/* Plays moves in the real program on a pseudo-terminal of 1600 by 1000 pixels,
 * with motion on, and gives the processor time and the bytes that each takes,
 * from the key until the screen is still. */
#include "base/disk.h"
#include "base/path.h"
#include "base/text.h"

#include <poll.h>
#include <pty.h>
#include <signal.h>
#include <stdio.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum { MOVES_TIMED = 60, STILL_MILLISECONDS = 250, FIRST_MILLISECONDS = 1500 };

typedef struct {
    pid_t pid;
    int terminal;
    clockid_t clock;
} Player;

static double milliseconds_used(const Player *player)
{
    struct timespec used;

    clock_gettime(player->clock, &used);
    return (double)used.tv_sec * 1e3 + (double)used.tv_nsec / 1e6;
}

static double read_until_still(const Player *player, int milliseconds)
{
    char bytes[1 << 16];
    double total = 0;

    while (poll(&(struct pollfd){player->terminal, POLLIN, 0}, 1,
                milliseconds) > 0) {
        ssize_t length = read(player->terminal, bytes, sizeof bytes);
        if (length <= 0)
            break;
        total += (double)length;
    }
    return total;
}

static void use_home(const char *home, const char *pictures)
{
    char *folder = path_join(home, "clew");
    char *path = path_join(folder, "settings.ini");
    char *settings = xformat("[settings]\npictures = %s\n", pictures);

    if (!disk_make_folders(folder) ||
        !disk_write(path, settings, SURVIVES_KILL))
        exit(EXIT_FAILURE);
    setenv("XDG_CONFIG_HOME", home, true);
    setenv("XDG_DATA_HOME", home, true);
    setenv("TERM", "xterm-256color", true);
    setenv("LC_ALL", "C.UTF-8", true);
    free(settings);
    free(path);
    free(folder);
}

static Player start(const char *clew, const char *room)
{
    struct winsize size = {
        .ws_col = 160, .ws_row = 50, .ws_xpixel = 1600, .ws_ypixel = 1000};
    Player player = {0};

    player.pid = forkpty(&player.terminal, NULL, NULL, &size);
    if (!player.pid) {
        execl(clew, clew, "play", room, (char *)NULL);
        _exit(EXIT_FAILURE);
    }
    clock_getcpuclockid(player.pid, &player.clock);
    return player;
}

static int by_size(const void *a, const void *b)
{
    double difference = *(const double *)a - *(const double *)b;

    if (difference < 0)
        return -1;
    return difference > 0 ? 1 : 0;
}

static void time_moves(const Player *player, const char *keys)
{
    double times[MOVES_TIMED], sizes[MOVES_TIMED];
    int count = 0;

    for (; keys[count] && count < MOVES_TIMED; count++) {
        double began = milliseconds_used(player);
        if (write(player->terminal, &keys[count], 1) != 1)
            exit(EXIT_FAILURE);
        sizes[count] = read_until_still(player, STILL_MILLISECONDS);
        times[count] = milliseconds_used(player) - began;
    }
    qsort(times, count, sizeof *times, by_size);
    qsort(sizes, count, sizeof *sizes, by_size);
    printf("a move %.1f ms and %.1f KB at the median, %.1f ms and %.1f KB at "
           "most; ",
           times[count / 2], sizes[count / 2] / 1000, times[count - 1],
           sizes[count - 1] / 1000);
}

int main(int argc, char **argv)
{
    if (argc != 6 || !*argv[3]) {
        fputs("usage: frames CLEW ROOM KEYS off|kitty|sixel NEW-FOLDER\n",
              stderr);
        return EXIT_FAILURE;
    }
    use_home(argv[5], argv[4]);
    Player player = start(argv[1], argv[2]);
    double first = read_until_still(&player, FIRST_MILLISECONDS);

    printf("%s: opening %.0f ms and %.0f KB; ", argv[4],
           milliseconds_used(&player), first / 1000);
    time_moves(&player, argv[3]);
    double began = milliseconds_used(&player);
    read_until_still(&player, 1000);
    printf("an idle second %.1f ms\n", milliseconds_used(&player) - began);
    kill(player.pid, SIGKILL);
    waitpid(player.pid, NULL, 0);
    return EXIT_SUCCESS;
}
