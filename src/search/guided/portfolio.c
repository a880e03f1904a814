/* No one way of searching suits every room, and a search that has gone wrong
 * early seldom recovers. So the hunt is many short attempts, each with another
 * temper. */
#include "search/guided/portfolio.h"

#include "search/guided/attempt.h"

enum { WORK_OF_AN_ATTEMPT = 2000000 /* without progress */ };

typedef enum { BY_TREK, BY_SKIRMISH, BY_TURNS } Method;

static const Method methods[] = {BY_TREK, BY_SKIRMISH, BY_TREK, BY_TURNS};

struct PortfolioRun {
    DoorGraph *graph;
    Attempt attempt;
};

/* 1 1 2 1 1 2 4 ...: within a small factor of the best fixed length, whatever
 * that is (Luby, Sinclair and Zuckerman). */
static uint64_t luby(int index)
{
    for (int size = 1;; size = 2 * size + 1) {
        if (size == index)
            return (size + 1) / 2;
        if (size > index) {
            index -= size / 2;
            size = 0;
        }
    }
}

static void take_turns(Attempt *attempt)
{
    for (int before = -1; attempt->winner < 0 && attempt->best != before;) {
        attempt->work = 0;
        subgoal_search(attempt);
        before = attempt->best;
        attempt->work = 0;
        best_first(attempt);
    }
}

static bool needs_luring(Attempt *attempt, const State *state)
{
    const DistanceMap *map =
        distances_get(attempt->distances[OPTIMISTIC],
                      workspace_board(attempt->workspace, state), state);

    for (int i = 0; i < state->creature_count; i++)
        if (map->cells[state_creatures(state)[i].cell].gap > 1)
            return true;
    return false;
}

static void begin(Attempt *attempt, int number, Method method, Budget *budget)
{
    const State *start = attempt->problem->start;

    attempt->rng = (Rng){rng_mix(number)};
    attempt->weights = weights_pick(&attempt->rng, method != BY_SKIRMISH);
    if (needs_luring(attempt, start) && rng_percent(&attempt->rng, 50))
        weights_put_luring_first(&attempt->weights);
    if (attempt->to_beat)
        weights_hurry(&attempt->weights, &attempt->rng, method != BY_SKIRMISH);
    attempt->budget = budget;
    tree_begin(&attempt->tree, start);
    memset(attempt->tallies, 0, sizeof attempt->tallies);
    attempt->most_work =
        attempt->to_beat
            ? WORK_OF_AN_ATTEMPT / 4
            : WORK_OF_AN_ATTEMPT * luby(number / COUNT_OF(methods) + 1);
    attempt->cheapest = attempt->best_progress = INT32_MAX;
    attempt->winner = -1;
    attempt_evaluate(attempt, 0, start);
}

char *portfolio_attempt(PortfolioRun *run, int number, int to_beat,
                        Budget *budget)
{
    Attempt *attempt = &run->attempt;
    Method method = methods[number % COUNT_OF(methods)];

    attempt->to_beat = to_beat;
    begin(attempt, number, method, budget);
    if (method == BY_TREK)
        subgoal_search(attempt);
    else if (method == BY_SKIRMISH)
        best_first(attempt);
    else
        take_turns(attempt);

    char *moves = attempt->winner < 0
                      ? NULL
                      : tree_string(&attempt->tree, attempt->winner);
    tree_free(&attempt->tree);
    return moves;
}

PortfolioRun *portfolio_new(const Problem *problem, size_t most_bytes)
{
    const Room *room = problem->room;
    PortfolioRun *run = xcalloc(1, sizeof *run);
    Attempt *attempt = &run->attempt;
    size_t share = most_bytes / 16;

    run->graph = door_graph_new(room, share);
    attempt->problem = problem;
    attempt->workspace = workspace_new(room);
    for (Relaxation relaxation = 0; relaxation < RELAXATIONS; relaxation++)
        attempt->distances[relaxation] =
            distances_new(room, run->graph, relaxation, share);
    attempt->runner = runner_new(problem, attempt->workspace, share);
    attempt->here = state_new(room, problem->start->rule);
    attempt->next = state_new(room, problem->start->rule);
    attempt->fewest_monsters = problem->start->creature_count;

    size_t fixed = sizeof *run + (2 + RELAXATIONS) * share +
                   workspace_limit(attempt->workspace, 2 * share);
    attempt->most_bytes = most_bytes > fixed ? most_bytes - fixed : 0;
    return run;
}

void portfolio_free(PortfolioRun *run)
{
    if (!run)
        return;
    Attempt *attempt = &run->attempt;
    runner_free(attempt->runner);
    workspace_free(attempt->workspace);
    for (Relaxation relaxation = 0; relaxation < RELAXATIONS; relaxation++)
        distances_free(attempt->distances[relaxation]);
    door_graph_free(run->graph);
    free(attempt->here);
    free(attempt->next);
    free(run);
}

int portfolio_fewest_monsters(const PortfolioRun *run)
{
    return run->attempt.fewest_monsters;
}
