/* When the bells ring, and what the keeper then digs. A bell is all the tunnels
 * that are planned on one turn. */
#pragma once
#include "raid/floor.h"

enum { LONGEST_ROUTE = 24 };

typedef struct {
    int number;       /* from 0 */
    int turn;         /* 0 if there is no such bell */
    int first, count; /* of the floor's tunnels */
} Bell;

/* What a bell would do. It owns its lists. */
typedef struct {
    Digs digs;         /* that are not in the timetable yet */
    Squares route;     /* every step of every tunnel */
    bool has_stand_in; /* the planner failed, and astar planned instead */
    bool is_cut_off;   /* some tunnel has no way at all */
} Digging;

/* How many a floor has, not counting any that ring again. */
int bell_count(const RaidFloor *floor);
/* Past the last, it rings again for as long as the heart is sealed. */
Bell bell_numbered(const RaidFloor *floor, int number);

static inline Bell bell_next(const RaidFloor *floor)
{
    return bell_numbered(floor, floor->rung);
}

/* With Beethro on `target`. The map is the floor's. */
Digging bell_plan(const RaidFloor *floor, const Map *map, Bell bell,
                  Square target);
void digging_free(Digging *digging);
/* Rings the next bell, which adds these digs. */
void bell_ring(RaidFloor *floor, Square target, Digs digs);
/* Makes each gap between bells longer by so many turns. */
void bells_space_out(RaidFloor *floor, int turns);
