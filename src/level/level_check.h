/* What a designer would not notice about levels that are otherwise sound. */
#pragma once
#include "level/levels.h"

/* Warns of edges, rooms and levels that lead nowhere or cannot be reached, and
 * reports a `walk` that does not work. Every room must be there. */
void levels_check(const Levels *levels, Diagnostics *faults);
