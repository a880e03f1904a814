/* The quick proof that a room cannot be finished, by terrain alone, and the
 * plain reason that it gives. */
#pragma once
#include "room/workspace.h"

typedef struct {
    enum {
        OBSTRUCTION_NONE,
        OBSTRUCTION_NO_WAY_OUT,
        OBSTRUCTION_OUT_OF_REACH
    } kind;

    Element who; /* that no sword can reach */
    Square at;
    Element door; /* one that Beethro comes to and can never open, if any */
    Square door_at;
} Obstruction;

/* Of a state that has not ended. None means "don't know". */
Obstruction obstruction_find(Workspace *workspace, const State *state);
/* "no sword can reach the nest at 3,4", or NULL if there is none. */
char *obstruction_words(Obstruction obstruction);
