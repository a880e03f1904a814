/* Searching a room whose start is a guess from its other ways in. */
#pragma once

#include "room/guess.h"
#include "search/way_in.h"

/* Takes the answer from the setup's start, and returns it unless that start is
 * a guess that has led to no solution. Then the ways in share the time of one
 * more search, and the setup is moved to the first that is solved. "Impossible"
 * is of every square and facing that he can come in with. */
Answer solve_from_other_starts(const Room *room, Setup *setup, Answer own,
                               const SolveOptions *options,
                               double (*clock)(void));

/* Moves a guess that a brief search proves impossible to the first way in that
 * it does not. The same on every machine. */
void guess_improve(Room *room);
