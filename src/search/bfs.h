/* Breadth-first search over every state: the fewest moves, or a proof that
 * there are none. Keys are compared whole, so no hash can mislead it. */
#ifndef CLEW_SEARCH_BFS_H
#define CLEW_SEARCH_BFS_H

#include "room/problem.h"

typedef struct Bfs Bfs;

typedef enum { BFS_PAUSED, BFS_FOUND, BFS_NOTHING, BFS_FULL } BfsStatus;

typedef struct {
    BfsStatus status;
    uint64_t states;
    size_t bytes; /* of the states and their table */
    int depth;    /* no solution has this many moves or fewer */
} BfsProgress;

/* The problem must be unfinished, not over, and outlive the search. */
Bfs *bfs_new(const Problem *problem, size_t most_bytes);
void bfs_free(Bfs *bfs);
/* Goes on until it knows or the budget is spent. */
BfsProgress bfs_run(Bfs *bfs, Budget *budget);
/* After EXHAUST_FOUND. */
char *bfs_solution(const Bfs *bfs);

#endif
