/* The solver on several threads and against the clock, with the tuned
 * portfolio and the explorer. Its proofs are as sound as those of `solve`, but
 * which solution it gives varies from run to run. */
#pragma once

#include "search/answer.h"
#include "search/seeker.h"

#include <stdatomic.h>

enum { SOLVE_USUAL_MEGABYTES = 1024 };

/* How long it goes on after the first solution, in search of a shorter one. */
typedef enum { POLISH_BRIEF, POLISH_NONE, POLISH_THOROUGH } Polish;

typedef struct {
    SolveMode mode;
    double seconds;
    size_t bytes;     /* for all the threads together */
    int threads;      /* 0 for one a core */
    Lessons *lessons; /* of earlier tries, which it adds to; may be NULL */
    Polish polish;
    const atomic_bool *cancel; /* may be NULL */
    /* Called now and then, on the caller's thread. May be NULL. */
    void (*progress)(const Answer *so_far, double seconds);
} SolveOptions;

/* From where the opening moves leave the room. The answer has the rest. */
Answer solve_in_time(const Room *room, const Setup *setup, Moves opening,
                     const SolveOptions *options);

/* From the start of a room with a need taken away. The known moves, which may
 * be none, are tried first. */
Answer solve_in_time_without(const Room *room, Need need, Moves known,
                             const SolveOptions *options);
