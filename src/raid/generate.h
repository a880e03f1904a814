/* Floors from a seed, the same on every machine, though not in every release.
 */
#pragma once
#include "raid/order.h"

#include <stdatomic.h>

/* Its room has a solution, which rings its bells, clears it and leaves. It has
 * no room if the work was cancelled, and `cancel` may be NULL. */
RaidFloor raid_floor_generate(FloorOrder order, const atomic_bool *cancel);
/* Applies the relics that change bells or waves, and solves it again. If that
 * fails, the keeper has shaken them off. */
void raid_floor_fit(RaidFloor *floor, Relics owned, const atomic_bool *cancel);
/* The floor once its solution has been played: with the timetable, a target
 * for each tunnel, and another tunnel for each bell that rang again. */
RaidFloor raid_floor_as_solved(const RaidFloor *floor);
/* By how many turns relics lengthen the gap between bells. */
int relics_delay(Relics owned);
