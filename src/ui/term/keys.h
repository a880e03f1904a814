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
        INPUT_GONE
    } kind;

    Key key;
    Square at;        /* column and row */
    const char *text; /* that was pasted; it lasts until the next read */
} Input;

/* Once curses has begun, and before it ends. */
void keys_begin(void);
void keys_end(void);
/* Never waits. */
Input keys_read(void);
