/* Breadth-first search over every state: the fewest moves, or a proof that
 * there are none. Keys are compared whole, so no hash can mislead it. */
#ifndef CLEW_SEARCH_EXHAUST_H
#define CLEW_SEARCH_EXHAUST_H

#include "search/problem.h"

typedef struct Exhaust Exhaust;

typedef enum {
    EXHAUST_PAUSED,
    EXHAUST_FOUND,
    EXHAUST_NOTHING,
    EXHAUST_FULL
} ExhaustStatus;

typedef struct {
    ExhaustStatus status;
    uint64_t states;
    size_t bytes; /* of the states and their table */
    int depth;    /* no solution has this many moves or fewer */
} ExhaustProgress;

/* The problem must be unfinished, not over, and outlive the search. */
Exhaust *exhaust_new(const Problem *problem, size_t most_bytes);
void exhaust_free(Exhaust *exhaust);
/* Goes on until it knows or the budget is spent. */
ExhaustProgress exhaust_run(Exhaust *exhaust, Budget *budget);
/* After EXHAUST_FOUND. */
char *exhaust_solution(const Exhaust *exhaust);

#endif
