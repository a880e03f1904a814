/* Takes detours out of a solution, in place, by local search. It stays a
 * solution, but need not become the shortest. */
#pragma once

#include "base/budget.h"
#include "room/problem.h"

void shorten(const Problem *problem, Moves *moves, Budget *budget);
