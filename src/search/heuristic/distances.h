/* How far off every square is, as a hopeful Beethro sees it: no monster is in
 * the way, and a door opens once he can get at an orb that opens it. Only the
 * atlas, where there is one, knows that doors close. This guides the hunt, and
 * proves nothing. */
#ifndef CLEW_SEARCH_HEURISTIC_DISTANCES_H
#define CLEW_SEARCH_HEURISTIC_DISTANCES_H

#include "search/heuristic/door_graph.h"

enum { GAP_STRANDED = UINT8_MAX - 1 };

/* A square's gap is 0 if he can stand on it, and 1 if his sword reaches it.
 * Beyond that it counts the steps of a monster on foot, and is GAP_STRANDED if
 * there is no way. Off the ground it is measured in a straight line. */
typedef struct {
    uint16_t steps; /* by way of the orbs that he needs */
    uint8_t doors;  /* that he has to open on the way */
    uint8_t gap;
} Distance;

typedef struct {
    uint64_t terrain; /* a hash */
    int cell;
    Distance exit;
    int trapdoor_steps, trapdoors_cut_off;
    bool meets_red_door, has_gaps;
    Distance cells[]; /* one a cell */
} DistanceMap;

typedef struct Distances Distances;

/* A wary Beethro takes each door that an orb can close for good as closed, and
 * goes nowhere that arrows would not let him back from. His outlook shows which
 * monsters had better be lured out. */
typedef enum { OPTIMISTIC, PESSIMISTIC, RELAXATIONS } Relaxation;

/* The atlas must outlive them. */
Distances *distances_new(const Room *room, DoorGraph *graph,
                         Relaxation relaxation, size_t most_bytes);
bool distances_have_perils(const Distances *distances);
void distances_free(Distances *distances);
/* The board shows the state. Only the prospects of its monsters are sure to be
 * filled in, and they last until the next call. */
const DistanceMap *distances_get(Distances *distances, const Board *board,
                                 const State *state);
/* How many have had to be worked out. */
uint64_t distances_computed(const Distances *distances);

#endif
