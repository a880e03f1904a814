/* What is known of a problem, and how the findings of the searches add up to
 * it. Only the quick proof and breadth-first search can make it "impossible"
 * or "fewest", and no moves get in without being replayed. */
#pragma once

#include "room/obstruction.h"
#include "search/bfs.h"

typedef enum { OUTCOME_UNKNOWN, OUTCOME_SOLVED, OUTCOME_IMPOSSIBLE } Outcome;

typedef struct {
    Outcome outcome;
    Moves moves; /* when solved; whoever gets the answer frees them */
    bool fewest; /* proved to be */
    bool out_of_memory;
    Obstruction why; /* it is impossible, if the reason is plain */

    /* How far it got. */
    uint64_t states;
    int depth; /* no solution has this many moves or fewer */
    int fewest_monsters;
} Answer;

typedef enum {
    SOLVE_ANY,
    SOLVE_FEWEST,
    SOLVE_PROOF,    /* by breadth-first search alone */
    SOLVE_UNPROVED, /* any solution, by the portfolio alone */
    SOLVE_SHORT,    /* the shortest that the budget finds; only for `solve` */
} SolveMode;

/* Solved if the room's own solution finishes it so, and otherwise unknown. */
Answer answer_of_solution(const Room *room, const Setup *setup);
/* What is known without searching. */
Answer answer_at_a_glance(const Problem *problem);
void answer_add_bfs(Answer *answer, const Problem *problem, const Bfs *bfs,
                    BfsProgress progress);
/* Takes a solution, and keeps it if it is the shortest so far. */
void answer_add_moves(Answer *answer, const Problem *problem, Moves moves);
bool answer_satisfies(const Answer *answer, SolveMode mode);
