/* A floor of a raid: a room, and what only the raid cares about. The room's
 * timetable starts empty, and each bell adds to it. */
#pragma once
#include "dig/study.h"
#include "raid/kit.h"
#include "raid/recipe.h"
#include "room/board.h"

enum { MOST_POCKETS = 20, STAIRS_OF_A_FLOOR = 2 };

typedef LIST(Dig) Digs;

typedef struct {
    int bell; /* the turn on which it is planned */
    Square from;
    Square to; /* NOWHERE until then */
} Tunnel;

/* What a floor is to be, as the stairs to it promise. */
typedef struct {
    Twists twists;
    RaidPrize prize;
} FloorOffer;

typedef enum {
    POCKET_GOLD,
    POCKET_PRIZE,
    POCKET_STAIRS,
    POCKET_BRAIN,
    POCKET_HEART,
    POCKET_KINDS
} PocketKind;

/* Something buried, which a dig beside it opens. */
typedef struct {
    PocketKind kind;
    Square at;
    Square first,
        last;     /* its corners: only the heart's is more than a square */
    int opens_at; /* the turn on which it is his, or 0 if nothing has dug to it
                   */
    int lost_at;  /* for fixed.h */
} Pocket;

/* A bit for each of a floor's pockets. */
typedef uint32_t PocketSet;

/* It owns its room and its tunnels. */
typedef struct {
    Room *room;
    int depth;
    FloorOffer self, below[STAIRS_OF_A_FLOOR];
    Square stairs[STAIRS_OF_A_FLOOR]; /* the second may be NOWHERE */
    Bitboard rock;                    /* other walls are earth */
    Pocket pockets[MOST_POCKETS];
    int pocket_count;
    LIST(Tunnel) tunnels; /* in the order that they are planned */
    Planner planner;
    int gap;         /* between the bells that ring again */
    int pace, delay; /* for fixed.h; the pace is 0 on a floor with bells */
    Relics shaken;   /* off by the keeper: with them it could not be solved */

    /* These change as it is played, and are not in its file. */
    Relics relics; /* that are in force */
    int rung;      /* bells */
    Square lure;   /* that waits for the next tunnel, or NOWHERE */
} RaidFloor;

RaidFloor raid_floor_clone(const RaidFloor *floor);
void raid_floor_free(RaidFloor *floor);

static inline bool raid_floor_has_bells(const RaidFloor *floor)
{
    return !floor->pace;
}

static inline bool raid_floor_is_earth(const RaidFloor *floor, Square at)
{
    return room_tile(floor->room, at)->terrain == EL_WALL &&
           !bitboard_has(&floor->rock, at);
}

/* As the keeper sees it. The caller frees the slabs. */
Map raid_floor_map(const RaidFloor *floor);
/* The same, with a task for each tunnel that has been planned. */
Dungeon *raid_floor_dungeon(const RaidFloor *floor);
Course raid_floor_course(const RaidFloor *floor, Square from, Square to);
/* The squares that are joined to this one, as it was drawn: a sealed room's. */
Flood raid_floor_chamber(const RaidFloor *floor, Square within);
/* The first turn by which the digs make a way from a square to a pocket that a
 * bell has opened. */
int raid_floor_turn_of_way(const RaidFloor *floor, Square from,
                           const Pocket *pocket);

Pocket *raid_floor_add_pocket(RaidFloor *floor, PocketKind kind, Square at);
/* Makes the heart's pocket, if there is one, take in its whole chamber. */
void raid_floor_wall_in_heart(RaidFloor *floor);
/* The first of a kind, or NULL. */
const Pocket *raid_floor_pocket(const RaidFloor *floor, PocketKind kind);
/* In king's moves, to the nearest of its squares. */
int pocket_distance(const Pocket *pocket, Square at);

static inline bool pocket_is_in(PocketSet set, int pocket)
{
    return set >> pocket & 1;
}

/* Those that these digs would open, and that are not open already. */
PocketSet raid_floor_opened_by(const RaidFloor *floor, Digs digs);
/* Adds them to the timetable. What they open is his when the last falls. */
void raid_floor_add_digs(RaidFloor *floor, Digs digs);
