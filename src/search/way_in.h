/* The solver on one way into a room of a level. */
#pragma once
#include "level/ways_in.h"
#include "search/parallel.h"

/* Solved if some visit that begins there can be won, which is then put in
 * `won`, and impossible only if none can. The options' seconds are for all of
 * those visits together. */
Answer solve_way_in(const Room *room, const WayIn *way,
                    const SolveOptions *options, double (*clock)(void),
                    Setup *won);
/* Solved if one of the visits is from the room's own start, and its solution
 * wins that. */
Answer way_in_try_solution(const Room *room, Setups setups, Setup *won);
