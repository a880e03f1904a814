/* The best lines of earlier attempts, so that a later one can start part of the
 * way along one, with other weights. In a long room that saves doing the easy
 * part again. A line may have gone wrong early, so not every attempt should. */
#pragma once
#include "base/rng.h"
#include "room/state.h"

enum { ELITE_SIZE = 8 };

/* Empty when zeroed. */
typedef struct {
    Moves lines[ELITE_SIZE];
    int scores[ELITE_SIZE]; /* lower is better */
    int count;
} Elite;

/* Of a line that ends in a state. Attempts differ in their weights, so it is a
 * plain count. */
int elite_score(const State *state);
/* Takes the line. */
void elite_offer(Elite *elite, Moves line, int score);
/* The start of a line, borrowed, or none. Better lines and longer starts are
 * the likelier. */
Moves elite_draw(Elite *elite, Rng *rng);
void elite_free(Elite *elite);
