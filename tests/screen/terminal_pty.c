/* libvterm knows no images, so their sequences are taken out of the stream
 * before it, and the questions about them are answered here. */
#include "terminal_pty.h"

#include "base/clock.h"

#include <fcntl.h>
#include <poll.h>
#include <pty.h>
#include <signal.h>
#include <stdio.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <unistd.h>
#include <utmp.h>

enum {
    USUAL_PATIENCE = 60, /* seconds */
    POLL_MILLISECONDS = 5,
    MOST_ARGUMENTS = 16,
    MOST_RAW = 1 << 20
};

/* Where failures are expected, CLEW_PATIENCE makes them quicker. */
static double next_deadline(void)
{
    const char *seconds = getenv("CLEW_PATIENCE");

    return clock_seconds() + (seconds ? strtod(seconds, NULL) : USUAL_PATIENCE);
}

static void become_clew(const char *arguments, TerminalSetup setup)
{
    char *words[MOST_ARGUMENTS] = {xstrdup(setup.program ? setup.program
                                                         : getenv("CLEW"))},
         *line = xstrdup(arguments), *home = getcwd(NULL, 0);

    for (int i = 1; (words[i] = strtok(i == 1 ? line : NULL, " ")); i++)
        continue;
    for (const char *const *name =
             (const char *[]){"XDG_CONFIG_HOME", "XDG_DATA_HOME",
                              "XDG_STATE_HOME", "NO_COLOR", "LC_ALL",
                              "LC_CTYPE", NULL};
         *name; name++)
        unsetenv(*name);
    setenv("HOME", home, true);
    setenv("LANG", "C.UTF-8", true);
    setenv("TERM", setup.term ? setup.term : "xterm-256color", true);
    /* As "linux", curses would load libgpm, which leaks if it finds no mouse.
     */
    setenv("NCURSES_GPM_TERMS", "none", true);
    if (setup.environment)
        putenv(xstrdup(setup.environment));
    execv(words[0], words);
    _exit(127);
}

static bool shows_pictures(Says says)
{
    return says == SAYS_KITTY || says == SAYS_SIXEL;
}

static struct winsize window_size(Says says, int columns, int rows)
{
    struct winsize size = {.ws_col = columns, .ws_row = rows};

    if (shows_pictures(says)) {
        size.ws_xpixel = columns * CELL_WIDTH;
        size.ws_ypixel = rows * CELL_HEIGHT;
    }
    return size;
}

static int rub_out(VTermRect rect, void *images)
{
    EACH_SQUARE (at, rect.end_col - rect.start_col,
                 rect.end_row - rect.start_row)
        images_rub_out(images,
                       (Square){rect.start_col + at.x, rect.start_row + at.y});
    return 1;
}

Pty *pty_start(const char *arguments, TerminalSetup setup)
{
    Pty *pty = xcalloc(1, sizeof *pty);
    static const VTermScreenCallbacks callbacks = {.damage = rub_out};
    struct winsize size =
        window_size(setup.says, setup.columns ? setup.columns : 80,
                    setup.rows ? setup.rows : 24);

    if (openpty(&pty->master, &pty->slave, NULL, NULL, &size))
        abort();
    pty->pid = fork();
    if (!pty->pid) {
        close(pty->master);
        login_tty(pty->slave);
        become_clew(arguments, setup);
    }
    fcntl(pty->master, F_SETFL, O_NONBLOCK);
    pty->vterm = vterm_new(size.ws_row, size.ws_col);
    vterm_set_utf8(pty->vterm, true);
    vterm_screen_enable_altscreen(vterm_obtain_screen(pty->vterm), true);
    vterm_screen_reset(vterm_obtain_screen(pty->vterm), true);
    pty->says = setup.says;
    if (shows_pictures(setup.says))
        images_resize(&pty->images, (Square){size.ws_col, size.ws_row});
    if (setup.says == SAYS_SIXEL) {
        vterm_screen_set_callbacks(vterm_obtain_screen(pty->vterm), &callbacks,
                                   &pty->images);
    }
    return pty;
}

static void answer(const Pty *pty, const char *text)
{
    if (pty->says != SAYS_NOTHING && write(pty->master, text, strlen(text)) < 0)
        perror("answer");
}

static bool is_whole(const Text *sequence)
{
    char last = sequence->chars[sequence->length - 1];

    if (sequence->length < 2)
        return false;
    if (strchr("P_", sequence->chars[1]))
        return last == '\\' && sequence->chars[sequence->length - 2] == '\033';
    return sequence->chars[1] != '[' || (sequence->length > 2 && last >= '@');
}

/* Returns whether it was about pictures, and so is not for libvterm. */
static bool take_sequence(Pty *pty)
{
    char *sequence = pty->sequence.chars;
    bool is_kitty = sequence[1] == '_' && pty->says == SAYS_KITTY;
    bool is_sixel = sequence[1] == 'P' && pty->says == SAYS_SIXEL;
    VTermPos cursor;

    if (!strcmp(sequence, "\033[c"))
        answer(pty,
               pty->says == SAYS_SIXEL ? "\033[?62;4;22c" : "\033[?62;22c");
    if (!is_kitty && !is_sixel)
        return false;
    sequence[pty->sequence.length - 2] = '\0';
    vterm_state_get_cursorpos(vterm_obtain_state(pty->vterm), &cursor);
    if (is_sixel)
        images_take_sixel(&pty->images, sequence + 2,
                          (Square){cursor.col, cursor.row});
    else if (strstr(sequence, "a=q"))
        answer(pty, "\033_Gi=1;OK\033\\");
    else
        images_take_kitty(&pty->images, sequence + 3,
                          (Square){cursor.col, cursor.row});
    return true;
}

static void show(Pty *pty, const char *bytes, size_t length)
{
    if (!pty->blind)
        vterm_input_write(pty->vterm, bytes, length);
}

static void interpret(Pty *pty, const char *bytes, size_t length)
{
    for (const char *at = bytes, *end = bytes + length; at < end;) {
        const char *escape =
            pty->sequence.length ? at : memchr(at, '\033', end - at);
        show(pty, at, (escape ? escape : end) - at);
        if (!escape)
            return;
        text_add_char(&pty->sequence, *escape);
        at = escape + 1;
        if (!is_whole(&pty->sequence))
            continue;
        if (!take_sequence(pty))
            show(pty, pty->sequence.chars, pty->sequence.length);
        text_truncate(&pty->sequence, 0);
    }
}

/* Returns whether there was any. */
static bool read_output(Pty *pty, int milliseconds)
{
    char bytes[1 << 14];
    bool any = false;

    poll(&(struct pollfd){pty->master, POLLIN, 0}, 1, milliseconds);
    for (ssize_t length = 0;
         (length = read(pty->master, bytes, sizeof bytes)) > 0;) {
        if (pty->raw.length > MOST_RAW)
            text_free(&pty->raw);
        text_append(&pty->raw, bytes, length);
        interpret(pty, bytes, length);
        any = true;
    }
    return any;
}

/* Whether its main thread has work to do. Only Linux tells. */
static bool is_busy(const Pty *pty)
{
    char path[32], state = 'S';

    snprintf(path, sizeof path, "/proc/%d/stat", (int)pty->pid);
    FILE *file = fopen(path, "r");
    if (!file)
        return false;
    bool is_read = fscanf(file, "%*d %*s %c", &state) == 1;
    fclose(file);
    return is_read && state == 'R';
}

/* A frame comes in pieces, and a test must not judge half of one. */
static void read_rest_of_frame(Pty *pty)
{
    enum { MOST_READS = 100 };

    for (int i = 0; i < MOST_READS; i++) {
        bool was_busy = is_busy(pty);
        if (!read_output(pty, was_busy ? 1 : 0) && !was_busy)
            return;
    }
}

static void read_screen(Pty *pty)
{
    int rows = 0, columns = 0;

    vterm_get_size(pty->vterm, &rows, &columns);
    images_compose(&pty->images);
    text_truncate(&pty->screen, 0);
    for (int row = 0; row < rows; row++) {
        char line[4096];
        text_append(&pty->screen, line,
                    vterm_screen_get_text(
                        vterm_obtain_screen(pty->vterm), line, sizeof line,
                        (VTermRect){row, row + 1, 0, columns}));
        text_add(&pty->screen, "\n");
    }
}

static bool is_running(const Pty *pty)
{
    siginfo_t info = {0};
    return pty->pid &&
           !waitid(P_PID, pty->pid, &info, WEXITED | WNOHANG | WNOWAIT) &&
           !info.si_pid;
}

bool pty_send(Pty *pty, const char *keys)
{
    for (double deadline = next_deadline();
         *keys && clock_seconds() < deadline && is_running(pty);) {
        ssize_t written = write(pty->master, keys, strlen(keys));
        keys += written > 0 ? written : 0;
        read_output(pty, *keys ? POLL_MILLISECONDS : 0);
    }
    return !*keys;
}

bool pty_wait_until(Pty *pty, bool (*holds)(const Pty *pty, const void *wish),
                    const void *wish)
{
    for (double deadline = next_deadline(); clock_seconds() < deadline;) {
        bool running = is_running(pty);
        read_output(pty, POLL_MILLISECONDS);
        read_rest_of_frame(pty);
        read_screen(pty);
        if (holds(pty, wish))
            return true;
        if (!running)
            break;
    }
    return false;
}

static bool shows_text(const Pty *pty, const void *text)
{
    return strstr(pty->screen.chars, text) != NULL;
}

bool pty_wait_for(Pty *pty, const char *text)
{
    return pty_wait_until(pty, shows_text, text);
}

bool pty_catch_up(Pty *pty)
{
    int waiting = 1;

    for (double deadline = next_deadline();
         waiting && clock_seconds() < deadline && is_running(pty);) {
        read_output(pty, 1);
        ioctl(pty->slave, FIONREAD, &waiting);
    }
    return !waiting;
}

void pty_resize(Pty *pty, int columns, int rows)
{
    struct winsize size = window_size(pty->says, columns, rows);

    if (shows_pictures(pty->says))
        images_resize(&pty->images, (Square){columns, rows});
    if (!pty->blind)
        vterm_set_size(pty->vterm, rows, columns);
    ioctl(pty->master, TIOCSWINSZ, &size);
}

bool pty_find(Pty *pty, const char *text, int *column, int *row)
{
    if (!pty_wait_for(pty, text))
        return false;

    const char *found = strstr(pty->screen.chars, text),
               *line = pty->screen.chars;
    for (*row = 0; strchr(line, '\n') < found; ++*row)
        line = strchr(line, '\n') + 1;
    *column = string_characters(line, found - line);
    return true;
}

void pty_click(Pty *pty, int column, int row)
{
    char *click = xformat("\033[<0;%d;%dM\033[<0;%d;%dm", column + 1, row + 1,
                          column + 1, row + 1);

    pty_send(pty, click);
    free(click);
}

int pty_wait_for_exit(Pty *pty, int signal)
{
    int status = 0;

    if (signal)
        kill(pty->pid, signal);
    for (double deadline = next_deadline();
         is_running(pty) && clock_seconds() < deadline;)
        read_output(pty, POLL_MILLISECONDS);
    kill(pty->pid, SIGKILL);
    waitpid(pty->pid, &status, 0);
    pty->pid = 0;
    read_output(pty, 0);
    read_screen(pty);
    return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

void pty_free(Pty *pty)
{
    if (pty->pid)
        pty_wait_for_exit(pty, SIGKILL);
    close(pty->master);
    close(pty->slave);
    vterm_free(pty->vterm);
    text_free(&pty->screen);
    text_free(&pty->raw);
    text_free(&pty->sequence);
    images_free(&pty->images);
    free(pty);
}
