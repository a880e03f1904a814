/* The monsters' part of a turn, and what others may ask about it. */
#pragma once

#include "room/turn_context.h"

void monsters_act(Turn *turn);
bool monsters_are_brained(const Setup *setup, const State *state);
/* Whether a sleeping eye would wake with Beethro on that square. */
bool monsters_eye_sees(const Board *board, const Creature *eye, Square beethro);
