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

Pty *pty_start(const char *arguments, TerminalSetup setup)
{
    Pty *pty = xcalloc(1, sizeof *pty);
    struct winsize size = {.ws_col = setup.columns ? setup.columns : 80,
                           .ws_row = setup.rows ? setup.rows : 24};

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
    return pty;
}

static void read_output(Pty *pty, int milliseconds)
{
    char bytes[1 << 14];

    poll(&(struct pollfd){pty->master, POLLIN, 0}, 1, milliseconds);
    for (ssize_t length = 0;
         (length = read(pty->master, bytes, sizeof bytes)) > 0;) {
        if (pty->raw.length > MOST_RAW)
            text_free(&pty->raw);
        text_append(&pty->raw, bytes, length);
        if (!pty->blind)
            vterm_input_write(pty->vterm, bytes, length);
    }
}

static void read_screen(Pty *pty)
{
    int rows = 0, columns = 0;

    vterm_get_size(pty->vterm, &rows, &columns);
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

bool pty_wait_for(Pty *pty, const char *text)
{
    for (double deadline = next_deadline(); clock_seconds() < deadline;) {
        bool running = is_running(pty);
        read_output(pty, POLL_MILLISECONDS);
        read_screen(pty);
        if (strstr(pty->screen.chars, text))
            return true;
        if (!running)
            break;
    }
    return false;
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
    if (!pty->blind)
        vterm_set_size(pty->vterm, rows, columns);
    ioctl(pty->master, TIOCSWINSZ,
          &(struct winsize){.ws_col = columns, .ws_row = rows});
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
    free(pty);
}
