/* How the findings of the searches add up, for solve.c and team.c. */
#ifndef CLEW_SEARCH_ANSWER_H
#define CLEW_SEARCH_ANSWER_H

#include "search/bfs.h"
#include "search/solve.h"

/* What is known without searching. */
Answer answer_at_a_glance(const Problem *problem);
void answer_add_bfs(Answer *answer, const Problem *problem, const Bfs *bfs,
                    BfsProgress progress);
/* Takes the moves, and keeps them if they are the best so far. */
void answer_add_moves(Answer *answer, const Problem *problem, char *moves);
/* How many moves its solution has, or 0 if it has none. */
int answer_length(const Answer *answer);
bool answer_satisfies(const Answer *answer, SolveMode mode);

#endif
