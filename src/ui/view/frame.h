/* The parts that every map screen has: a title bar, a map, a panel, a line of
 * news and a line of keys. */
#pragma once

#include "ui/term/canvas.h"
#include "ui/view/viewport.h"

typedef struct {
    Box title, map, panel, message, keys;
} Frame;

enum { LEAST_FOLDED_ROWS = 3 /* for a panel under the map, and the message */ };

/* With the panel beside a sheet of that size, whose scale it chooses. */
Frame frame_lay_out(Box box, Viewport *viewport, Square size);
/* Chooses the scale for a sheet whose panel may instead go under it, and
 * returns whether it must. */
bool frame_folds(Box box, Viewport *viewport, Square size);
Frame frame_fold(Box box, int panel_rows, int message_rows);
void frame_title(Box box, const char *name, const char *place,
                 const char *status);

/* ACTION_N stands for all the movement keys. */
typedef struct {
    Action act;
    const char *label;
} KeyHint;

/* As many as fit, then the help key. The list ends with a NULL label. */
void frame_keys(const Keymap *keymap, Box box, const KeyHint *hints);

typedef struct {
    char *text;
    Ink ink;
} Message;

void message_set(Message *message, Ink ink, const char *format, ...)
    PRINTF_LIKE(3);
void message_clear(Message *message);
/* Where the message is in the panel, gives the panel the rows that it leaves.
 */
Frame frame_lend_message(Frame frame, const Message *message);
void message_draw(const Message *message, Box box);
