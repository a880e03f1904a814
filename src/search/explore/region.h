/* Where Beethro and the mimics can walk with no door opened. Arrows are obeyed,
 * and crumbly walls give way, as does tar but for plugs. No monster is in the
 * way and no trapdoor drops, so it proves nothing.
 *
 * A room's parts are the pieces of it, as drawn, that plain floor joins. */
#pragma once

#include "room/workspace.h"

typedef struct {
    uint64_t key;  /* what it was made for */
    uint64_t hash; /* of the doors, and of the plain floor and orbs in it */
    Bitboard reached;
    Bitboard struck; /* the squares that a sword reaches */
    Bitboard sealed; /* those that none would, for plugs, if all doors opened */
    int prizes;      /* orbs and potions */
    int doors;       /* squares of them, anywhere, that are not as drawn */
    bool has_exit;   /* for Beethro himself */
    bool is_sealed_in; /* plugs lie between him and every exit */
} Region;

/* A cache of them for one room, and one thread. */
typedef struct Regions Regions;

/* The workspace must be set up as it will be used. */
Regions *regions_new(const Workspace *workspace, size_t most_bytes);
void regions_free(Regions *regions);
/* The board shows the state. The region lasts until the next call. */
const Region *regions_get(Regions *regions, const Board *board,
                          const State *state);
/* The first cell of the part that a cell is in. Anything but plain floor is a
 * part by itself. */
int regions_part(const Regions *regions, int cell);
bool regions_is_plain(const Regions *regions, Square at);
/* The squares of tar that are near a passage that they could come to plug. */
int regions_count_encroaching(const Regions *regions, const Board *board);
