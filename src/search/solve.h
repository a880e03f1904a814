/* The solver. Every solution that it gives has been replayed, and it says
 * "impossible" only when that is proved. */
#ifndef CLEW_SEARCH_SOLVE_H
#define CLEW_SEARCH_SOLVE_H

#include "room/problem.h"

#include <stdatomic.h>

typedef enum { OUTCOME_UNKNOWN, OUTCOME_SOLVED, OUTCOME_IMPOSSIBLE } Outcome;

typedef struct {
    Outcome outcome;
    char *moves; /* when solved; the caller frees them */
    bool fewest; /* proved to be */
    bool out_of_memory;
    /* How far it got. */
    uint64_t states;
    int depth; /* no solution has this many moves or fewer */
    int fewest_monsters;
} Answer;

typedef enum {
    SOLVE_ANY,
    SOLVE_FEWEST,
    SOLVE_PROOF,    /* by exhaustion alone */
    SOLVE_UNPROVED, /* any solution, with no thought of a proof */
    SOLVE_SHORT,    /* the shortest that the budget finds; only for `solve` */
} SolveMode;

/* The deterministic core: one thread, and the same answer on every machine. */
Answer solve(const Problem *problem, SolveMode mode, Budget budget);

enum { SOLVE_USUAL_MEGABYTES = 1024 };

typedef struct {
    SolveMode mode;
    double seconds;
    size_t bytes;
    int threads;               /* 0 for one a core */
    const atomic_bool *cancel; /* may be NULL */
    /* Called now and then, on the caller's thread. May be NULL. */
    void (*progress)(const Answer *so_far, double seconds);
} SolveOptions;

/* team.c: the same searches on several threads, against the clock. */
Answer solve_in_time(const Problem *problem, const SolveOptions *options);
/* The same from the start of a room, under its own rule and goal. */
Answer solve_room(const Room *room, const SolveOptions *options);

#endif
