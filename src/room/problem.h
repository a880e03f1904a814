/* The question that a search is asked. */
#pragma once

#include "room/turn.h"

/* Finish the room from `start`. It owns that state and borrows the room. */
typedef struct {
    const Room *room;
    Setup setup;
    State *start;
} Problem;

/* From where the opening moves, which may be none, leave the room. */
Problem problem_new(const Room *room, const Setup *setup, Moves opening);
void problem_free(Problem *problem);

static inline bool problem_is_solved(const Problem *problem, const State *state)
{
    return state_finishes(state, problem->setup.goal) &&
           !(state_has_left(state) && state->left_by == DIR_NONE &&
             setup_shuns(&problem->setup, state_beethro(state)));
}

/* A workspace of one's own, which remembers no more pathmaps than fit in
 * `bytes`. */
Workspace *problem_workspace(const Problem *problem, size_t bytes);
