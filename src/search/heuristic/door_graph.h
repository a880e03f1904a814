/* Where Beethro can ever get to, given that orbs close doors as well as open
 * them. Only yellow doors and marks count: every other door is taken as open,
 * every crumbly wall as cut, and every trapdoor as standing. */
#ifndef CLEW_SEARCH_HEURISTIC_DOOR_GRAPH_H
#define CLEW_SEARCH_HEURISTIC_DOOR_GRAPH_H

#include "room/workspace.h"

enum { STRIKES_NEVER = UINT8_MAX };

typedef struct DoorGraph DoorGraph;

DoorGraph *door_graph_new(const Room *room, size_t most_bytes);
void door_graph_free(DoorGraph *graph);
/* For each cell, the fewest orbs that he must strike to stand there. NULL if
 * the room has no orbs, or too many ways of setting its doors. */
const uint8_t *door_graph_strikes(DoorGraph *graph, const Board *board,
                                  int beethro);

#endif
