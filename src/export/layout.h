/* Where the rooms of levels lie in DROD's larger ones, and what that makes of
 * the doorways between them. */
#pragma once

#include "level/journey.h"

/* It borrows the levels. */
typedef struct {
    const Levels *levels;
    Square *origins; /* of each room in its padding */
} Layout;

/* Why DROD cannot have a room, or NULL. */
const char *room_refusal(const Room *room);
const char *level_room_refusal(const LevelRoom *room);

Layout layout_new(const Levels *levels);
void layout_free(Layout *layout);
/* Whether a room, which may be NO_ROOM, goes out. */
bool layout_has(const Layout *layout, int room);
/* Where a square of a room lies once that is padded. */
Square layout_square(const Layout *layout, int room, Square at);

typedef enum {
    DOORWAY_NONE,
    DOORWAY_PASSAGE, /* on through whatever padding there is, over the edge */
    DOORWAY_STAIRS,  /* just outside the room, to an entrance beyond */
    DOORWAY_LANDING, /* over the edge, onto stairs in the padding beyond */
    DOORWAY_LOST     /* it needs an entrance where a serpent lies */
} DoorwayKind;

/* One square of an edge, crossed one way. */
typedef struct {
    DoorwayKind kind;
    Direction edge, step; /* the step is diagonal if an arrow says so */
    Square from, last;    /* in the padded room: the edge's square as drawn, and
                             the last that he stands on */
    int beyond;           /* the neighbour */
    Square arrival;       /* the facing square, as drawn */
} Doorway;

Doorway layout_doorway(const Layout *layout, int room, Direction edge,
                       int offset);
/* Takes Beethro from the edge as drawn out of the padded room, and adds his
 * moves. `step` left the room as drawn. Returns whether he leaves there. */
bool doorway_walk_out(Doorway doorway, Move step, Workspace *workspace,
                      State *state, Moves *moves);
