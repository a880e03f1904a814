/* The solver's deterministic core: one thread, a budget of states, and the
 * same answer on every machine. Every solution that it gives has been
 * replayed, and it says "impossible" only when that is proved. It may give
 * up. */
#pragma once

#include "search/answer.h"
#include "search/guided/portfolio.h"

Answer solve(const Problem *problem, const Strategy *portfolio, SolveMode mode,
             Budget budget);
