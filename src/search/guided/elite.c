/* The few best lines that attempts have found, for later ones to start from.
 * A line's score worsens each time that it is drawn, so that a dead end
 * gives way to newer lines. */
#include "search/guided/elite.h"

enum { LEAST_RETREAT = 4 /* in moves */ };

/* Against 1 for one of a brood, and for each time that a line is drawn. */
enum { SCORE_OF_A_MONSTER = 3, SCORE_OF_A_BREEDER = 20 };

int elite_score(const State *state)
{
    int score = 0;

    for (const Creature *monster = state_monsters(state);
         monster < state_creatures_end(state); monster++) {
        const ElementInfo *kind = &elements[monster->kind];
        if (kind->part_of)
            continue;
        if (kind->breeds)
            score += SCORE_OF_A_BREEDER;
        else
            score += kind->bred ? 1 : SCORE_OF_A_MONSTER;
    }
    return score;
}

void elite_offer(Elite *elite, Moves line, int score)
{
    int worst = elite->count < ELITE_SIZE ? elite->count++ : 0;

    for (int i = 0; i < elite->count && elite->lines[worst].items; i++)
        if (elite->scores[i] > elite->scores[worst])
            worst = i;
    moves_replace(&elite->lines[worst], line);
    elite->scores[worst] = score;
}

Moves elite_draw(Elite *elite, Rng *rng)
{
    if (!elite->count)
        return NO_MOVES;
    int one = rng_below(rng, elite->count);
    int other = rng_below(rng, elite->count);
    int index = elite->scores[one] <= elite->scores[other] ? one : other;
    Moves line = elite->lines[index];
    int retreat =
        rng_below(rng, LEAST_RETREAT + (line.count >> rng_below(rng, 5)));

    elite->scores[index]++;
    return moves_before(line, int_max(0, line.count - retreat));
}

void elite_free(Elite *elite)
{
    for (int i = 0; i < elite->count; i++)
        free(elite->lines[i].items);
}
