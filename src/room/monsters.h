/* What others may ask about the monsters as a whole. */
#ifndef CLEW_ROOM_MONSTERS_H
#define CLEW_ROOM_MONSTERS_H

#include "room/board.h"

enum { NEST_CYCLE = 10, QUEEN_CYCLE = 30 };

bool monsters_are_brained(const Room *room, const State *state);
/* Whether a sleeping eye would wake with Beethro on that square. */
bool monsters_eye_sees(const Board *board, const Monster *eye, Square beethro);
/* The number of turns after which births repeat: 1 if nothing breeds. */
int monsters_cycle(const State *state);

#endif
