/* A portfolio of searches with restarts. No one search suits every room, and
 * one that has gone wrong early seldom recovers. So a room gets many short
 * attempts, each by the next search of the portfolio and with new weights.
 * It finds solutions in rooms too large to exhaust, and proves nothing. */
#pragma once

#include "search/guided/attempt.h"
#include "search/guided/elite.h"

typedef struct {
    GuidedSearch *search;            /* NULL ends a portfolio */
    const WeightRow *costs, *effort; /* drawn in this order */
    const WeightRow
        *hurried; /* drawn on top, when a solution is to be beaten */
} Strategy;

/* tuned.c: the portfolio of everyone but Delve. */
extern const Strategy tuned_portfolio[];

/* One thread's attempts at one problem, and the caches that they share. */
typedef struct PortfolioRun PortfolioRun;

/* The problem must be unfinished, not over, and outlive the run. */
PortfolioRun *portfolio_new(const Strategy *portfolio, const Problem *problem,
                            size_t most_bytes);
void portfolio_free(PortfolioRun *run);
/* Each number is a different attempt, and the same one every time. Later ones
 * tend to be longer. Returns moves for the caller to free, or none. If there is
 * a `known` solution, they are fewer. */
Moves portfolio_attempt(PortfolioRun *run, int number, Moves known,
                        Budget *budget);
/* The fewest monsters that any attempt has left alive. */
int portfolio_fewest_monsters(const PortfolioRun *run);
/* The best lines of its attempts, which another search may share. */
Elite *portfolio_elite(PortfolioRun *run);
