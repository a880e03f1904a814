#include "session.h"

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

Session *session_start(const char *arguments, TerminalSetup setup)
{
    Session *session = xcalloc(1, sizeof *session);
    struct winsize size = {.ws_col = setup.columns ? setup.columns : 80,
                           .ws_row = setup.rows ? setup.rows : 24};

    if (openpty(&session->master, &session->slave, NULL, NULL, &size))
        abort();
    session->pid = fork();
    if (!session->pid) {
        close(session->master);
        login_tty(session->slave);
        become_clew(arguments, setup);
    }
    fcntl(session->master, F_SETFL, O_NONBLOCK);
    session->vterm = vterm_new(size.ws_row, size.ws_col);
    vterm_set_utf8(session->vterm, true);
    vterm_screen_enable_altscreen(vterm_obtain_screen(session->vterm), true);
    vterm_screen_reset(vterm_obtain_screen(session->vterm), true);
    return session;
}

static void read_output(Session *session, int milliseconds)
{
    char bytes[1 << 14];

    poll(&(struct pollfd){session->master, POLLIN, 0}, 1, milliseconds);
    for (ssize_t length = 0;
         (length = read(session->master, bytes, sizeof bytes)) > 0;) {
        if (session->raw.length > MOST_RAW)
            text_free(&session->raw);
        text_append(&session->raw, bytes, length);
        if (!session->blind)
            vterm_input_write(session->vterm, bytes, length);
    }
}

static void read_screen(Session *session)
{
    int rows = 0, columns = 0;

    vterm_get_size(session->vterm, &rows, &columns);
    text_truncate(&session->screen, 0);
    for (int row = 0; row < rows; row++) {
        char line[4096];
        text_append(&session->screen, line,
                    vterm_screen_get_text(
                        vterm_obtain_screen(session->vterm), line, sizeof line,
                        (VTermRect){row, row + 1, 0, columns}));
        text_add(&session->screen, "\n");
    }
}

static bool is_running(const Session *session)
{
    siginfo_t info = {0};
    return session->pid &&
           !waitid(P_PID, session->pid, &info, WEXITED | WNOHANG | WNOWAIT) &&
           !info.si_pid;
}

bool session_send(Session *session, const char *keys)
{
    for (double deadline = next_deadline();
         *keys && clock_seconds() < deadline && is_running(session);) {
        ssize_t written = write(session->master, keys, strlen(keys));
        keys += written > 0 ? written : 0;
        read_output(session, *keys ? POLL_MILLISECONDS : 0);
    }
    return !*keys;
}

bool session_wait_for(Session *session, const char *text)
{
    for (double deadline = next_deadline(); clock_seconds() < deadline;) {
        bool running = is_running(session);
        read_output(session, POLL_MILLISECONDS);
        read_screen(session);
        if (strstr(session->screen.chars, text))
            return true;
        if (!running)
            break;
    }
    return false;
}

bool session_catch_up(Session *session)
{
    int waiting = 1;

    for (double deadline = next_deadline();
         waiting && clock_seconds() < deadline && is_running(session);) {
        read_output(session, 1);
        ioctl(session->slave, FIONREAD, &waiting);
    }
    return !waiting;
}

void session_resize(Session *session, int columns, int rows)
{
    if (!session->blind)
        vterm_set_size(session->vterm, rows, columns);
    ioctl(session->master, TIOCSWINSZ,
          &(struct winsize){.ws_col = columns, .ws_row = rows});
}

bool session_find(Session *session, const char *text, int *column, int *row)
{
    if (!session_wait_for(session, text))
        return false;

    const char *found = strstr(session->screen.chars, text),
               *line = session->screen.chars;
    for (*row = 0; strchr(line, '\n') < found; ++*row)
        line = strchr(line, '\n') + 1;
    *column = string_characters(line, found - line);
    return true;
}

void session_click(Session *session, int column, int row)
{
    char *click = xformat("\033[<0;%d;%dM\033[<0;%d;%dm", column + 1, row + 1,
                          column + 1, row + 1);

    session_send(session, click);
    free(click);
}

int session_wait_for_exit(Session *session, int signal)
{
    int status = 0;

    if (signal)
        kill(session->pid, signal);
    for (double deadline = next_deadline();
         is_running(session) && clock_seconds() < deadline;)
        read_output(session, POLL_MILLISECONDS);
    kill(session->pid, SIGKILL);
    waitpid(session->pid, &status, 0);
    session->pid = 0;
    read_output(session, 0);
    read_screen(session);
    return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

void session_free(Session *session)
{
    if (session->pid)
        session_wait_for_exit(session, SIGKILL);
    close(session->master);
    close(session->slave);
    vterm_free(session->vterm);
    text_free(&session->screen);
    text_free(&session->raw);
    free(session);
}
