/* Why a square has its score, and why a monster goes where it goes. What is
 * said of a monster comes from playing the turn and reading its events. */
#pragma once

#include "play/game.h"

typedef struct {
    Square at;
    bool charged; /* here, steps along water or wall became crossings */
} Waypoint;

typedef LIST(Waypoint) ScoreRoute;

/* A whole pathmap. The steps in a score cannot be read off it once they pass
 * 999, so they are kept beside it. The caller frees it. */
typedef struct {
    PathmapKind kind;
    Rule rule;
    Square beethro;
    Bitboard clear;
    Score scores[CELL_COUNT], steps[CELL_COUNT];
} Chart;

Chart *explain_chart(const Board *board, PathmapKind kind, Rule rule,
                     Square beethro);

static inline Score chart_crossings(const Chart *chart, Square at)
{
    return (chart->scores[cell_at(at)] - chart->steps[cell_at(at)]) / CROSSING;
}

/* The route that earned a square its score, from there to Beethro. */
ScoreRoute explain_route(const Chart *chart, Square from);
/* "22029 = 22 crossings, 29 steps" */
Excerpt explain_score(const Chart *chart, Square at);
/* The neighbour to which the scores fall most steeply, or DIR_NONE. */
Direction explain_flow(const Board *board, const Chart *chart, Square at);

/* What a monster does if Beethro waits. */
typedef struct {
    Square next;       /* NOWHERE if it does not get to act */
    char *reason;      /* the step and why, in words */
    LIST(Square) path; /* if he goes on waiting */
} Forecast;

Forecast explain_monster(const Game *game, int index);
void forecast_free(Forecast *forecast);

/* The turns until a queen, nest or tar mother next breeds, from 1. */
int explain_countdown(const State *state, Element kind);

/* What the tar would do if it grew as things stand. */
typedef struct {
    int turns;      /* until it next grows, or 0 if there is no mother */
    bool is_called; /* some mother senses Beethro, as she must */
    Squares tar, babies;
    Element baby;
} Growth;

Growth explain_growth(const Game *game);
void growth_free(Growth *growth);

/* Whether a monster on a square knows where Beethro is. */
bool explain_sensing(const Game *game, Square at);

/* The pathmaps that some monster of the state would steer by, a bit each. */
unsigned explain_pathmaps(const State *state);
/* The moves that would kill Beethro this turn, a bit each. */
unsigned explain_danger(const Game *game);
