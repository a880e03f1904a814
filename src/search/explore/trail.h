/* The moves that lead to the states that an exploration keeps, as a tree with a
 * node for each move, and those states themselves. */
#pragma once

#include "search/explore/features.h"

enum { TRAIL_START = -1 };

/* A state that is shared by all that hold it. */
typedef struct {
    int holders;
    int node;
    Reading reading;
    uint64_t state[]; /* see snapshot_state */
} Snapshot;

typedef struct {
    int parent;
    Move move;
} Footstep;

/* Empty when zeroed. */
typedef struct {
    LIST(Footstep) steps;
    int needed; /* the steps after so many lead to nothing that is kept */
    size_t snapshot_bytes;
} Trail;

static inline const State *snapshot_state(const Snapshot *snapshot)
{
    return (const State *)snapshot->state;
}

/* Returns the new node. */
int trail_step(Trail *trail, int parent, Move move);
/* Forgets the latest steps, back to one that a snapshot was taken at. */
void trail_trim(Trail *trail);
/* From the start to a node, for the caller to free. */
Moves trail_moves(const Trail *trail, int node);
/* Nothing holds it yet, and something must. */
Snapshot *trail_snapshot(Trail *trail, int node, const State *state,
                         const Reading *reading);
/* Makes `*holder` hold a snapshot in place of another. Either may be NULL. */
void trail_hold(Trail *trail, Snapshot **holder, Snapshot *snapshot);
size_t trail_bytes(const Trail *trail);
