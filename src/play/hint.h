/* The next move of a solution, or the news that there is none any more. */
#pragma once

#include "play/game.h"
#include "play/inquiry.h"

/* Idle when zeroed. The inquiry's answer has the outcome and its reason. */
typedef struct {
    Inquiry inquiry;
    Moves line; /* that finishes the visit from its start, or none */
    /* On a journey: with only the best way out, and with all that lead on. */
    Setup nearest, onward;
    int winnable; /* if impossible: after how many of its moves it was, or -1 */
} Hint;

/* The line of the hint before is tried first. If it is solved, the line begins
 * with the moves played. */
void hint_ask(Hint *hint, const Game *game, int wake_fd);
void hint_clear(Hint *hint);
