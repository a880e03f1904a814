/* A room's timetable of squares that become floor. */
#pragma once

#include "room/turn_context.h"

/* Opens the squares of this turn, for a state that is digging. */
void digs_open(Turn *turn);
