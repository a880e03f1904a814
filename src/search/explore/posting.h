/* Where to put a mimic. With several potions there are too many ways to waste
 * one, so most go where they bring an orb or a monster within a sword's reach
 * that was not. */
#pragma once

#include "base/rng.h"
#include "search/explore/region.h"

/* For a state that waits for a placement. `trial` is scratch. Returns false if
 * no square is vacant. */
bool posting_choose(Workspace *workspace, Regions *regions, const State *state,
                    State *trial, Rng *rng, Move *move);
