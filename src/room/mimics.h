/* Mimics: where one may be placed, and how they copy Beethro. */
#pragma once

#include "room/turn_context.h"

/* The squares on which a mimic could be placed. */
Bitboard mimics_vacancies(Workspace *workspace, const State *state);
/* Puts one on a vacant square, where it strikes. */
void mimics_place(Turn *turn, Square at);
/* `move` is what Beethro did: a wait, if his step was blocked. */
void mimics_act(Turn *turn, Move move);
