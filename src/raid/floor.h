/* A floor of a raid: a room, and what only the raid cares about. The keeper
 * does not react to Beethro, so its routes are run ahead and become the room's
 * timetable. */
#pragma once
#include "dig/study.h"
#include "raid/kinds.h"
#include "raid/kit.h"
#include "room/board.h"

enum {
    MOST_TUNNELS = 2,
    MOST_PILES = 16,
    STAIRS_OF_A_FLOOR = 2,
    USUAL_PACE = 3
};

typedef struct {
    Square from, to;
} Tunnel;

/* What a floor is to be, as the stairs to it promise. */
typedef struct {
    int kind;
    RaidPrize prize;
} FloorOffer;

/* A slab of a route, and the turn on which the keeper gets there. */
typedef struct {
    Square at;
    int turn, tunnel;
} Advance;

typedef LIST(Advance) Advances;

/* When the keeper gets to each slab, and which of them it opens. A save has
 * this, so that it does not depend on the planner. */
typedef struct {
    Advances route;
    LIST(Dig) digs;
} Timetable;

/* It owns its room and its lists. */
typedef struct {
    Room *room;
    int depth;
    FloorOffer self, below[STAIRS_OF_A_FLOOR];
    Square stairs[STAIRS_OF_A_FLOOR], vault,
        heart;      /* the last two may be NOWHERE */
    Bitboard rock;  /* other walls are earth */
    Squares piles;  /* of gold */
    Squares spares; /* for monsters that are bought */
    Tunnel tunnels[MOST_TUNNELS];
    int tunnel_count, hired; /* the last so many of its monsters were bought */
    Planner planner;
    int pace, delay; /* in turns: for each slab, and before the first */
    Advances route;
    bool ignores_relics; /* which would have spoiled it; not saved */
} RaidFloor;

typedef struct {
    RaidTool tool;
    Square at;
} ToolUse;

RaidFloor raid_floor_clone(const RaidFloor *floor);
void raid_floor_free(RaidFloor *floor);
/* As the keeper sees it, with a task for each tunnel. */
Dungeon *raid_floor_dungeon(const RaidFloor *floor);
Course raid_floor_course(const RaidFloor *floor, int tunnel);
/* Runs the routes, and sets the room's timetable by them. One that does not
 * arrive is not dug. Returns whether all arrive. */
bool raid_floor_plan(RaidFloor *floor);
/* A copy, for the caller to free. */
Timetable raid_floor_timetable(const RaidFloor *floor);
/* In place of the one that was planned. */
void raid_floor_follow(RaidFloor *floor, const Timetable *timetable);
void timetable_free(Timetable *timetable);
/* The turn on which the keeper first gets to a square, or 0 for never. */
int raid_floor_arrival(const RaidFloor *floor, Square at);

static inline bool raid_floor_is_earth(const RaidFloor *floor, Square at)
{
    return room_tile(floor->room, at)->terrain == EL_WALL &&
           !bitboard_has(&floor->rock, at);
}

/* NULL if the tool was used and the routes planned again, or else why it cannot
 * be. */
const char *raid_floor_use(RaidFloor *floor, ToolUse use);
