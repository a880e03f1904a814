/* Draws each weight uniformly from its row, and apart from the others, so
 * some draws make no sense together. Those cost one attempt. */
#include "search/heuristic/weights.h"

#include "base/square.h"

/* A peril is a guess, so it must not outweigh a gap that is really there. */
enum { PERILS_A_GAP = 50 };

void weights_draw(Weights *weights, const WeightRow *table, Rng *rng)
{
    for (const WeightRow *row = table; row->count; row++) {
        /* A row of one draws nothing, so adding one changes no other. */
        int index = row->count > 1 ? rng_below(rng, row->count) : 0;
        memcpy((char *)weights + row->offset, &row->values[index], sizeof(int));
    }
}

void weights_put_luring_first(Weights *weights)
{
    weights->gap = weights->monster;
    weights->peril = int_min(weights->peril, weights->gap / PERILS_A_GAP);
    weights->shares_obstacles = false;
}
