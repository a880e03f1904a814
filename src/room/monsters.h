/* The monsters' part of a turn, and what others may ask about it. */
#pragma once

#include "room/turn_context.h"

enum { SENSING_RANGE = 5 /* of an invisible Beethro */ };

/* It wants the swords barred. */
void monsters_act(Turn *turn);
/* A spider that takes no step hides, unless he is near. */
void monsters_hide_spider(Creature *spider, Square beethro);

/* Whether a monster on one square knows that Beethro is on another. */
static inline bool monsters_sense(const State *state, bool brained, Square at,
                                  Square beethro)
{
    return !state->invisible || brained ||
           square_distance(at, beethro) <= SENSING_RANGE;
}

bool monsters_are_brained(const Setup *setup, const State *state,
                          Square beethro);
/* Whether a sleeping eye would wake with Beethro on that square. */
bool monsters_eye_sees(const Board *board, const Creature *eye, Square beethro);
