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
/* Has the next frame clear the screen, and send everything. */
void terminal_repaint(void);
/* In pixels, or 0,0 if the system does not know. */
Square terminal_cell_size(void);
/* Asks for clicks in pixels, given the size of a character; or, given 0,0, in
 * characters. */
void terminal_use_pixel_mouse(Square cell);
/* Writing a byte here ends a wait. */
int terminal_wake_fd(void);
/* A negative time is for ever. Returns whether the wait was cut short. */
bool terminal_wait(double seconds);
/* Never waits. INPUT_GONE means that clew must stop at once. */
Input terminal_read(void);
