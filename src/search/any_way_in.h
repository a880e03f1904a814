/* The solver on all the ways into a room at once. */
#pragma once

#include "level/ways_in.h"
#include "search/parallel.h"

/* Solved if some visit that begins at one of them can be won, which is then put
 * in `won`, and impossible only if none can. The options' seconds are for all
 * of those visits together. */
Answer solve_any_way_in(const Room *room, WaysIn ways,
                        const SolveOptions *options, double (*clock)(void),
                        Setup *won);
