/* Signal handlers only set flags, but for those of a crash, which put the
 * terminal back without the help of curses. */
#include "ui/term/terminal.h"

#include "ui/term/answers.h"
#include "ui/term/pictures.h"

#include <curses.h>
#include <fcntl.h>
#include <langinfo.h>
#include <locale.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <sys/ioctl.h>
#include <sys/select.h>
#include <termios.h>
#include <unistd.h>

enum { KILLED_STATUS = 128 };

/* Terminfo turns on clicks only; painting needs drags too, and a wide window
 * needs SGR's long numbers, which tmux's entry leaves out. A paste is asked for
 * in brackets, so that it is not taken for keys. */
static const char mouse_on[] = "\033[?1002h\033[?1006h";
static const char mouse_off[] = "\033[?1002l\033[?1000l\033[?1006l";
static const char pixels_on[] = "\033[?1016h";
static const char pixels_off[] = "\033[?1016l";
static const char paste_on[] = "\033[?2004h";
static const char paste_off[] = "\033[?2004l";

/* In seconds. An answer that came after clew had gone would go to the shell. */
static const double last_wait_for_answers = 0.25;

static const int stop_signals[] = {SIGHUP, SIGINT, SIGTERM, SIGQUIT};
static const int crash_signals[] = {SIGABRT, SIGSEGV, SIGBUS, SIGFPE, SIGILL};

static struct {
    SCREEN *screen;
    struct termios modes;
    char farewell[256]; /* restores the screen without the help of curses */
    sigset_t usual_mask;
    int wake[2];
    bool has_mouse, has_pixel_mouse, has_unicode;
} terminal;

static volatile sig_atomic_t stop_signal, suspending, resumed;

static void note_stop(int signal)
{
    stop_signal = signal;
}

static void note_suspend(int signal)
{
    suspending = signal;
}

static void note_resume(int signal)
{
    resumed = signal;
}

/* Safe in a signal handler, and on any thread. */
static void restore(void)
{
    const char *const parts[] = {pictures_eraser(),
                                 terminal.has_pixel_mouse ? pixels_off : "",
                                 terminal.farewell};

    tcsetattr(STDIN_FILENO, TCSANOW, &terminal.modes);
    for (int i = 0; i < COUNT_OF(parts); i++)
        if (write(STDOUT_FILENO, parts[i], strlen(parts[i])) < 0)
            _exit(EXIT_FAILURE);
}

static void crash(int signal)
{
    restore();
    raise(signal);
}

static void catch_signals(void)
{
    sigset_t held;

    sigemptyset(&held);
    sigaddset(&held, SIGWINCH);
    sigaddset(&held, SIGTSTP);
    for (int i = 0; i < COUNT_OF(stop_signals); i++) {
        sigaction(stop_signals[i], &(struct sigaction){.sa_handler = note_stop},
                  NULL);
        sigaddset(&held, stop_signals[i]);
    }
    for (int i = 0; i < COUNT_OF(crash_signals); i++)
        sigaction(
            crash_signals[i],
            &(struct sigaction){.sa_handler = crash, .sa_flags = SA_RESETHAND},
            NULL);
    sigaction(
        SIGCONT,
        &(struct sigaction){.sa_handler = note_resume, .sa_flags = SA_RESTART},
        NULL);
    sigaction(SIGTSTP, &(struct sigaction){.sa_handler = note_suspend}, NULL);
    sigprocmask(SIG_BLOCK, &held, &terminal.usual_mask);
}

static const char *capability(const char *name)
{
    const char *string = tigetstr(name);
    return string && !strchr(string, '$') ? string : "";
}

static void set_private_modes(bool on)
{
    if (!isatty(STDOUT_FILENO))
        return;
    if (terminal.has_mouse)
        fputs(on ? mouse_on : mouse_off, stdout);
    if (terminal.has_pixel_mouse)
        fputs(on ? pixels_on : pixels_off, stdout);
    fputs(on ? paste_on : paste_off, stdout);
    fflush(stdout);
}

void terminal_use_pixel_mouse(Square cell)
{
    bool is_wanted = terminal.has_mouse && cell.x > 0;

    keys_set_mouse_scale(is_wanted ? cell : (Square){0, 0});
    if (is_wanted == terminal.has_pixel_mouse)
        return;
    set_private_modes(false);
    terminal.has_pixel_mouse = is_wanted;
    set_private_modes(true);
}

void terminal_repaint(void)
{
    pictures_erase();
    clearok(curscr, TRUE);
}

Square terminal_cell_size(void)
{
    struct winsize size = {0};

    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) || !size.ws_col || !size.ws_row)
        return (Square){0, 0};
    return (Square){size.ws_xpixel / size.ws_col, size.ws_ypixel / size.ws_row};
}

/* Curses would do this itself, but leave those modes on for the shell. */
static void suspend(void)
{
    struct sigaction ours;
    sigset_t held;

    resumed = 0;
    pictures_erase();
    set_private_modes(false);
    endwin();
    sigaction(SIGTSTP, &(struct sigaction){.sa_handler = SIG_DFL}, &ours);
    sigprocmask(SIG_SETMASK, &terminal.usual_mask, &held);
    /* Under a script, which stops at once, the shell already has the terminal.
     * Then giving it back has stopped clew, and it has been resumed by now. */
    if (!resumed)
        raise(SIGTSTP);
    sigprocmask(SIG_SETMASK, &held, NULL);
    sigaction(SIGTSTP, &ours, NULL);
    resumed = SIGCONT;
}

/* However clew was stopped, the shell has had the terminal meanwhile. */
static void resume(void)
{
    if (!isendwin())
        endwin();
    refresh();
    resumed = 0;
    set_private_modes(true);
    terminal_repaint();
}

static void set_modes(void)
{
    struct termios modes;

    cbreak();
    noecho();
    tcgetattr(STDIN_FILENO, &modes);
    modes.c_iflag &= ~(tcflag_t)IXON;
    tcsetattr(STDIN_FILENO, TCSANOW, &modes);
    def_prog_mode();
    keypad(stdscr, TRUE);
    nodelay(stdscr, TRUE);
    curs_set(0);
    /* Shifting a line sideways would move its part of a picture. */
    idcok(stdscr, FALSE);
    keys_begin();
    mouseinterval(0);
    terminal.has_mouse =
        mousemask(BUTTON1_PRESSED | BUTTON1_RELEASED | BUTTON3_PRESSED |
                      BUTTON3_RELEASED | REPORT_MOUSE_POSITION,
                  NULL) != 0;
    snprintf(terminal.farewell, sizeof terminal.farewell, "%s%s%s%s%s%s",
             paste_off, terminal.has_mouse ? mouse_off : "", capability("sgr0"),
             capability("cnorm"), capability("rmkx"), capability("rmcup"));
    refresh();
    set_private_modes(true);
    alloc_last_words = restore;
}

/* Only curses goes by the locale. If the user's is not UTF-8, one that is lets
 * them still ask for Unicode, and type it. */
static void choose_locale(void)
{
    const char *name = getenv("TERM");

    setlocale(LC_CTYPE, "");
    /* The Linux console's font has few of the glyphs. */
    terminal.has_unicode =
        terminal_takes_unicode() &&
        strncmp(name ? name : "", "linux", strlen("linux")) != 0;
    if (!terminal_takes_unicode())
        setlocale(LC_CTYPE, "C.UTF-8");
}

const char *terminal_open(void)
{
    if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO))
        return "this needs a terminal; 'clew --help' lists commands that do "
               "not";
    if (pipe(terminal.wake))
        return "there are too many open files";
    fcntl(terminal.wake[0], F_SETFL, O_NONBLOCK);
    fcntl(terminal.wake[1], F_SETFL, O_NONBLOCK);
    /* If exported, these would pin the size that the window once had. */
    unsetenv("LINES");
    unsetenv("COLUMNS");
    tcgetattr(STDIN_FILENO, &terminal.modes);
    catch_signals();
    choose_locale();
    terminal.screen = newterm(NULL, stdout, stdin);
    if (terminal.screen && tigetstr("cup")) {
        set_modes();
        return NULL;
    }
    if (terminal.screen)
        terminal_close();
    return "this terminal cannot show a screen: set TERM, for instance to "
           "xterm-256color";
}

static void await_answers(void)
{
    for (double waited = answers_awaited_for();
         waited >= 0 && waited < last_wait_for_answers && isatty(STDIN_FILENO);
         waited = answers_awaited_for())
        if (keys_read().kind == INPUT_NONE)
            poll(&(struct pollfd){STDIN_FILENO, POLLIN, 0}, 1, 10);
}

void terminal_close(void)
{
    await_answers();
    pictures_end();
    if (alloc_last_words)
        set_private_modes(false);
    alloc_last_words = NULL;
    endwin();
    delscreen(terminal.screen);
    keys_end();
    for (int i = 0; i < COUNT_OF(crash_signals); i++)
        signal(crash_signals[i], SIG_DFL);
}

void terminal_finish_signal(void)
{
    signal(SIGTSTP, SIG_DFL);
    signal(SIGWINCH, SIG_DFL);
    sigprocmask(SIG_SETMASK, &terminal.usual_mask, NULL);
    if (stop_signal)
        exit(KILLED_STATUS + stop_signal);
}

bool terminal_has_unicode(void)
{
    return terminal.has_unicode;
}

bool terminal_takes_unicode(void)
{
    return !strcmp(nl_langinfo(CODESET), "UTF-8");
}

int terminal_wake_fd(void)
{
    return terminal.wake[1];
}

bool terminal_wait(double seconds)
{
    struct timespec limit = {(time_t)seconds,
                             (long)((seconds - (double)(time_t)seconds) * 1e9)};
    char bytes[64];
    fd_set ready;

    /* A wait that ends at once lets no signal in, so they get their chance
     * here. */
    bool signalled = pselect(0, NULL, NULL, NULL, &(struct timespec){0, 0},
                             &terminal.usual_mask) < 0;
    FD_ZERO(&ready);
    FD_SET(STDIN_FILENO, &ready);
    FD_SET(terminal.wake[0], &ready);
    int count =
        signalled || resumed || suspending
            ? 1
            : pselect(terminal.wake[0] + 1, &ready, NULL, NULL,
                      seconds < 0 ? NULL : &limit, &terminal.usual_mask);
    while (read(terminal.wake[0], bytes, sizeof bytes) > 0)
        continue;
    return count != 0;
}

Input terminal_read(void)
{
    if (stop_signal || !isatty(STDIN_FILENO))
        return (Input){.kind = INPUT_GONE};
    if (suspending) {
        suspending = 0;
        suspend();
    }
    if (resumed) {
        resume();
        return (Input){.kind = INPUT_REDRAW};
    }
    Input input = keys_read();
    /* Curses has cleared the screen. */
    if (input.kind == INPUT_RESIZE) {
        terminal_repaint();
        input.kind = INPUT_REDRAW;
    }
    return input;
}
