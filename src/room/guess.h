/* A DROD room stores no start, so most have one that is only a guess, and what
 * cannot be won from there may yet be won from another way in. */
#pragma once

#include "room/room.h"

typedef struct {
    Square at;
    Direction facing;
} Start;

typedef LIST(Start) Starts;

/* A guess lapses when Beethro is moved. */
bool start_is_guessed(const Room *room, const Setup *setup);
/* Whether a square is fit to put him on. */
bool start_is_vacant(const Room *room, Square at);
/* On a square of the edge, facing into the room. */
Start start_facing_inward(const Room *room, Square at);

/* One for each run of ways in but the one that the guess is in. The caller
 * frees these lists. */
Starts guess_other_doorways(const Room *room);
/* Every way in with every facing, but for the guess itself. */
Starts guess_all_others(const Room *room);
