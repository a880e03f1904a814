/* What KeeperFX's slab numbers and names stand for: the game's own, and those
 * that a map defines in its .terrain.cfg. */
#pragma once

#include "base/diagnostic.h"
#include "dig/slab.h"

enum {
    NUMBER_PATH = 10,
    NUMBER_FLOOR = 11,
    LAST_GAME_NUMBER = 60,
    NO_NUMBER = -1
};

typedef struct Terrain Terrain;

/* The text may be empty. Its faults are only ever warnings. */
Terrain *terrain_read(const Text *cfg, Diagnostics *faults);
void terrain_free(Terrain *terrain);

/* A number is from 0 to 65,535. */
bool terrain_defines(const Terrain *terrain, int number);
/* Rock, if nothing defines it. */
Slab terrain_slab(const Terrain *terrain, int number, int owner);
/* In any letter case. NO_NUMBER if there is none. */
int terrain_number(const Terrain *terrain, const char *name);
/* What a level script calls a slab of this kind, or NULL if it takes more than
 * a slab's type to make one. */
const char *terrain_name(SlabKind kind);
/* "; did you mean 'DIRT'?" for a slip, or for clew's own word; or nothing. */
Excerpt terrain_advice(const char *typed);
