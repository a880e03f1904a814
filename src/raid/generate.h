/* Floors from a seed, the same on every machine, though not in every release.
 */
#pragma once
#include "raid/floor.h"

#include <stdatomic.h>

/* All that a floor follows from. */
typedef struct {
    uint64_t seed;
    Planner keeper;
    int depth;
    FloorOffer offer;
    unsigned kinds_seen; /* above it, a bit each */
} FloorOrder;

FloorOrder floor_order_first(uint64_t seed, Planner keeper);
FloorOrder floor_order_below(FloorOrder order, int stairs);

/* Its room has a solution that clears it and leaves. It has no room if the work
 * was cancelled, and `cancel` may be NULL. */
RaidFloor raid_floor_generate(FloorOrder order, const atomic_bool *cancel);

typedef struct {
    Element kind;
    int price, shallowest;
} Hireling;

/* The dearest first, and ending in EL_NONE. */
extern const Hireling hirelings[];
int hireling_price(const Hireling *hireling, unsigned owned);

/* Applies the raider's relics, and then spends what it can of the keeper's gold
 * on monsters. It leaves out whatever the solver cannot finish the floor with.
 */
void raid_floor_prepare(RaidFloor *floor, unsigned owned, int keeper_gold,
                        const atomic_bool *cancel);
