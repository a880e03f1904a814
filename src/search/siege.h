/* Which square and facing to come in with next, by a way into a room that has
 * not been won yet. Most tries go to the arrival that has got furthest. Now and
 * then a fresh one is tried, and at once if the last was proved hopeless. */
#pragma once

#include "search/answer.h"

typedef struct {
    int place; /* along the way in */
    int turn;  /* of his facing, in eighths clockwise */
} Arrival;

/* Not begun when zeroed. Arrivals go by numbers, in the order of being tried.
 */
typedef struct {
    int present, latest;
    int best, fewest_monsters; /* that it left */
    bool has_best;
    int failures; /* that proved nothing */
} Siege;

/* Among so many places, with so many facings on each. The first is {0, 0}. */
Arrival siege_arrival(const Siege *siege, int places, int facings);
/* Takes the answer from that arrival, if it is no solution. Returns false if
 * it has run out of arrivals, and then the siege begins again. */
bool siege_note(Siege *siege, const Answer *answer, int arrivals);
