/* The rules of a Delve run: what a floor pays, and what is saved. */
#pragma once

#include "play/game.h"
#include "saves/saves.h"

typedef struct {
    Saves *saves; /* borrowed */
    DelveSave save;
    Game *game; /* on the present floor; NULL between floors */
} DelveRun;

typedef struct {
    int points, undos, hints;
} Reward;

/* Goes on with the saved run or, if there is none, begins one with that seed.
 * The run must have been claimed, and releasing gives it back. */
DelveRun delve_resume(Saves *saves, uint64_t seed);
void delve_release(DelveRun *run);
/* Takes the room of the present floor. */
void delve_enter_floor(DelveRun *run, Room *room);
/* After every action. */
void delve_keep(DelveRun *run);
/* Pays for a floor that is finished, and goes down. */
Reward delve_descend(DelveRun *run);
/* Puts a run in the score table and removes its save. False if the score cannot
 * be stored, and then the run is still there. */
bool delve_end(const DelveSave *run, Saves *saves);

/* What to tell the player when that fails. */
extern const char delve_unended[];

/* The most moves that still earn an undo. */
int delve_close_to(int par);
