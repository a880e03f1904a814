/* A search for puzzle rooms, where the line that looks best is often lost
 * already. It keeps an archive of states in the manner of Go-Explore, goes back
 * to the rarest, and plays on at random. Its solutions wander, and it proves
 * nothing. */
#pragma once

#include "base/budget.h"
#include "room/problem.h"
#include "search/guided/elite.h"

/* One thread's explorations of one problem, and the caches that they share. */
typedef struct Explorer Explorer;

typedef struct {
    Moves moves;
    int score; /* as elite_score gives it */
} Lead;

/* The problem must be unfinished, not over, and outlive the explorer. */
Explorer *explorer_new(const Problem *problem, size_t most_bytes);
void explorer_free(Explorer *explorer);
/* Starts with an empty archive, from the end of a line, or from before the move
 * by which that looks lost. The line may have no moves, and must not end the
 * game. Each number is a different exploration, and the same one every time.
 * Later ones are more patient. */
void explorer_begin(Explorer *explorer, int number, Moves line);
/* Whether one has begun, and has not won or given up. */
bool explorer_is_under_way(const Explorer *explorer);
/* Goes on until it wins, gives up or the budget is spent. Returns moves for the
 * caller to free, or none. */
Moves explorer_run(Explorer *explorer, Budget *budget);
/* How far the present exploration has got, for the caller to free. */
Lead explorer_best_line(const Explorer *explorer);
/* The fewest that any has left alive. */
int explorer_fewest_monsters(const Explorer *explorer);
