/* Where Beethro can ever get to, given that orbs close doors as well as open
 * them: an abstraction of the room to its yellow doors and marks. Every
 * other door is taken as open, every crumbly wall as cut, and every trapdoor
 * as standing. It gives up on rooms with many settings, and tells settings
 * apart by a hash, so nothing is proved by it. */
#pragma once

#include "room/workspace.h"

enum { STRIKES_NEVER = UINT8_MAX };

/* For one room, which it borrows, and one thread. */
typedef struct DoorGraph DoorGraph;

DoorGraph *door_graph_new(const Room *room, const Setup *setup,
                          size_t most_bytes);
void door_graph_free(DoorGraph *graph);
/* For each cell, the fewest orbs that he must strike to stand there. NULL if
 * the room has no orbs, or too many ways of setting its doors. The counts
 * belong to the graph. */
const uint8_t *door_graph_strikes(DoorGraph *graph, const Board *board,
                                  int beethro);
