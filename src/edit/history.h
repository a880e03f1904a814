/* The versions of a text, for undo and redo. Only what differs from one to
 * the next is kept, so a stroke on a large map costs a few bytes. */
#pragma once

#include "base/text.h"

/* Swapping it with that part of the text goes to the other version. */
typedef struct {
    size_t at, length; /* of the part in the present text */
    char *other;
} Difference;

/* Empty when zeroed, but for `text`. */
typedef struct {
    char *text;
    LIST(Difference) differences;
    int present; /* so many of them lead back */
} History;

/* Forgets what could be redone. */
void history_add(History *history, const char *text);
/* The same, as part of the last step, which there must be. */
void history_amend(History *history, const char *text);
/* Goes one step back or on, if there is one. */
bool history_travel(History *history, bool back);
void history_free(History *history);
