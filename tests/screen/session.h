/* The real program on a pseudo-terminal, whose screen libvterm keeps. Nothing
 * here sleeps: it waits for what should appear, under a deadline. */
#pragma once

#include "base/text.h"

#include <sys/types.h>
#include <vterm.h>

typedef struct {
    int columns, rows;       /* 80 by 24 if 0 */
    const char *term;        /* xterm-256color if NULL */
    const char *environment; /* one NAME=value more, or NULL */
    const char *program;     /* $CLEW if NULL */
} TerminalSetup;

typedef struct {
    pid_t pid;
    int master, slave;
    VTerm *vterm;
    bool blind;       /* the screen is not kept, which is much quicker */
    Text screen, raw; /* what it shows, and all that was sent to it */
} Session;

/* The arguments have spaces between. The current folder is its home. */
Session *session_start(const char *arguments, TerminalSetup setup);
/* False if the program has gone. */
bool session_send(Session *session, const char *keys);
bool session_wait_for(Session *session, const char *text);
/* Until it has read everything that was sent. False if it has gone. */
bool session_catch_up(Session *session);
void session_resize(Session *session, int columns, int rows);
/* Where a text is on the screen, in columns and rows from 0. */
bool session_find(Session *session, const char *text, int *column, int *row);
void session_click(Session *session, int column, int row);
/* Sends the signal, unless 0, and returns the exit status, or -1 for none. */
int session_wait_for_exit(Session *session, int signal);
void session_free(Session *session);
