/* Dungeons from a seed, the same on every machine. */
#pragma once

#include "base/rng.h"
#include "dig/dungeon.h"

/* Two keepers, and between them ridges, lakes, lava, veins and portals. */
Dungeon *dungeon_generate(uint64_t seed);

/* The generator's brushes. They paint on earth alone. Delve's floors are made
 * with them too, so what they draw from `rng` must not change. */
void generate_ridge(Map *map, Rng *rng, SlabKind kind, Square from,
                    Direction way, int length);
void generate_blob(Map *map, Rng *rng, SlabKind kind, Square middle, int size);
Square generate_spot(const Map *map, Rng *rng, int margin);
