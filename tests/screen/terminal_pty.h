/* The real program on a pseudo-terminal, whose screen libvterm keeps. Nothing
 * here sleeps: it waits for what should appear, under a deadline. */
#pragma once

#include "images.h"

#include <sys/types.h>
#include <vterm.h>

/* What a terminal says when it is asked whether it can show pictures. */
typedef enum { SAYS_NO, SAYS_NOTHING, SAYS_KITTY, SAYS_SIXEL } Says;

typedef struct {
    int columns, rows;       /* 80 by 24 if 0 */
    const char *term;        /* xterm-256color if NULL */
    const char *environment; /* one NAME=value more, or NULL */
    const char *program;     /* $CLEW if NULL */
    Says says;
} TerminalSetup;

typedef struct {
    pid_t pid;
    int master, slave;
    VTerm *vterm;
    bool blind;       /* the screen is not kept, which is much quicker */
    Text screen, raw; /* what it shows, and all that was sent to it */
    Says says;
    Text sequence; /* an escape sequence that has yet to end */
    Images images;
} Pty;

/* The arguments have spaces between. The current folder is its home. */
Pty *pty_start(const char *arguments, TerminalSetup setup);
/* False if the program has gone. */
bool pty_send(Pty *pty, const char *keys);
bool pty_wait_for(Pty *pty, const char *text);
/* Until it has read everything that was sent. False if it has gone. */
bool pty_catch_up(Pty *pty);
/* Until a condition holds. False if it never does. */
bool pty_wait_until(Pty *pty, bool (*holds)(const Pty *pty, const void *wish),
                    const void *wish);
void pty_resize(Pty *pty, int columns, int rows);
/* Where a text is on the screen, in columns and rows from 0. */
bool pty_find(Pty *pty, const char *text, int *column, int *row);
void pty_click(Pty *pty, int column, int row);
/* Sends the signal, unless 0, and returns the exit status, or -1 for none. */
int pty_wait_for_exit(Pty *pty, int signal);
void pty_free(Pty *pty);
