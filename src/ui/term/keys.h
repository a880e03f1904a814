/* Turns what a terminal sends into keys, clicks and pastes. */
#pragma once

#include "config/keymap.h"

typedef struct {
    enum {
        INPUT_NONE,
        INPUT_KEY,
        INPUT_CLICK,
        INPUT_DRAG,
        INPUT_RIGHT_CLICK,
        INPUT_PASTE,
        INPUT_REDRAW,
        INPUT_RESIZE, /* terminal_read makes it a redraw */
        INPUT_GONE
    } kind;

    Key key;
    Square at;        /* column and row */
    Square pixel;     /* of the same, or NOWHERE if the terminal does not say */
    const char *text; /* that was pasted; it lasts until the next read */
} Input;

/* Once curses has begun, and before it ends. */
void keys_begin(void);
void keys_end(void);
/* The size of a character, if clicks come in pixels; else 0,0. */
void keys_set_mouse_scale(Square cell);
/* Never waits. */
Input keys_read(void);
