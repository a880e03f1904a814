/* The rules of a Delve run: what a floor pays, and what is saved. */
#pragma once

#include "files/saves.h"
#include "game/game.h"

typedef struct {
    Saves *saves; /* borrowed */
    DelveSave save;
    Game *game; /* on the present floor; NULL between floors */
} DelveRun;

typedef struct {
    int points, undos, hints;
} Reward;

/* Goes on with the saved run, unless another seed is given. */
DelveRun delve_resume(Saves *saves, const uint64_t *seed);
void delve_release(DelveRun *run);
/* Takes the room of the present floor. */
void delve_enter_floor(DelveRun *run, Room *room);
/* After every action. */
void delve_keep(DelveRun *run);
/* Pays for a floor that is finished, and goes down. */
Reward delve_descend(DelveRun *run);
/* Puts a run in the score table and removes its save. */
void delve_end(const DelveSave *run, Saves *saves);

/* The most moves that still earn an undo. */
int delve_close_to(int par);
/* Today's date as a number, so that everyone shares the day's seed. */
uint64_t delve_daily_seed(void);
