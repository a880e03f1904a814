/* The vocabulary of a room: everything that a square can hold. The reader, the
 * writer, the palette, the panel and the rules all read the one table. */
#pragma once

#include "base/square.h"
#include "base/text.h"

#include <stdint.h>

typedef enum {
    EL_NONE,
    EL_FLOOR,
    EL_WALL,
    EL_CRUMBLY_WALL,
    EL_WATER,
    EL_PIT,
    EL_TRAPDOOR,
    EL_WATER_TRAPDOOR,
    EL_YELLOW_DOOR,
    EL_OPEN_YELLOW_DOOR,
    EL_GREEN_DOOR,
    EL_OPEN_GREEN_DOOR,
    EL_RED_DOOR,
    EL_OPEN_RED_DOOR,
    EL_BLUE_DOOR,
    EL_OPEN_BLUE_DOOR,
    EL_BLACK_DOOR,
    EL_OPEN_BLACK_DOOR,
    EL_STAIRS,
    EL_ARROW_N, /* the arrows go in the order of Direction */
    EL_ARROW_NE,
    EL_ARROW_E,
    EL_ARROW_SE,
    EL_ARROW_S,
    EL_ARROW_SW,
    EL_ARROW_W,
    EL_ARROW_NW,
    EL_ORTHOSQUARE,
    EL_CHECKPOINT,
    EL_ORB,
    EL_OBSTACLE,
    EL_SCROLL,
    EL_TAR,
    EL_MIMIC_POTION,
    EL_INVISIBILITY_POTION,
    EL_BEETHRO,
    EL_MIMIC,
    EL_BRAIN,
    EL_SEEP,
    EL_WATERSKIPPER,
    EL_NEST,
    EL_ROACH,
    EL_QUEEN,
    EL_EGG,
    EL_EYE,
    EL_AWAKE_EYE,
    EL_WRAITHWING,
    EL_GOBLIN,
    EL_SPIDER,
    EL_HIDDEN_SPIDER,
    EL_TAR_MOTHER,
    EL_TAR_BABY,
    EL_SERPENT,
    EL_SERPENT_BODY,
    ELEMENT_COUNT
} ONE_BYTE Element;

/* A square holds at most one element of each layer. */
typedef enum {
    LAYER_TERRAIN,
    LAYER_MARK,
    LAYER_CHECKPOINT,
    LAYER_ITEM,
    LAYER_CREATURE,
    LAYER_COUNT
} ONE_BYTE Layer;

typedef enum {
    CLASS_GROUND,
    CLASS_SOLID,
    CLASS_WATER,
    CLASS_PIT,
    CLASS_STAIRS
} ONE_BYTE TerrainClass;

/* A way of getting about, and the pathmap that goes with it. */
typedef enum {
    PATHMAP_GROUND,
    PATHMAP_AIR,
    PATHMAP_WALL,
    PATHMAP_WATER,
    PATHMAP_KINDS
} ONE_BYTE PathmapKind;

/* Creatures that may enter the same squares. The first four each have a pathmap
 * that is drawn for them. */
typedef enum {
    MOVER_GROUND = PATHMAP_GROUND,
    MOVER_AIR = PATHMAP_AIR,
    MOVER_WALL = PATHMAP_WALL,
    MOVER_WATER = PATHMAP_WATER,
    MOVER_BEETHRO,
    MOVER_MIMIC,
    MOVER_SERPENT,
    MOVER_COUNT
} ONE_BYTE Mover;

/* Never raise this: it is part of a hash that Delve's floors depend on. */
enum { SERIAL_LIMIT = 40 };

/* A trait that is left out is false, and that is always the safe answer for the
 * solver: it is then slower, but never wrong. */
typedef struct {
    const char *word;
    const char *symbol; /* its built-in map symbol, or "" */
    const char *glyph;  /* two columns of Unicode */
    const char *ascii;  /* two columns of ASCII */
    const char *note;   /* what a player needs to know of it */
    Layer layer;
    const char *alias;      /* what DROD's players call it, if not the word */
    bool reach_understands; /* it takes no sword where Beethro cannot walk */

    /* Of terrain. */
    TerrainClass class;
    Element flips_to; /* the only other thing that it can become */
    bool door;

    /* Of creatures. */
    Element habitat; /* the terrain or item that its symbol brings with it */
    Element body;    /* what follows it in a list, an entry a square */
    Element part_of; /* the reverse of that */
    Mover mover;
    PathmapKind pathmap;
    bool steered;          /* it reads that pathmap when brained */
    bool steers;           /* while it lives, monsters are brained */
    bool faces;            /* it has a facing to show */
    bool pose_is_cosmetic; /* its facing has no effect on play */
    bool born;             /* it arises only in play */
    bool rooted;           /* it stays on its square until it is killed */
    bool sleeps;           /* until Beethro crosses the line that it faces */
    bool chases;           /* it does nothing but make for Beethro */
    bool lurks;      /* it chases by a pathmap on which the two rules differ */
    bool harmless;   /* it never steps on to Beethro */
    bool roundabout; /* even with no brain, it goes round things */
    bool hidden;     /* from the player */
    bool armed;      /* it bears a sword, and is no monster */
    bool breeds;
    bool bred; /* more of its kind come from one that breeds */
    /* It reads the turn modulo this, or not at all if this is 0. A parent's
     * period is a multiple of its offspring's. */
    uint8_t period;
    /* A creature's own number: any free one from 1 up, below SERIAL_LIMIT.
     * Searches hash by it and not by the enum, so it must never change: Delve's
     * floors depend on it. */
    uint8_t serial;
} ElementInfo;

extern const ElementInfo elements[ELEMENT_COUNT];
extern const char *const pathmap_words[];

/* By its word or alias, in any case, and with an arrow's direction spelt in any
 * way. */
Element element_parse(const char *word);

static inline bool mover_covers(Mover mover, Element terrain)
{
    static const unsigned classes[MOVER_COUNT] = {
        [MOVER_GROUND] = 1U << CLASS_GROUND,
        [MOVER_AIR] = 1U << CLASS_GROUND | 1U << CLASS_WATER | 1U << CLASS_PIT,
        [MOVER_WALL] = 1U << CLASS_SOLID,
        [MOVER_WATER] = 1U << CLASS_WATER,
        [MOVER_BEETHRO] = 1U << CLASS_GROUND | 1U << CLASS_STAIRS,
        [MOVER_MIMIC] = 1U << CLASS_GROUND,
        [MOVER_SERPENT] = 1U << CLASS_GROUND,
    };
    return classes[mover] >> elements[terrain].class & 1;
}

static inline bool pathmap_covers(PathmapKind kind, Element terrain)
{
    return mover_covers((Mover)kind, terrain);
}

static inline bool element_is_arrow(Element element)
{
    return element >= EL_ARROW_N && element <= EL_ARROW_NW;
}

static inline bool element_is_yellow_door(Element element)
{
    return element == EL_YELLOW_DOOR || element == EL_OPEN_YELLOW_DOOR;
}

static inline bool element_is_trapdoor(Element element)
{
    return element == EL_TRAPDOOR || element == EL_WATER_TRAPDOOR;
}

static inline bool element_is_potion(Element element)
{
    return element == EL_MIMIC_POTION || element == EL_INVISIBILITY_POTION;
}

static inline bool element_is_serpent(Element element)
{
    return element == EL_SERPENT || element == EL_SERPENT_BODY;
}

/* Whether a designer chooses its facing, which a body would decide. */
static inline bool element_takes_facing(Element element)
{
    return elements[element].faces && !elements[element].body;
}

/* What a mimic potion places. */
static inline Element element_placed(void)
{
    return EL_MIMIC;
}

/* Whether the rules can cope with a creature on an item. */
static inline bool element_may_be_on(Element creature, Element item)
{
    if (elements[creature].habitat == EL_TAR)
        return !item || item == EL_TAR;
    return item != EL_TAR || !elements[creature].armed;
}

/* An item that blocks everyone, and an eye's sight, for good. */
static inline bool element_is_bulky(Element element)
{
    return element == EL_ORB || element == EL_OBSTACLE;
}

/* Whether the pathmap scores blocked squares too, by the rule. */
static inline bool pathmap_crosses(PathmapKind map_kind)
{
    return map_kind == PATHMAP_WALL || map_kind == PATHMAP_WATER;
}

/* The directions that a mark forbids, a bit each. */
unsigned mark_forbids(Element mark);

/* An element's word with spaces for hyphens. */
Excerpt element_name(Element element);
