/* The values that tactics are drawn from. Tune them freely. A value that is
 * listed twice is drawn twice as often. */
#include "search/explore/tactics.h"

/* Of a monster and its brood, `evaluate` is asked only whether all is lost. */
static const WeightRow subgoals[] = {
    WEIGHT(brood_divisor, 1),    WEIGHT(brain_factor, -1, 1, 1),
    WEIGHT(slaying, 20, 45, 75), WEIGHT(sweeping, 0, 30, 80),
    WEIGHT(drinking, 3, 10, 30), {0}};

Tactics tactics_draw(Rng *rng)
{
    Tactics tactics = {0};

    tactics.flat = ONE_OF(rng, 10, 30, 60, 100);
    tactics.overall = ONE_OF(rng, 0, 30, 60);
    tactics.running = ONE_OF(rng, 10, 30, 60);
    tactics.patience = ONE_OF(rng, 12, 24, 48, 48);
    weights_draw(&tactics.subgoals, subgoals, rng);
    tactics.brood_turns = ONE_OF(rng, 0, 10, 10);
    tactics.haste = ONE_OF(rng, 4, 4, 20);
    tactics.merges = rng_percent(rng, 60);
    tactics.facing = rng_percent(rng, 33);
    tactics.near = rng_percent(rng, 60);
    tactics.pairs = rng_percent(rng, 33);
    tactics.mouths = rng_percent(rng, 50);
    tactics.spares = rng_percent(rng, 70);
    return tactics;
}
