/* The inside of a LevelGraph, as shared by the file that builds it and the one
 * that plans on it. */
#pragma once
#include "search/level_graph.h"
#include "search/outlook.h"

/* FLED is as drawn, but with no green door ever open. */
typedef enum {
    AS_DRAWN,
    FLED,
    CONQUERED,
    LEVEL_COMPLETE,
    CONDITIONS
} Condition;

/* From a gate to each gate of the room beyond it. */
typedef struct {
    bool *leads[CONDITIONS]; /* NULL until flooded */
    int *failures[CONDITIONS];
    Outlook outlook;
    bool has_outlook;
} Links;

struct LevelGraph {
    const Journey *journey;
    const Level *level;
    int level_index;
    LIST(Gate) gates;
    Links *links;
    int *first_gate; /* for each room of the level, and one more */
    int presumed;    /* a room that is taken to be conquered, or NO_ROOM */
};

#define EACH_GATE_OF(gate, graph, room)            \
    for (int gate = graph_first_gate(graph, room); \
         gate < graph_first_gate(graph, (room) + 1); gate++)

static inline int graph_first_gate(const LevelGraph *graph, int room)
{
    return graph->first_gate[room - graph->level->first];
}

static inline const LevelRoom *graph_place(const LevelGraph *graph, int room)
{
    return &graph->journey->levels->rooms.items[room];
}

static inline bool graph_is_conquered(const LevelGraph *graph, int room)
{
    return room == graph->presumed || graph->journey->rooms[room].conquered;
}

/* How many required rooms are neither conquered nor presumed to be. */
int graph_rooms_left(const LevelGraph *graph);
Condition graph_condition(const LevelGraph *graph, int room);
/* The gate of a square of stairs, or -1 if it has none yet. */
int graph_find_stairs(const LevelGraph *graph, int room, Square at);
/* Whether the flood of the room beyond one gate comes to another. */
bool graph_leads(LevelGraph *graph, int from, int to, Condition condition);
/* Of clearing the required room beyond a gate, from its best square. */
Outlook graph_outlook(LevelGraph *graph, int gate);
