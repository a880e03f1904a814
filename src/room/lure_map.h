/* Where to stand: for each free square of ground, where one monster would
 * settle with Beethro there. Squares that send it to the same place are a zone.
 */
#pragma once

#include "room/workspace.h"

enum { NO_ZONE = -1, LETTERED_ZONES = 26 };

typedef struct {
    Squares haunt; /* where the monster settles, in reading order */
    int size;      /* how many squares send it there */
} Zone;

typedef struct {
    LIST(Zone) zones; /* the largest first, and then in reading order */
    int16_t zone_at[ROOM_MOST_SQUARES]; /* by room_index, or NO_ZONE */
    Bitboard deadly; /* the squares on which it gets to strike him */
} LureMap;

LureMap *lure_map_new(Workspace *workspace, const State *state,
                      Creature monster, Rule rule, bool brained);
void lure_map_free(LureMap *map);
/* A to Z, and then '*'. */
char zone_letter(int zone);

/* Whether a square is ground with no creature on it. Beethro's own counts. */
bool lure_square_is_free(const Board *board, const State *state, Square at);
