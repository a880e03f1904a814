#include "ui/term/terminal.h"

#include <curses.h>
#include <fcntl.h>
#include <langinfo.h>
#include <locale.h>
#include <signal.h>
#include <stdio.h>
#include <sys/select.h>
#include <termios.h>
#include <unistd.h>

enum { ESCAPE_MILLISECONDS = 25, KILLED_STATUS = 128 };

/* Terminfo turns on clicks only; painting needs drags too. */
static const char drags_on[] = "\033[?1002h",
                  mouse_off[] = "\033[?1002l\033[?1000l\033[?1006l";

static const int stop_signals[] = {SIGHUP, SIGINT, SIGTERM, SIGQUIT};
static const int crash_signals[] = {SIGABRT, SIGSEGV, SIGBUS, SIGFPE, SIGILL};

static struct {
    SCREEN *screen;
    struct termios modes;
    char farewell[256]; /* restores the screen without the help of curses */
    sigset_t usual_mask;
    int wake[2];
    bool has_mouse, button_down;
    LIST(MEVENT) mouse; /* not yet taken; the last is the next */
} terminal;

static volatile sig_atomic_t stop_signal, resumed;

static void note_stop(int signal)
{
    stop_signal = signal;
}

static void note_resume(int signal)
{
    resumed = signal;
}

static void crash(int signal)
{
    tcsetattr(STDIN_FILENO, TCSANOW, &terminal.modes);
    if (write(STDOUT_FILENO, terminal.farewell, strlen(terminal.farewell)) < 0)
        _exit(EXIT_FAILURE);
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
    sigprocmask(SIG_BLOCK, &held, &terminal.usual_mask);
}

/* Terminals disagree about the number pad, and terminfo leaves much of it
 * out. */
static void define_number_pad(void)
{
    static const int pad[] = {KEY_END,   KEY_DOWN, KEY_NPAGE, KEY_LEFT, KEY_B2,
                              KEY_RIGHT, KEY_HOME, KEY_UP,    KEY_PPAGE};

    static const struct {
        const char *sequence;
        int key;
    } others[] = {
        {"\033OE", KEY_B2},     {"\033[E", KEY_B2},     {"\033[G", KEY_B2},
        {"\033[1~", KEY_HOME},  {"\033[4~", KEY_END},   {"\033[H", KEY_HOME},
        {"\033[F", KEY_END},    {"\033OH", KEY_HOME},   {"\033OF", KEY_END},
        {"\033[5~", KEY_PPAGE}, {"\033[6~", KEY_NPAGE}, {"\033[A", KEY_UP},
        {"\033[B", KEY_DOWN},   {"\033[C", KEY_RIGHT},  {"\033[D", KEY_LEFT},
        {"\033OA", KEY_UP},     {"\033OB", KEY_DOWN},   {"\033OC", KEY_RIGHT},
        {"\033OD", KEY_LEFT},   {"\033OM", KEY_ENTER}};

    for (int i = 0; i < COUNT_OF(pad); i++)
        define_key((char[]){'\033', 'O', (char)('q' + i), '\0'}, pad[i]);
    for (int i = 0; i < COUNT_OF(others); i++)
        define_key(others[i].sequence, others[i].key);
}

static const char *capability(const char *name)
{
    const char *string = tigetstr(name);
    return string && !strchr(string, '$') ? string : "";
}

static void watch_drags(void)
{
    if (terminal.has_mouse) {
        fputs(drags_on, stdout);
        fflush(stdout);
    }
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
    if (!getenv("ESCDELAY"))
        set_escdelay(ESCAPE_MILLISECONDS);
    define_number_pad();
    mouseinterval(0);
    terminal.has_mouse =
        mousemask(BUTTON1_PRESSED | BUTTON1_RELEASED | BUTTON3_PRESSED |
                      BUTTON3_RELEASED | REPORT_MOUSE_POSITION,
                  NULL) != 0;
    snprintf(terminal.farewell, sizeof terminal.farewell, "%s%s%s%s%s",
             terminal.has_mouse ? mouse_off : "", capability("sgr0"),
             capability("cnorm"), capability("rmkx"), capability("rmcup"));
    refresh();
    watch_drags();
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

void terminal_close(void)
{
    if (terminal.has_mouse && isatty(STDOUT_FILENO)) {
        fputs(mouse_off, stdout);
        fflush(stdout);
    }
    endwin();
    delscreen(terminal.screen);
    LIST_FREE(terminal.mouse);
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
    locale_t users = newlocale(LC_CTYPE_MASK, "", (locale_t)0);
    bool unicode = users && !strcmp(nl_langinfo_l(CODESET, users), "UTF-8");

    if (users)
        freelocale(users);
    return unicode;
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
        signalled || resumed
            ? 1
            : pselect(terminal.wake[0] + 1, &ready, NULL, NULL,
                      seconds < 0 ? NULL : &limit, &terminal.usual_mask);
    while (read(terminal.wake[0], bytes, sizeof bytes) > 0)
        continue;
    return count != 0;
}

static Input next_mouse_input(void)
{
    MEVENT event = terminal.mouse.items[--terminal.mouse.count];
    bool drag = event.bstate & REPORT_MOUSE_POSITION && terminal.button_down;

    terminal.button_down = drag || event.bstate & BUTTON1_PRESSED;
    return (Input){.kind = event.bstate & BUTTON1_PRESSED   ? INPUT_CLICK
                           : event.bstate & BUTTON3_PRESSED ? INPUT_RIGHT_CLICK
                           : drag                           ? INPUT_DRAG
                                                            : INPUT_REDRAW,
                   .at = {event.x, event.y}};
}

/* Events that came close together share one key code, the latest first. */
static void gather_mouse_events(void)
{
    for (MEVENT event; getmouse(&event) == OK;)
        LIST_PUSH(terminal.mouse, event);
}

static Input translate(int code)
{
    static const struct {
        int code;
        Key key;
    } keys[] = {{KEY_UP, PRESS_UP},           {KEY_DOWN, PRESS_DOWN},
                {KEY_LEFT, PRESS_LEFT},       {KEY_RIGHT, PRESS_RIGHT},
                {KEY_HOME, PRESS_HOME},       {KEY_A1, PRESS_HOME},
                {KEY_END, PRESS_END},         {KEY_C1, PRESS_END},
                {KEY_PPAGE, PRESS_PAGE_UP},   {KEY_A3, PRESS_PAGE_UP},
                {KEY_NPAGE, PRESS_PAGE_DOWN}, {KEY_C3, PRESS_PAGE_DOWN},
                {KEY_B2, PRESS_CENTRE},       {KEY_BEG, PRESS_CENTRE},
                {KEY_DC, PRESS_DELETE},       {KEY_BACKSPACE, PRESS_BACKSPACE},
                {KEY_ENTER, PRESS_ENTER}};

    for (int i = 0; i < COUNT_OF(keys); i++)
        if (keys[i].code == code)
            return (Input){.kind = INPUT_KEY, .key = keys[i].key};
    if (code == KEY_MOUSE)
        gather_mouse_events();
    return (Input){.kind = INPUT_REDRAW};
}

/* The tail of a sequence that curses does not know must not be taken for
 * keys. */
static bool skip_sequence(void)
{
    int next = getch();

    if (next != '[' && next != 'O') {
        if (next == KEY_MOUSE)
            gather_mouse_events();
        else if (next != ERR)
            ungetch(next);
        return false;
    }
    do
        next = getch();
    while (next != ERR && next < '@');
    return true;
}

Input terminal_read(void)
{
    enum { CONTROL_H = 8, CONTROL_L = 12 };

    wint_t code = 0;

    if (stop_signal || !isatty(STDIN_FILENO))
        return (Input){.kind = INPUT_GONE};
    if (resumed) {
        resumed = 0;
        watch_drags();
        return (Input){.kind = INPUT_REDRAW};
    }
    if (terminal.mouse.count)
        return next_mouse_input();
    int status = get_wch(&code);
    if (status == ERR)
        return (Input){.kind = INPUT_NONE};
    if (status == KEY_CODE_YES)
        return translate((int)code);
    if (code == CONTROL_L)
        clearok(curscr, TRUE);
    if (!code || code == CONTROL_L || (code == PRESS_ESCAPE && skip_sequence()))
        return (Input){.kind = INPUT_REDRAW};
    return (Input){.kind = INPUT_KEY,
                   .key = code == CONTROL_H ? PRESS_BACKSPACE
                          : code == '\r'    ? PRESS_ENTER
                                            : (Key)code};
}
