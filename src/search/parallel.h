/* The solver on several threads and against the clock, with the tuned
 * portfolio. Its proofs are as sound as those of `solve`, but which solution
 * it gives varies from run to run. */
#pragma once

#include "search/answer.h"

#include <stdatomic.h>

enum { SOLVE_USUAL_MEGABYTES = 1024 };

typedef struct {
    SolveMode mode;
    double seconds;
    size_t bytes;              /* for all the threads together */
    int threads;               /* 0 for one a core */
    const atomic_bool *cancel; /* may be NULL */
    /* Called now and then, on the caller's thread. May be NULL. */
    void (*progress)(const Answer *so_far, double seconds);
} SolveOptions;

/* From where the opening moves leave the room. The answer has the rest. */
Answer solve_in_time(const Room *room, const Setup *setup, Moves opening,
                     const SolveOptions *options);
