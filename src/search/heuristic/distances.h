/* Distances in a relaxed room: no monster is in the way, no trapdoor drops,
 * and a door opens once Beethro can get at an orb that opens it. Only the
 * door graph, where there is one, knows that doors close. They guide a
 * search and prove nothing: the real way may be longer, or not there at all.
 * Where Beethro cannot go a mimic may, and a potion in reach is a door to
 * everywhere. */
#pragma once

#include "search/heuristic/distance.h"
#include "search/heuristic/door_graph.h"

/* From one cell, under one terrain. It belongs to the Distances that made it.
 */
typedef struct {
    uint64_t terrain; /* a hash, of the mimics' places too */
    int cell;
    Distance exit;         /* the nearest; its gap is not 0 if there is none */
    int trapdoor_steps;    /* to the nearest, or 0 */
    int trapdoors_cut_off; /* not 0 if some can never be dropped */
    bool meets_red_door, meets_black_door, has_gaps;
    Distance cells[];
} DistanceMap;

/* A cache of maps for one room, for one thread. */
typedef struct Distances Distances;

/* A pessimistic Beethro takes each door that an orb can close for good as
 * closed, and goes nowhere that arrows would not let him back from. His map
 * shows which monsters had better be lured out. */
typedef enum { OPTIMISTIC, PESSIMISTIC, RELAXATIONS } Relaxation;

/* The workspace's room and the graph are borrowed, and must outlive it. */
Distances *distances_new(const Workspace *workspace, DoorGraph *graph,
                         Relaxation relaxation, size_t most_bytes);
void distances_free(Distances *distances);
/* From now on tar is entered only where it can be cut, or else anywhere. The
 * first is truer, but each cut then needs a new map. */
void distances_heed_tar_edges(Distances *distances, bool heeds);
/* No monster is then lured through a door or a crumbly wall that no sword can
 * open. It must be called before the first map is made. */
void distances_heed_reach(Distances *distances);
/* Whether pessimism changes anything in this room. */
bool distances_have_perils(const Distances *distances);

/* The board shows the state. Only the cells of its monsters are sure to be
 * filled in, and the map lasts until the next call. */
const DistanceMap *distances_get(Distances *distances, const Board *board,
                                 const State *state);
/* The squares that he could get to by himself, with the green doors open if he
 * `clears` the room. */
Bitboard distances_flood(Distances *distances, const Board *board,
                         const State *state, bool clears);
/* For serpents. It lasts until the next call. */
const uint8_t *distances_to_traps(Distances *distances, const Board *board);
/* How many maps have had to be worked out, as a measure of work. */
uint64_t distances_computed(const Distances *distances);
