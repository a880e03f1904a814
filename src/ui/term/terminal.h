/* The terminal: taking it, giving it back, and waiting for something to
 * happen. Signals are let in only during the wait. */
#pragma once

#include "ui/term/keys.h"

/* Returns NULL, or why there can be no screen. */
const char *terminal_open(void);
void terminal_close(void);
/* Last of all: if a signal asked clew to stop, exits with the status that a
 * shell gives that signal. */
void terminal_finish_signal(void);
/* Whether the user's terminal is likely to show clew's glyphs, and whether they
 * can be sent to it at all. */
bool terminal_has_unicode(void);
bool terminal_takes_unicode(void);
/* Writing a byte here ends a wait. */
int terminal_wake_fd(void);
/* A negative time is for ever. Returns whether the wait was cut short. */
bool terminal_wait(double seconds);
/* Never waits. INPUT_GONE means that clew must stop at once. */
Input terminal_read(void);
