/* The states that an exploration may go on from, and which is next.
 *
 * A group is the states that have the same features, and a stage those of a
 * group that have the same layout. A cell is a stage and an atom, and holds one
 * state. One more stage, the overall one, holds for each atom the state of the
 * best rank, so an atom that only a worse-looking line reaches stays with that
 * line. */
#pragma once

#include "search/explore/atoms.h"
#include "search/explore/taste.h"
#include "search/explore/trail.h"

typedef struct Archive Archive;

/* It borrows all but the taste, which ranks the states that want one cell. */
Archive *archive_new(Trail *trail, const Tactics *tactics, Taste taste,
                     Rng *rng);
void archive_free(Archive *archive);
size_t archive_bytes(const Archive *archive);

/* Keeps the state in the cells that it deserves. Returns whether it is news. */
bool archive_offer(Archive *archive, int node, const State *state,
                   const Reading *reading, const Atoms *atoms);
/* A state to roll out from, which lasts until the next offer. It takes what has
 * been offered since the last draw to have come of that one. */
const Snapshot *archive_draw(Archive *archive);
