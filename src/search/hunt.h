/* The search for any solution of a room too large to exhaust. */
#ifndef CLEW_SEARCH_HUNT_H
#define CLEW_SEARCH_HUNT_H

#include "search/problem.h"

typedef struct Hunt Hunt;

/* The problem must be unfinished, not over, and outlive the hunt. */
Hunt *hunt_new(const Problem *problem, size_t most_bytes);
void hunt_free(Hunt *hunt);
/* Each number is a different attempt, and the same one every time. Later ones
 * tend to be longer. Returns the moves, or NULL. If `to_beat` is not 0, they
 * are fewer than that. */
char *hunt_attempt(Hunt *hunt, int number, int to_beat, Budget *budget);
/* The fewest monsters that any attempt has left alive. */
int hunt_fewest_monsters(const Hunt *hunt);

#endif
