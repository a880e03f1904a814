/* The floors of Delve. A seed and a depth give the same floor on every
 * machine and in every release, with a solution that the solver has found. */
#pragma once

#include "delve/floor.h"

#include <stdatomic.h>

/* The room is NULL only if `cancel`, which may be NULL, was set. */
Floor floor_generate(uint64_t seed, int depth, const atomic_bool *cancel);
