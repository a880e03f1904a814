/* The search for any solution of a room too large to exhaust. */
#ifndef CLEW_SEARCH_GUIDED_PORTFOLIO_H
#define CLEW_SEARCH_GUIDED_PORTFOLIO_H

#include "room/problem.h"

typedef struct PortfolioRun PortfolioRun;

/* The problem must be unfinished, not over, and outlive the hunt. */
PortfolioRun *portfolio_new(const Problem *problem, size_t most_bytes);
void portfolio_free(PortfolioRun *run);
/* Each number is a different attempt, and the same one every time. Later ones
 * tend to be longer. Returns the moves, or NULL. If `to_beat` is not 0, they
 * are fewer than that. */
char *portfolio_attempt(PortfolioRun *run, int number, int to_beat,
                        Budget *budget);
/* The fewest monsters that any attempt has left alive. */
int portfolio_fewest_monsters(const PortfolioRun *run);

#endif
