/* The rules of a Delve run: what it starts with, and what a floor pays. */
#pragma once

#include <stdint.h>

typedef struct {
    uint64_t seed;
    int depth, points;
    int undos, hints;
} DelveRun;

typedef struct {
    int points, undos, hints;
} Reward;

DelveRun delve_new(uint64_t seed);
/* The most moves that still earn an undo. */
int delve_close_to(int par);
/* Pays for a floor that was finished in so many moves, and goes down. */
Reward delve_descend(DelveRun *run, int moves, int par);
