/* A brain's pathmap spreads from Beethro like a scent. It is told here as a
 * trail, which the monster follows back as far as it can. */
#include "words/whither.h"

#include "room/lure_guide.h"
#include "words/explain.h"

enum { MOST_SQUARES_NAMED = 4 };

Settling chase_settling(const Chase *chase, Rule rule)
{
    return settle(chase->game->workspace, chase->game->state, chase->monster,
                  chase->beethro, rule, chase->is_brained);
}

static const ElementInfo *kind_of(const Chase *chase)
{
    return &elements[chase->monster.kind];
}

int chase_steps_to_strike(const Chase *chase, const Settling *settling)
{
    return settling_steps_to_strike(settling, game_board(chase->game),
                                    chase->monster.kind, chase->beethro);
}

void whither_say_squares(Prose *prose, Ink ink, const Squares *squares,
                         const char *conjunction)
{
    int named = squares->count > MOST_SQUARES_NAMED ? MOST_SQUARES_NAMED - 1
                                                    : squares->count;

    for (int i = 0; i < named; i++) {
        if (i && i == squares->count - 1)
            prose_printf(prose, INK_PLAIN, " %s ", conjunction);
        else if (i)
            prose_add(prose, INK_PLAIN, ", ");
        prose_printf(prose, ink, "%d,%d", squares->items[i].x,
                     squares->items[i].y);
    }
    if (named < squares->count)
        prose_printf(prose, INK_PLAIN, " %s %d more", conjunction,
                     squares->count - named);
}

void whither_say_haunt(Prose *prose, Ink ink, const Settling *settling,
                       const char *mark)
{
    Squares haunt = settling_haunt(settling);

    if (*mark)
        prose_add(prose, ink, mark);
    whither_say_squares(prose, ink, &haunt, "and");
    free(haunt.items);
}

static void say_place(Prose *prose, const char *mark, Square at)
{
    prose_printf(prose, INK_SETTLE, "%s%d,%d", mark, at.x, at.y);
}

void whither_say_where(Prose *prose, const Chase *chase,
                       const Settling *settling, const char *mark)
{
    int steps = chase_steps_to_strike(chase, settling);
    bool paces = settling_paces(settling);
    Square end = settling_end(settling);

    if (!steps) {
        prose_add(prose, INK_BAD, "It can strike you from where it is.");
        return;
    }
    if (steps > 0) {
        prose_add(prose, INK_PLAIN, "It is coming for you, and ");
        prose_printf(prose, INK_BAD, "can strike after %d step%s", steps,
                     plural(steps));
        prose_add(prose, INK_PLAIN, ", from ");
        say_place(prose,
                  square_equal(settling->path.items[steps], end) ? mark : "",
                  settling->path.items[steps]);
    } else if (settling->cycle) {
        prose_add(prose, INK_PLAIN,
                  paces ? "It is going to pace between " : "It is going to ");
        whither_say_haunt(prose, INK_SETTLE, settling, mark);
    } else {
        prose_add(prose, INK_PLAIN,
                  paces ? "It paces between " : "It stays at ");
        whither_say_haunt(prose, INK_SETTLE, settling, mark);
    }
    prose_add(prose, INK_PLAIN, ".");
}

void whither_say_reach(Prose *prose, const Chase *chase,
                       const Settling *settling)
{
    if (!kind_of(chase)->lurks || chase_steps_to_strike(chase, settling) >= 0)
        return;
    Range range =
        range_of(game_board(chase->game), state_beethro(chase->game->state));
    Squares haunt = settling_haunt(settling);

    switch (exposure_of(&range, &haunt)) {
    case EXPOSED_ALWAYS:
        prose_add(prose, INK_GOOD, " Your sword can get there.");
        break;
    case EXPOSED_AT_TIMES:
        prose_add(prose, INK_WARNING, " That is in and out of reach.");
        break;
    case EXPOSED_NEVER:
        prose_add(prose, INK_WARNING, " Your sword cannot get there.");
    }
    free(haunt.items);
}

static Chart *chart_by(const Chase *chase, Rule rule)
{
    return explain_chart(game_board(chase->game), kind_of(chase)->pathmap, rule,
                         chase->beethro);
}

/* Under the direct rule a pool's crossings are its distance from Beethro. */
static bool is_nearest_of_its_pool(const Chase *chase, Square at)
{
    Chart *direct = chart_by(chase, RULE_DIRECT);
    bool is_nearest = square_distance(at, chase->beethro) ==
                      (int)chart_crossings(direct, at) + 1;

    free(direct);
    return is_nearest;
}

/* Whether the trail comes to a square from outside its pool. */
static bool is_entrance(const Chart *chart, Square at)
{
    return chart->steps[cell_at(at)] == chart_crossings(chart, at) + 1;
}

static void say_why_it_lurks(Prose *prose, const Chase *chase, Square end)
{
    const char *home = pathmap_words[kind_of(chase)->pathmap];
    Chart *chart = chart_by(chase, chase->game->setup.rule);

    if (!bitboard_has(&chart->clear, end) || !is_entrance(chart, end)) {
        prose_printf(prose, INK_PLAIN,
                     "The brain would bring it nearer, but from there its way "
                     "through the %s is barred.",
                     home);
    } else if (is_nearest_of_its_pool(chase, end)) {
        prose_printf(prose, INK_PLAIN,
                     "The brain sends it to the part of its %s that is nearest "
                     "to you.",
                     home);
    } else {
        prose_add(prose, INK_PLAIN, "There ");
        prose_add(prose, INK_ROUTE, "the brain's trail from you");
        prose_printf(prose, INK_PLAIN,
                     " first meets its %s. That is not the nearest part, since "
                     "other %s on the way bends the trail.",
                     home, home);
    }
    free(chart);
}

static bool has_way(const Chase *chase)
{
    Chart *chart = chart_by(chase, chase->game->setup.rule);
    bool is_scored = chart->scores[chase->monster.cell] < NO_SCORE;

    free(chart);
    return is_scored;
}

void whither_say_why(Prose *prose, const Chase *chase, const Settling *settling)
{
    bool arrives = chase_steps_to_strike(chase, settling) >= 0;
    const char *stop = arrives ? "" : ", and sticks where that way is shut";

    if (!chase->is_brained && chase->game->state->invisible)
        prose_add(prose, INK_PLAIN,
                  "No brain guides it: it heads straight for you, but only "
                  "while it senses you.");
    else if (!chase->is_brained)
        prose_printf(prose, INK_PLAIN,
                     "No brain guides it, so it heads straight for you%s.",
                     stop);
    else if (kind_of(chase)->lurks)
        say_why_it_lurks(prose, chase, settling_end(settling));
    else if (has_way(chase))
        prose_add(prose, INK_PLAIN,
                  arrives
                      ? "The brain shows it the shortest way."
                      : "The brain shows it the shortest way, but it cannot "
                        "pass there.");
    else
        prose_printf(prose, INK_PLAIN,
                     "The brain knows no way to you, so it heads straight for "
                     "you%s.",
                     stop);
}
