/* The floors of release 1.1, which a save or a morgue may hold. They have no
 * bells: their tunnels lead to fixed squares, at a set pace, and gold must be
 * walked to before the keeper gets there. No such floor is made any more, and
 * these rules must stay as they are. */
#pragma once
#include "raid/haul.h"
#include "raid/tools.h"

enum { FIXED_TURNS_OF_A_THREAD = 5, FIXED_MOST_TUNNELS = 2 };

/* A slab of a route, and the turn on which the keeper gets there. */
typedef struct {
    Square at;
    int turn;
    bool digs;
} Advance;

typedef LIST(Advance) Advances;

/* Of every tunnel that arrives. The caller frees the list. */
Advances fixed_route(const RaidFloor *floor);
/* Sets the room's timetable by that, and when each pile is lost. */
void fixed_plan(RaidFloor *floor);
/* Before the first move. A potion may also be laid on a floor with bells.
 * Returns NULL, or why not. */
const char *fixed_use(RaidFloor *floor, ToolUse use);
/* After each move. */
void fixed_tally(const RaidFloor *floor, const State *state, Haul *haul);
/* What leaving pays, besides what it does on any floor. */
int fixed_bonus(const RaidFloor *floor, const Haul *haul);
