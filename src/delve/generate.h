/* The floors of Delve. A seed and a depth give the same floor on every
 * machine and in every release, with a solution that the solver has found. */
#ifndef CLEW_DELVE_GENERATE_H
#define CLEW_DELVE_GENERATE_H

#include "delve/floor.h"

#include <stdatomic.h>

/* The room is NULL only if `cancel`, which may be NULL, was set. */
Floor floor_generate(uint64_t seed, int depth, const atomic_bool *cancel);

#endif
