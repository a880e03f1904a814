/* What a level script does to its map before the game begins, and what it says
 * of the keepers. clew-keeperfx(7) has the rules. */
#pragma once

#include "dig/dungeon.h"
#include "files/dungeon/script_syntax.h"
#include "files/dungeon/terrain.h"

/* A dungeon that still knows KeeperFX's number for each slab. */
typedef struct {
    Dungeon *dungeon;
    const Terrain *terrain;
    uint16_t *numbers;
} NumberedMap;

/* Whether its LEVEL_VERSION is one in which slabs can be changed. */
bool script_can_change_slabs(const Script *script);
/* Its faults are only ever warnings. */
void script_run(const Script *script, NumberedMap *map, Diagnostics *faults);
/* The five that count, in a list that ends in NULL. */
extern const char *const script_commands[];
/* "PLAYER1" */
const char *script_player(int owner);
