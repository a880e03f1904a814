/* The terminal: taking it, giving it back, and waiting for something to
 * happen. Signals are let in only during the wait. */
#pragma once

#include "files/keymap.h"

typedef struct {
    enum {
        INPUT_NONE,
        INPUT_KEY,
        INPUT_CLICK,
        INPUT_DRAG,
        INPUT_RIGHT_CLICK,
        INPUT_REDRAW,
        INPUT_GONE
    } kind;

    Key key;
    Square at; /* column and row */
} Input;

/* Returns NULL, or why there can be no screen. */
const char *terminal_open(void);
void terminal_close(void);
/* Last of all: if a signal asked clew to stop, exits with the status that a
 * shell gives that signal. */
void terminal_finish_signal(void);
bool terminal_has_unicode(void);
/* Writing a byte here ends a wait. */
int terminal_wake_fd(void);
/* A negative time is for ever. Returns whether the wait was cut short. */
bool terminal_wait(double seconds);
/* Never waits. INPUT_GONE means that clew must stop at once. */
Input terminal_read(void);
