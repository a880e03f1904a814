/* The legs of a level that have been tried, each the moves through one room. A
 * leg is searched for only until it is found or proved impossible, and each try
 * goes on from what the last one learnt. */
#pragma once

#include "search/parallel.h"

typedef struct {
    const Room *room;
    Setup setup;
    Answer answer; /* of the latest try */
    Lessons lessons;
} Leg;

/* Empty when zeroed. */
typedef LIST(Leg) Legs;

/* Adds it if it is new. It lasts until the next call. */
Leg *legs_find(Legs *legs, const Room *room, const Setup *setup);
void legs_free(Legs *legs);
/* Does nothing if its outcome is known. */
void leg_try(Leg *leg, SolveOptions options);
/* The moves of a leg that has been found, with swings put in so that he leaves
 * by the same square but facing another way; or as they are, if that is nowhere
 * safe. For the caller to free. */
Moves leg_moves_facing(const Leg *leg, Direction facing);
