/* The vocabulary of a dungeon: what a slab can be, and whose. */
#pragma once

#include "base/square.h"

#include <stdint.h>

/* Those from SLAB_FLOOR on are land that can be claimed, and those from
 * SLAB_ROOM on are built on it. */
typedef enum {
    SLAB_ROCK,
    SLAB_EARTH,
    SLAB_GOLD,
    SLAB_GEMS,
    SLAB_WALL,
    SLAB_WATER,
    SLAB_LAVA,
    SLAB_PATH,
    SLAB_FLOOR,
    SLAB_ROOM,
    SLAB_BRIDGE,
    SLAB_DOOR,
    SLAB_HEART,
    SLAB_ENTRANCE,
    SLAB_KIND_COUNT
} ONE_BYTE SlabKind;

enum { OWNER_HEROES = 4, OWNER_NEUTRAL = 5, OWNER_COUNT = 9 };

/* Only a KeeperFX map has other than plain slabs. No route goes by this. */
typedef enum {
    VARIETY_PLAIN,
    VARIETY_UNCLAIMABLE, /* of path */
    VARIETY_DENSE        /* of gold */
} Variety;

typedef struct {
    SlabKind kind;
    uint8_t owner;
    uint16_t marks : 12;  /* a bit for each keeper that has marked it to dig */
    uint16_t variety : 4; /* a Variety */
} Slab;

typedef struct {
    const char *word;
    const char *glyph, *ascii;
    const char *note;
    char symbols[3]; /* built in: for owner 0, for owner 1 and for neutral */
    bool ownable, solid;
} SlabInfo;

extern const SlabInfo slab_kinds[SLAB_KIND_COUNT];

static inline Slab slab_new(SlabKind kind, int owner)
{
    return (Slab){kind,
                  (uint8_t)(slab_kinds[kind].ownable ? owner : OWNER_NEUTRAL),
                  0, VARIETY_PLAIN};
}

static inline bool slab_is_marked(Slab slab, int keeper)
{
    return (slab.marks & (1U << keeper)) != 0;
}

static inline void slab_mark(Slab *slab, int keeper)
{
    slab->marks |= 1U << keeper;
}

static inline bool slab_same(Slab a, Slab b)
{
    return a.kind == b.kind && a.owner == b.owner;
}

static inline bool slab_is_treasure(Slab slab)
{
    return slab.kind == SLAB_GOLD || slab.kind == SLAB_GEMS;
}

static inline bool slab_is_unclaimable(Slab slab)
{
    return slab.variety == VARIETY_UNCLAIMABLE;
}

static inline bool slab_is_liquid(Slab slab)
{
    return slab.kind == SLAB_WATER || slab.kind == SLAB_LAVA;
}

/* Open, and this keeper's. */
static inline bool slab_is_land_of(Slab slab, int keeper)
{
    return slab.owner == keeper && !slab_kinds[slab.kind].solid;
}

static inline bool slab_is_diggable(Slab slab, int keeper)
{
    return slab.kind == SLAB_EARTH || slab_is_treasure(slab) ||
           (slab.kind == SLAB_WALL && slab.owner == keeper);
}

static inline bool owner_is_keeper(int owner)
{
    return owner != OWNER_HEROES && owner != OWNER_NEUTRAL;
}
