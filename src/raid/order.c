/* A twist is picked evenly from those that have not been seen lately. A keeper
 * with two to a floor can run out of those, and then forgets the oldest. */
#include "raid/order.h"

#include "base/rng.h"
#include "raid/keepers.h"

static RaidPrize deal_prize(Rng *rng, RaidPrize unwanted)
{
    static const RaidPrize usual[] = {PRIZE_RELIC, PRIZE_RELIC,  PRIZE_TOOL,
                                      PRIZE_GOLD,  PRIZE_THREAD, PRIZE_TOOL};
    RaidPrize prize = unwanted;

    while (prize == unwanted)
        prize = usual[rng_below(rng, COUNT_OF(usual))];
    return prize;
}

/* None if none fits. */
static Twists deal_avoiding(Rng *rng, const FloorOrder *order, Twists unwanted)
{
    int wanted = keeper_rules(&order->keeper)->twists, fitting = 0;
    Twists dealt = 0;

    for (Twists set = 1; set < 1U << TWIST_COUNT; set++) {
        if (__builtin_popcount(set) != wanted || set & unwanted ||
            !twists_suit(set, order->depth))
            continue;
        fitting++;
        if (!rng_below(rng, fitting))
            dealt = set;
    }
    return dealt;
}

static Twists deal_twists(Rng *rng, const FloorOrder *order, Twists beside)
{
    Twists dealt = 0;

    for (int memory = FLOORS_REMEMBERED; memory >= 0 && !dealt; memory--) {
        Twists unwanted = beside;
        for (int i = 0; i < memory; i++)
            unwanted |= order->above[i];
        dealt = deal_avoiding(rng, order, unwanted);
    }
    return dealt;
}

FloorOrder floor_order_first(uint64_t seed, Planner keeper)
{
    Rng rng = {rng_mix(seed)};

    return (FloorOrder){seed, keeper, 1,
                        .offer = {0, deal_prize(&rng, PRIZE_THREAD)}};
}

FloorOrder floor_order_below(FloorOrder order, int stairs)
{
    Rng rng = {rng_mix(order.seed) + (uint64_t)order.depth};

    for (int i = FLOORS_REMEMBERED - 1; i > 0; i--)
        order.above[i] = order.above[i - 1];
    order.above[0] = order.offer.twists;
    order.depth++;
    order.offer = (FloorOffer){0, PRIZE_KINDS};
    for (int i = 0; i <= stairs; i++) {
        order.offer.twists = deal_twists(&rng, &order, order.offer.twists);
        order.offer.prize = deal_prize(&rng, order.offer.prize);
    }
    return order;
}
