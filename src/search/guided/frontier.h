/* The open list of a search, and the order that it is taken in: the cheapest
 * of all, from a binary heap, or, as a beam, the few cheapest at each depth.
 * A beam forgets nothing, but may be slow to come back to it. */
#pragma once

#include "base/alloc.h"

#include <stdbool.h>

typedef struct {
    int cost;
    int item; /* whatever the search knows it by */
} Candidate;

typedef LIST(Candidate) Heap;

/* Empty when zeroed. */
typedef struct {
    int width;        /* of the beam; 0 for none */
    LIST(Heap) heaps; /* one a depth, for a beam */
    int count;
    int depth, taken;     /* where the beam is */
    int deepest, retreat; /* how far it has been, and last went back */
    size_t bytes;
} Frontier;

void frontier_push(Frontier *frontier, int depth, Candidate candidate);
/* It must not be empty. */
Candidate frontier_pop(Frontier *frontier);
/* Empties one that is no beam, and keeps its memory. */
void frontier_clear(Frontier *frontier);
void frontier_free(Frontier *frontier);
