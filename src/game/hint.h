/* The next move of a solution, or the news that there is none any more. */
#ifndef CLEW_GAME_HINT_H
#define CLEW_GAME_HINT_H

#include "game/game.h"
#include "search/solve.h"

typedef struct {
    Room *room;
    char *played;
    char *line; /* moves that finish the room from its start, or NULL */
    Outcome outcome;
    int turn; /* if impossible: the last known to be winnable, or -1 */
} Hint;

/* Copies what it needs, so that the work can go on another thread. An earlier
 * hint, if given, lends its line. */
Hint *hint_new(const Game *game, const Hint *earlier);
/* A JobWork. If solved, the line then begins with the moves played. */
void hint_work(void *context, const atomic_bool *cancel);
void hint_free(Hint *hint);

#endif
