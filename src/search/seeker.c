/* The portfolio's elite is where the two searches meet: each exploration leaves
 * its best line there, and some begin along one. */
#include "search/seeker.h"

#include "search/explore/explorer.h"
#include "search/guided/portfolio.h"

enum {
    BYTES_FOR_BOTH = 16 << 20,
    CHANCE_OF_RESUMING = 40 /* in a hundred */
};

struct Seeker {
    const Problem *problem;
    Lessons *lessons;
    PortfolioRun *run;
    Explorer *explorer; /* NULL until it is wanted */
    size_t explorer_bytes;
};

static void copy_lines(Elite *to, const Elite *from)
{
    for (int i = 0; i < from->count; i++)
        elite_offer(to, moves_clone(from->lines[i]), from->scores[i]);
}

Seeker *seeker_new(const Problem *problem, Lessons *lessons, size_t most_bytes)
{
    Seeker *seeker = xmalloc(sizeof *seeker);
    size_t explorer_bytes = most_bytes < BYTES_FOR_BOTH ? 0 : most_bytes / 2;

    *seeker = (Seeker){
        problem, lessons,
        portfolio_new(tuned_portfolio, problem, most_bytes - explorer_bytes),
        .explorer_bytes = explorer_bytes};
    copy_lines(portfolio_elite(seeker->run), &lessons->lines);
    return seeker;
}

static void keep_lead(Seeker *seeker)
{
    Lead lead = explorer_best_line(seeker->explorer);

    elite_offer(portfolio_elite(seeker->run), lead.moves, lead.score);
}

void seeker_free(Seeker *seeker)
{
    if (!seeker)
        return;
    if (seeker->explorer && explorer_is_under_way(seeker->explorer))
        keep_lead(seeker);
    copy_lines(&seeker->lessons->lines, portfolio_elite(seeker->run));
    explorer_free(seeker->explorer);
    portfolio_free(seeker->run);
    free(seeker);
}

void lessons_free(Lessons *lessons)
{
    elite_free(&lessons->lines);
}

Moves seeker_attempt(Seeker *seeker, Moves known, Budget *budget)
{
    return portfolio_attempt(seeker->run, seeker->lessons->attempts++, known,
                             budget);
}

static void begin_exploration(Seeker *seeker)
{
    int number = seeker->lessons->explorations++;
    Rng rng = {(uint64_t)number};

    explorer_begin(seeker->explorer, number,
                   rng_percent(&rng, CHANCE_OF_RESUMING)
                       ? elite_draw(portfolio_elite(seeker->run), &rng)
                       : NO_MOVES);
}

Moves seeker_explore(Seeker *seeker, Budget *budget)
{
    if (!seeker->explorer)
        seeker->explorer =
            explorer_new(seeker->problem, seeker->explorer_bytes);
    if (!explorer_is_under_way(seeker->explorer))
        begin_exploration(seeker);

    Moves moves = explorer_run(seeker->explorer, budget);
    if (!moves.count && !explorer_is_under_way(seeker->explorer))
        keep_lead(seeker);
    return moves;
}

bool seeker_can_explore(const Seeker *seeker)
{
    return seeker->explorer_bytes > 0;
}

int seeker_fewest_monsters(const Seeker *seeker)
{
    int fewest = portfolio_fewest_monsters(seeker->run);

    return seeker->explorer
               ? int_min(fewest, explorer_fewest_monsters(seeker->explorer))
               : fewest;
}
