/* What becomes of a level's stairs, entrances and walk when one of its rooms is
 * rearranged. */
#pragma once

#include "edit/drift.h"
#include "level/levels.h"

typedef struct {
    const Room *before, *now;
    Drift drift;
} Redrawing;

/* What takes the place of one of a room's `stairs` lines, so that each square
 * of stairs leads where it did. It is empty if none of the line's stairs are
 * left. The caller frees it. */
Staircases follow_stairs(const Redrawing *redrawing, Staircases lines,
                         int index);
/* A square or a facing that is left to the room's own Beethro stays so, if he
 * has moved in the same way. */
Entrance follow_entrance(const Redrawing *redrawing, Entrance entrance);
/* The walk of a room's level, with its moves in that room turned. The levels
 * must be sound, and as they were before. */
Moves follow_walk(const Levels *levels, int room, Drift drift);

/* A room's place in levels that are in memory, and what it was at first. */
typedef struct {
    Levels *levels;
    int index;
    Room *room;
    Staircases stairs;
    LIST(Entrance) entrances; /* all of them, with borrowed texts */
} Seat;

/* The room must be there. */
Seat seat_take(Levels *levels, int index);
/* Puts a copy of a room there, which has drifted so from the first. */
void seat_fill(const Seat *seat, const Room *room, Drift drift);
/* The levels stay as it was last filled. */
void seat_leave(Seat *seat);
