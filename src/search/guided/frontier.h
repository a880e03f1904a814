/* The things that a search has yet to try, and the order that it takes them
 * in: the cheapest of all, or, as a beam, the few cheapest of each turn. */
#ifndef CLEW_SEARCH_GUIDED_FRONTIER_H
#define CLEW_SEARCH_GUIDED_FRONTIER_H

#include "base/alloc.h"

#include <stdbool.h>

typedef struct {
    int cost, item;
} Candidate;

typedef LIST(Candidate) Heap;

/* Empty when zeroed. */
typedef struct {
    int width;        /* of the beam; 0 for none */
    LIST(Heap) heaps; /* one a turn, for a beam */
    int count;
    int turn, taken; /* where the beam is */
    int deepest, retreat;
    size_t bytes;
} Frontier;

void frontier_push(Frontier *frontier, int turn, Candidate candidate);
/* It must not be empty. */
Candidate frontier_pop(Frontier *frontier);
/* Empties one that is no beam, and keeps its memory. */
void frontier_clear(Frontier *frontier);
void frontier_free(Frontier *frontier);

#endif
