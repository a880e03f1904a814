/* A dungeon as its designer drew it: a map of slabs, and how its keepers are
 * set up. Digging never changes one: see world.h. */
#pragma once

#include "base/flood.h"
#include "dig/planner/planners.h"
#include "dig/slab.h"

enum {
    DUNGEON_MOST_SIDE = 256,
    MOST_IMPS = 64,
    MOST_GOLD = 1000000000,
    MOST_ORDERS = 1000
};

/* In reading order. Whatever holds it owns the slabs. */
typedef struct {
    int width, height;
    Slab *slabs;
} Map;

/* A set of these says what a route may do. */
typedef enum {
    FLAG_DIG = 1,
    FLAG_GOLD = 2,
    FLAG_BRIDGE = 4,
    FLAGS_ALL = 7,
    FLAGS_USUAL = 8 /* whatever the task would choose */
} Flags;

typedef enum {
    TASK_SIMULATE,
    TASK_PASSAGE,
    TASK_ENTRANCE,
    TASK_GOLD,
    TASK_ATTACK,
    TASK_NEUTRAL,
    TASK_ROUTE,
    TASK_KIND_COUNT
} TaskKind;

extern const char *const task_words[];

/* What a keeper starts with. */
typedef struct {
    int gold, imps;
    bool bridges;
    Planner planner;
    bool names_planner; /* as against having the usual one */
} KeeperSetup;

/* A task that is asked for. NOWHERE and no planner leave the choice to it. */
typedef struct {
    TaskKind kind;
    int keeper;
    Square from, to;
    Flags flags;
    Planner planner;
} Order;

typedef struct {
    char *name;
    Order order;
} NamedOrder;

/* In a dungeon that has a point, keepers do nothing but their orders. It may
 * set a task: to bring the first order's route down to so many steps. */
typedef struct {
    char *point;      /* NULL if it is no lesson */
    int steps, slabs; /* 0 if there is no task; how many may be changed */
} Lesson;

/* When a level script lets a keeper build bridges. */
typedef enum {
    BRIDGES_NEVER,
    BRIDGES_LATER,
    BRIDGES_BY_RESEARCH,
    BRIDGES_FROM_START
} Bridges;

/* What a KeeperFX map says of its keepers. No keeper plays by it. */
typedef struct {
    bool is_keeperfx; /* the map itself, or the base of a dungeon's file */
    bool has_script;
    bool is_unread; /* it has a script, of which some or all cannot be read */
    int skipped_lines; /* of the script, each with a warning */
    bool is_computer[OWNER_COUNT];
    Bridges bridges[OWNER_COUNT];
} Scenario;

/* It owns its texts, its map, its orders and its doubts. */
typedef struct {
    char *name, *author, *about; /* each may be NULL */
    Map map;
    KeeperSetup keepers[OWNER_COUNT];
    LIST(NamedOrder) orders;
    Lesson lesson;
    Scenario scenario;
    Strings doubts; /* what in a KeeperFX map's files may not be as was meant */
} Dungeon;

static inline bool map_contains(const Map *map, Square at)
{
    return square_within(at, map->width, map->height);
}

static inline int map_index(const Map *map, Square at)
{
    return at.y * map->width + at.x;
}

static inline int map_area(const Map *map)
{
    return map->width * map->height;
}

static inline Slab *map_slab(const Map *map, Square at)
{
    return &map->slabs[map_index(map, at)];
}

/* Off the map all is rock. */
static inline Slab map_get(const Map *map, Square at)
{
    return map_contains(map, at) ? *map_slab(map, at)
                                 : slab_new(SLAB_ROCK, OWNER_NEUTRAL);
}

/* For a flood that goes by the sides of slabs, as all digging does. */
static inline FloodRules map_flood_rules(const Map *map, FloodStep *may_step,
                                         const void *context)
{
    return (FloodRules){
        {map->width, map->height}, FLOOD_SIDES, may_step, context};
}

Map map_clone(const Map *map);
/* The slabs of one kind and owner that are joined to this one by their
 * sides. The caller frees the list. */
Squares map_region(const Map *map, Square first);
/* The same, for asking whether a slab is among them. */
Flood map_flood_region(const Map *map, Square first);
/* The slab of that region which is nearest its centre. */
Square map_middle(const Map *map, Square first);
/* The middle of an owner's heart, or NOWHERE. */
Square map_heart(const Map *map, int owner);
/* Whether a slab shares a side with the keeper's open land. */
bool map_borders_land(const Map *map, Square at, int keeper);
/* Whether a slab is liquid, and too far from that land to be bridged. */
bool map_lacks_bridgehead(const Map *map, Square at, int keeper);

/* Makes a slab rock, or rock earth. A heart stays. */
void map_toggle_rock(Map *map, Square at);
/* The slab of each region of these kinds that a keeper would aim for: the
 * nearest to its heart of a vein, and else the middle. The caller frees the
 * list. */
Squares map_prizes(const Map *map, Square heart);
/* The kind of task that goes for such a slab, or TASK_ROUTE if none does. */
TaskKind task_kind_for(Slab slab, int keeper);
/* What a task may do unless it is told otherwise. */
Flags task_usual_flags(TaskKind kind, const KeeperSetup *keeper);

/* "dig,gold", or "none". On failure `flags` is left alone. */
bool flags_parse(const char *typed, Flags *flags);
const char *flags_words(Flags flags);

Order order_new(TaskKind kind, int keeper);
KeeperSetup keeper_usual_setup(void);
/* The planner that a map's maker wants a keeper's routes tried with: the one
 * that is named or else, on a KeeperFX map, the game's. */
Planner dungeon_makers_planner(const Dungeon *dungeon, int keeper);
/* Earth, with a rim of rock. */
Dungeon *dungeon_new(int width, int height);
Dungeon *dungeon_clone(const Dungeon *dungeon);
void dungeon_free(Dungeon *dungeon);
