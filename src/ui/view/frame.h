/* The parts that every map screen has: a title bar, a map, a panel, a line of
 * news and a line of keys. */
#pragma once

#include "ui/term/canvas.h"

typedef struct {
    Box title, map, panel, message, keys;
} Frame;

/* Whether a map is too wide to have a panel beside it. */
bool frame_folds(Box box, int map_width);
/* The panel lies beside the map or, if it is given rows, under it. */
Frame frame_lay_out(Box box, int map_width, int folded_rows, int message_rows);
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
void message_draw(const Message *message, Box box);
