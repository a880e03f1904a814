/* Where a mimic might go. Of the thousand squares that the rules allow, few
 * matter: those by an orb, a monster or a trapdoor, above all where Beethro
 * cannot walk, and those at his side. The right one may never be drawn. */
#pragma once
#include "base/rng.h"
#include "room/workspace.h"

/* For a state that waits for a placement. Draws at most `count` different ones,
 * and returns how many. */
int placements_draw(Workspace *workspace, const State *state, Rng *rng,
                    Move *moves, int count);
