/* A lure map as a player needs it: the squares that he can walk to which bring
 * a seep or a skipper to where his sword can get at it. */
#pragma once

#include "room/lure_map.h"

/* Of a monster that has settled. It is exposed where Beethro can walk up and
 * strike it, with the doors as they are. */
typedef enum { EXPOSED_NEVER, EXPOSED_AT_TIMES, EXPOSED_ALWAYS } Exposure;

typedef struct {
    Bitboard walkable, struck;
} Range;

/* Where to stand, and where the monster then goes. */
typedef struct {
    char letter;
    Squares stands, haunt; /* each in reading order */
    Exposure exposure;
    bool varies; /* which part of the haunt it goes to depends on the stand */
} Lure;

typedef LIST(Lure) Lures;

Range range_of(const Board *board, Square beethro);
Exposure exposure_of(const Range *range, const Squares *haunt);

/* One for each zone, with the zone's letter. */
Lures lures_all(const LureMap *map, const Room *room, const Range *range);
/* Those that expose it best, or none. No two share a square of their haunts,
 * and no letter is that of a monster or a door. Stands that get no letter
 * come last, as +, with no haunt. */
Lures lures_best(const LureMap *map, const Room *room, const Range *range);
/* The same for every other square that he can walk to, in small letters. */
Lures lures_besides(const Lures *best, const LureMap *map, const Room *room,
                    const Range *range);
void lures_free(Lures *lures);
