/* The two searches in alternation, each from the best node that the other
 * found, for rooms that have both long walks and close fights. It stops once
 * single moves add nothing, and promises no more than they do. */
#include "search/guided/attempt.h"

void both_by_turns(Attempt *attempt)
{
    for (int before = -1; attempt->winner < 0 && attempt->best != before;) {
        attempt->work = 0;
        subgoal_search(attempt);
        before = attempt->best;
        attempt->work = 0;
        best_first(attempt);
    }
}
