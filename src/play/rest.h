/* How long to wait for something to happen. */
#pragma once

#include "room/turn.h"

/* The turns until a monster comes near, or tar grows, or a tunnel comes near or
 * ends, or the next wait would be fatal, or nothing new will happen any more.
 * `past` ends with the present state, which is at `played`. If things settle
 * before a bell, it is worth waiting on for that. */
int rest_turns(Workspace *workspace, State *const *past, int played,
               int to_bell);
