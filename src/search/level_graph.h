/* A level as a graph of its gates: the stretches of edge, and the stairs, by
 * which Beethro goes from room to room. One gate leads to another if a relaxed
 * flood of the room between says so, which proves nothing either way. Whoever
 * finds that wrong counts a failure, and the way is then dearer. */
#pragma once
#include "level/journey.h"
#include "search/siege.h"

typedef struct {
    int room;
    Direction edge;   /* DIR_NONE for stairs */
    int first, count; /* of the squares along the edge */
    Visit beyond;     /* from its middle; NO_ROOM if it leaves the level */
    int tries;        /* to conquer the room beyond, coming in this way */
    Siege siege;      /* of those tries */
    int rued;         /* times that leaving by it has led to a dead end */
} Gate;

/* These two stand in for gates: where Beethro is, and where he was when the
 * graph was made. */
enum { GATE_HERE, GATE_ENTRANCE, NO_COST = INT32_MAX };

/* With so many tries, a way in is given up. */
enum { MOST_TRIES_OF_A_GATE = 16 };

typedef struct {
    LIST(int) gates; /* to go through, in order */
    int cost;        /* NO_COST if there is no plan */
} Itinerary;

/* It borrows the journey, and follows it within its present level. */
typedef struct LevelGraph LevelGraph;

LevelGraph *level_graph_new(const Journey *journey);
void level_graph_free(LevelGraph *graph);
Gate *level_graph_gate(LevelGraph *graph, int gate);
/* The gate by which a state has left a room. */
int level_graph_gate_taken(const LevelGraph *graph, int room,
                           const State *state);
/* Counts as tries the journey's visits that left their rooms unconquered. */
void level_graph_recall_flights(LevelGraph *graph);
/* After the journey has moved on or back for good, by that gate. */
void level_graph_settle(LevelGraph *graph, int gate);
/* How often getting from one gate to the next has failed. */
int *level_graph_failures(LevelGraph *graph, int from, int to);

/* The cheapest way into a required room that is still unconquered or, if there
 * is none, out by the stairs. Where those are dear, it may be into an optional
 * room that has green doors. It is never a way in that the quick proof rules
 * out. The caller frees its list. */
Itinerary level_graph_plan(LevelGraph *graph, int from);
/* A setup for the present visit in which the only way out is one gate. */
Setup level_graph_through(const LevelGraph *graph, int gate);
/* The same with each gate from which, once this room is conquered, the rest of
 * the level can be. He came in by `from`. */
Setup level_graph_onward(LevelGraph *graph, int from);

/* The same with only that one of them which is nearest to what is left to do.
 */
Setup level_graph_shortest_onward(LevelGraph *graph);
