/* The next move of a solution, or the news that there is none any more. */
#pragma once

#include "play/game.h"
#include "search/parallel.h"

typedef struct {
    Room *room;
    Setup setup;
    Moves played;
    Moves line; /* moves that finish the room from its start, or none */
    Outcome outcome;
    Obstruction why;
    /* On a journey: with only the best way out, and with all that lead on. */
    Setup nearest, onward;
    int winnable; /* if impossible: after how many moves it was, or -1 */
} Hint;

/* Copies what it needs, so that the work can go on another thread. An earlier
 * hint, if given, lends its line. */
Hint *hint_new(const Game *game, const Hint *earlier);
/* A JobWork. If solved, the line then begins with the moves played. */
void hint_work(void *context, const atomic_bool *cancel);
void hint_free(Hint *hint);
