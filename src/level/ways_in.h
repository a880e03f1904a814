/* Where Beethro comes into a room of a level. That, and not the room's own
 * Beethro, is where the room has to be won from. */
#pragma once
#include "level/levels.h"
#include "room/obstruction.h"

/* An entrance, or a run of squares along an edge. It borrows nothing. */
typedef struct {
    Direction edge;   /* of this room; DIR_NONE for an entrance */
    int first, count; /* of the squares along the edge */
    Setup setup;      /* of a visit from its middle, to the room unconquered */
    bool may_be_complete; /* the level may also be, which swaps blue doors */
    bool has_neighbour[SIDES];
} WayIn;

typedef LIST(WayIn) WaysIn;
typedef LIST(Setup) Setups;

/* The entrances, and then the edges clockwise from the north. `reached` has,
 * for each room, the squares that he can get to; with NULL any doorway counts.
 * The caller frees the list. */
WaysIn level_ways_in(const Levels *levels, int room, const Bitboard *reached);
/* Adds one like `way` for each run of open squares along its edge. */
void ways_in_add_runs(WaysIn *ways, WayIn way, const Room *room,
                      const bool *is_open);
bool ways_in_equal(WaysIn a, WaysIn b);
/* "the west at 0,5", "the entrance at 3,4" */
Excerpt way_in_name(const WayIn *way);

/* Every visit that can begin there, the likeliest first: he may cross an edge
 * on any square of the run, facing any way. The caller frees the list. */
Setups way_in_setups(const WayIn *way, const Room *room);
/* What the quick proof has against it, if that rules out every such visit. */
Obstruction way_in_obstruction(const WayIn *way, const Room *room);
/* Why it is lost: by this obstruction, or by a search if that is none. It adds
 * any arrow that holds him back, and any edge that he gets to in vain. */
char *way_in_explain(const WayIn *way, const Room *room, Obstruction why);
/* "from the west at 0,5 no sword can reach ...", of ways that have all been
 * proved lost. There must be one. */
char *ways_in_explain(WaysIn ways, const Room *room);
