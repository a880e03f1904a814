/* A DROD room stores no start, so most have one that is only a guess, and what
 * cannot be won from there may yet be won from another way in. */
#pragma once

#include "room/workspace.h"

/* A guess lapses when Beethro is moved. */
bool start_is_guessed(const Room *room, const Setup *setup);
/* Words to go with "impossible", or NULL if the start is no guess. */
char *guess_caveat(const Room *room, const Setup *setup);
/* Whether a square is fit to put him on. */
bool start_is_vacant(const Room *room, Square at);
/* From a square of the edge. */
Direction facing_inward(const Room *room, Square at);
/* Starts the room as the setup does, which is still only a guess. */
void guess_move(Room *room, const Setup *setup);
