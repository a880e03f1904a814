/* How far a monster on foot would have to be lured for Beethro's sword to
 * reach it: round walls, with the arrows, and through doors that can still
 * open. It does not promise that any moves would draw the monster that way. */
#pragma once

#include "room/pathmap.h"
#include "search/heuristic/distance.h"

/* On entry each gap is measured straight through walls. This replaces those of
 * the ground that the sword does not reach. `may_open` has an entry a cell.
 * Monsters that make `beelines` only ever step toward Beethro. */
void lure_measure(const Board *board, const bool *may_open, bool beelines,
                  Distance *cells);
