/* The moments of a replay that are worth jumping to. */
#pragma once

#include "play/game.h"

/* The later are the more notable. */
typedef enum { TICK_KILL, TICK_ROOM, TICK_DEATH } TickKind;

typedef struct {
    int played; /* when it has just happened */
    TickKind kind;
} Tick;

typedef LIST(Tick) Timeline;

/* Of all the moves of a room, or of a journey that has not begun. Free the
 * items. */
Timeline timeline_of(const Game *game);
/* The moves played at the nearest tick before or after so many; or else none,
 * or as many as there can be. */
int timeline_before(const Timeline *timeline, int played);
int timeline_after(const Timeline *timeline, int played);
/* How many of the moves it takes to come to a turn. Placing a mimic is none. */
int moves_until_turn(Moves moves, int turn);
