/* What the terminal says of itself. It is asked, and never judged by its name.
 * The answers come among the keys, whenever they like. */
#pragma once

#include "base/square.h"

typedef struct {
    bool has_kitty, has_sixel;
    bool has_pixel_mouse; /* it can tell where in a character a click was */
    int sixel_colours;    /* or 0 if it has not said */
    Square cell;          /* in pixels, or 0,0 */
} Answers;

/* Whether it can show pictures. One that does not know a question may print it,
 * so the screen must be drawn afresh afterwards. */
void answers_ask(void);
/* What only a terminal that shows pictures is asked. */
void answers_ask_more(void);
/* Takes what followed an escape, and returns whether it was an answer. */
bool answers_take(const char *sequence);
Answers answers_so_far(void);
/* How long the last answer has been awaited, or -1 if none is. */
double answers_awaited_for(void);
