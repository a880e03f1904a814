/* Why a square has its score, and why a monster goes where it goes. What is
 * said of a monster comes from playing the turn and reading its events. */
#pragma once

#include "game/game.h"

typedef struct {
    Square at;
    bool charged; /* here, steps along water or wall became crossings */
} Waypoint;

typedef LIST(Waypoint) ScoreRoute;

/* The route that earned a square its score, from there to Beethro. */
ScoreRoute explain_route(const Board *board, const Score *scores,
                         PathmapKind map_kind, Rule rule, Square from,
                         Square beethro);
/* "22029 = 22 crossings, 29 steps" */
Excerpt explain_score(Score score, PathmapKind map_kind);
/* The neighbour to which the scores fall most steeply, or DIR_NONE. */
Direction explain_flow(const Board *board, const Score *scores,
                       PathmapKind map_kind, Square at);

/* What a monster does if Beethro waits. */
typedef struct {
    Square next;       /* NOWHERE if it does not get to act */
    char *reason;      /* the step and why, in words */
    LIST(Square) path; /* if he goes on waiting */
} Forecast;

Forecast explain_monster(const Game *game, int index);
void forecast_free(Forecast *forecast);

/* The pathmaps that some monster of the state would steer by, a bit each. */
unsigned explain_pathmaps(const State *state);
/* The moves that would kill Beethro this turn, a bit each. */
unsigned explain_danger(const Game *game);
