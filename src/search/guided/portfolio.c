/* Makes many short attempts in place of one long one, since no strategy
 * suits every room and a search that has gone wrong seldom recovers.
 * Attempts take the portfolio's strategies in turn, and each round of them
 * is given patience by Luby's schedule. */
#include "search/guided/portfolio.h"

/* Beating a solution is a luxury, so it gets this much less patience. */
enum { HURRY = 4 };

struct PortfolioRun {
    const Strategy *strategies;
    int strategy_count;
    DoorGraph *graph;
    Elite elite;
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

static bool needs_luring(Attempt *attempt, const State *state)
{
    const DistanceMap *map =
        distances_get(attempt->distances[OPTIMISTIC],
                      workspace_board(attempt->workspace, state), state);

    for (int i = state_count_mimics(state); i < state->creature_count; i++)
        if (map->cells[state_creatures(state)[i].cell].gap > 1 &&
            !element_is_serpent(state_creatures(state)[i].kind))
            return true;
    return false;
}

static void draw_weights(Attempt *attempt, const Strategy *strategy)
{
    Weights *weights = &attempt->weights;

    *weights = (Weights){0};
    weights_draw(weights, strategy->costs, &attempt->rng);
    weights_draw(weights, strategy->effort, &attempt->rng);
    for (Relaxation relaxation = 0; relaxation < RELAXATIONS; relaxation++)
        distances_heed_tar_edges(attempt->distances[relaxation],
                                 weights->heeds_tar_edges);
    if (needs_luring(attempt, attempt->problem->start) &&
        rng_percent(&attempt->rng, weights->luring_first))
        weights_put_luring_first(weights);
    if (attempt->to_beat)
        weights_draw(weights, strategy->hurried, &attempt->rng);
    weights->turn += weights->step * weights->turn_in_steps / 100;
    assert(weights->brood_divisor && weights->patience);
}

/* Makes the end of these moves the best node, from which searches go on. */
static void resume(Attempt *attempt, Moves moves)
{
    state_copy(attempt->here, attempt->problem->start);
    LIST_EACH (const Move, move, moves)
        turn_play(attempt->workspace, attempt->here, *move, NULL);

    int node = attempt_add(attempt, 0, moves, attempt->here);
    if (node < 0)
        return;
    attempt->cheapest = attempt->best_progress = INT32_MAX;
    attempt_evaluate(attempt, node, attempt->here);
}

static void keep_best_line(PortfolioRun *run)
{
    const State *state = tree_state(&run->attempt.tree, run->attempt.best);
    Moves line = {0};

    tree_path(&run->attempt.tree, run->attempt.best, &line);
    elite_offer(&run->elite, line, elite_score(state));
}

Moves portfolio_attempt(PortfolioRun *run, int number, Moves known,
                        Budget *budget)
{
    int to_beat = known.count;
    Attempt *attempt = &run->attempt;
    const Strategy *strategy = &run->strategies[number % run->strategy_count];
    Moves moves = {0};

    attempt->to_beat = to_beat;
    attempt->budget = budget;
    attempt->rng = (Rng){rng_mix(number)};
    draw_weights(attempt, strategy);
    uint64_t patience = attempt->weights.patience;
    attempt->most_work =
        to_beat ? patience / HURRY
                : patience * luby(number / run->strategy_count + 1);
    attempt->cheapest = attempt->best_progress = INT32_MAX;
    attempt->winner = -1;
    memset(attempt->tallies, 0, sizeof attempt->tallies);
    tree_begin(&attempt->tree, attempt->problem->start);
    attempt_evaluate(attempt, 0, attempt->problem->start);

    if (attempt->weights.resuming &&
        rng_percent(&attempt->rng, attempt->weights.resuming))
        resume(attempt,
               to_beat ? moves_before(known, rng_below(&attempt->rng, to_beat))
                       : elite_draw(&run->elite, &attempt->rng));

    strategy->search(attempt);
    if (attempt->winner >= 0)
        tree_path(&attempt->tree, attempt->winner, &moves);
    else if (attempt->weights.resuming && attempt->best && !to_beat)
        keep_best_line(run);
    tree_free(&attempt->tree);
    return moves;
}

PortfolioRun *portfolio_new(const Strategy *portfolio, const Problem *problem,
                            size_t most_bytes)
{
    const Room *room = problem->room;
    PortfolioRun *run = xcalloc(1, sizeof *run);
    Attempt *attempt = &run->attempt;
    size_t share = most_bytes / 16; /* of each cache; the tree has the rest */

    run->strategies = portfolio;
    while (portfolio[run->strategy_count].search)
        run->strategy_count++;

    run->graph = door_graph_new(room, &problem->setup, share);
    attempt->problem = problem;
    attempt->workspace = problem_workspace(problem, 2 * share);
    for (Relaxation relaxation = 0; relaxation < RELAXATIONS; relaxation++)
        attempt->distances[relaxation] =
            distances_new(attempt->workspace, run->graph, relaxation, share);
    attempt->runner = runner_new(problem, attempt->workspace, share);
    attempt->here = workspace_new_state(attempt->workspace);
    attempt->next = workspace_new_state(attempt->workspace);
    attempt->fewest_monsters = state_count_monsters(problem->start);

    size_t fixed = sizeof *run + (2 + RELAXATIONS) * share +
                   workspace_bytes(attempt->workspace);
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
    elite_free(&run->elite);
    free(attempt->here);
    free(attempt->next);
    free(run);
}

int portfolio_fewest_monsters(const PortfolioRun *run)
{
    return run->attempt.fewest_monsters;
}

Elite *portfolio_elite(PortfolioRun *run)
{
    return &run->elite;
}
