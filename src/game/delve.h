/* The stakes of a Delve run. Its state is a bookmark, so that it can be saved
 * after every move. */
#ifndef CLEW_GAME_DELVE_H
#define CLEW_GAME_DELVE_H

#include "files/saves.h"

typedef struct {
    int points, undos, hints;
} Reward;

Bookmark delve_begin(uint64_t seed);
/* Pays for a floor that is finished, and goes down. */
Reward delve_descend(Bookmark *run, int moves, int par);
/* The most moves that still earn an undo. */
int delve_close_to(int par);
/* Today's date as a number, so that everyone shares the day's seed. */
uint64_t delve_daily_seed(void);
/* Puts the run in the score table and removes its bookmark. */
void delve_end(const Bookmark *run, Saves *saves);

#endif
