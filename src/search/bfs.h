/* Breadth-first search over every state: the fewest moves, or a proof that
 * there are none. Keys are compared whole, so no hash can mislead it. It
 * knows no element by name. It promises nothing about time, and most large
 * rooms fill its memory first. */
#pragma once

#include "base/budget.h"
#include "room/problem.h"

/* A search that can be paused. It owns its states, and serves one thread. */
typedef struct Bfs Bfs;

typedef enum {
    BFS_PAUSED,
    BFS_FOUND,
    BFS_NOTHING, /* every state has been tried */
    BFS_FULL     /* the memory has run out */
} BfsStatus;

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
/* After BFS_FOUND, for the caller to free. */
Moves bfs_solution(const Bfs *bfs);
