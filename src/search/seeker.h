/* One thread's searches for a solution: the portfolio and the explorer, which
 * start from each other's best lines. It has no clock, so its caller says whose
 * turn it is. */
#pragma once

#include "base/budget.h"
#include "room/problem.h"
#include "search/guided/elite.h"

#include <stdatomic.h>

/* What searches of one problem have learnt, so that the next goes on from there
 * and repeats nothing. Empty when zeroed. */
typedef struct {
    atomic_int attempts, explorations; /* that have been begun */
    double seconds;                    /* spent on them */
    Elite lines;
} Lessons;

typedef struct Seeker Seeker;

/* The problem must be unfinished and not over. It and the lessons must outlive
 * the seeker, and seekers that share lessons must be made and freed by turns.
 */
Seeker *seeker_new(const Problem *problem, Lessons *lessons, size_t most_bytes);
/* Adds its best lines to the lessons. */
void seeker_free(Seeker *seeker);
void lessons_free(Lessons *lessons);

/* Both return moves for the caller to free, or none. An attempt's are fewer
 * than the `known` ones, if there are any. */
Moves seeker_attempt(Seeker *seeker, Moves known, Budget *budget);
/* Goes on from where the last call stopped. */
Moves seeker_explore(Seeker *seeker, Budget *budget);
/* Not with too little memory for both. */
bool seeker_can_explore(const Seeker *seeker);
/* The fewest that either search has left alive. */
int seeker_fewest_monsters(const Seeker *seeker);
