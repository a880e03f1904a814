/* Plans a way through a level's graph by Dijkstra's method, and chooses the
 * ways out of a room that a search may use.
 *
 * Crossing a room costs more if it has monsters, and twice as much each time
 * that it has failed. A way out is safe if a breadth-first search from it
 * still comes to every room that is wanted, and to stairs. A room with no
 * safe way out is left until last. */
#include "search/level_gates.h"

/* Costs are in about the time that it takes to cross an empty room. */
enum {
    COST_OF_FLEEING = 12,          /* through a room that has monsters */
    COST_OF_A_FAILURE = 10,        /* and twice that for each one more */
    COST_OF_A_TRY = 16,            /* the same */
    COST_OF_A_DETOUR = 150,        /* to conquer a room that is not required */
    COST_OF_LOOKING_LOST = 1 << 9, /* from the way in */
    COST_OF_NO_RETURN = 1 << 10,   /* into a room from which the rest is lost */
    MOST_DOUBLINGS = 14,
    DEAD_END_FAILURES = 4 /* so many, and a way is taken to be shut */
};

static bool is_wanted(const LevelGraph *graph, int room)
{
    return room != NO_ROOM &&
           level_room_is_required(graph_place(graph, room)) &&
           !graph_is_conquered(graph, room);
}

/* A breadth-first search of the gates. */
typedef struct {
    LIST(int) queue;
    bool *seen;    /* for each gate */
    bool *entered; /* for each room of the level */
    int done;      /* a room that is taken to be conquered */
    int left;      /* how many wanted rooms it has not entered */
    bool has_stairs;
} Sweep;

static void sweep_through(LevelGraph *graph, Sweep *sweep, int gate,
                          bool level_is_complete)
{
    int room = graph->gates.items[gate].beyond.room;
    Condition condition = AS_DRAWN;

    if (room == NO_ROOM) {
        sweep->has_stairs = true;
        return;
    }
    bool *entered = &sweep->entered[room - graph->level->first];
    if (!*entered && room != sweep->done && is_wanted(graph, room))
        sweep->left--;
    *entered = true;
    if (level_is_complete)
        condition = LEVEL_COMPLETE;
    else if (room == sweep->done || graph_is_conquered(graph, room))
        condition = CONQUERED;
    EACH_GATE_OF (to, graph, room) {
        if (!sweep->seen[to] && graph_leads(graph, gate, to, condition) &&
            *level_graph_failures(graph, gate, to) < DEAD_END_FAILURES) {
            sweep->seen[to] = true;
            LIST_PUSH(sweep->queue, to);
        }
    }
}

static void sweep_all(LevelGraph *graph, Sweep *sweep, bool level_is_complete)
{
    for (int next = 0;
         next < sweep->queue.count && (sweep->left || !sweep->has_stairs);
         next++)
        sweep_through(graph, sweep, sweep->queue.items[next],
                      level_is_complete);
}

/* Whether, from a gate, he could still come to every wanted room but `done` and
 * to the stairs, each taken by itself. */
static bool leads_on(LevelGraph *graph, int start, int done)
{
    Sweep sweep = {.seen = xcalloc(graph->gates.count, sizeof(bool)),
                   .entered = xcalloc(graph->level->count, sizeof(bool)),
                   .done = done,
                   .left = graph_rooms_left(graph)};

    if (is_wanted(graph, done))
        sweep.left--;
    sweep.seen[start] = true;
    LIST_PUSH(sweep.queue, start);
    sweep_all(graph, &sweep, false);
    if (!sweep.left) /* so the blue doors will swap */
        sweep_all(graph, &sweep, true);
    LIST_FREE(sweep.queue);
    free(sweep.entered);
    free(sweep.seen);
    return !sweep.left && sweep.has_stairs;
}

static bool is_safe_exit(LevelGraph *graph, int from, int to)
{
    return graph_leads(graph, from, to, AS_DRAWN) &&
           leads_on(graph, to, graph->gates.items[from].beyond.room);
}

static int doubled(int cost, int times)
{
    return times ? cost << int_min(times - 1, MOST_DOUBLINGS) : 0;
}

/* Such a room may have to be conquered, though it is not required. */
static bool has_green_doors_shut(const LevelGraph *graph, int room)
{
    return graph_condition(graph, room) == AS_DRAWN &&
           room_has_terrain(graph_place(graph, room)->room, EL_GREEN_DOOR);
}

/* Of ending a plan by going through a gate, or NO_COST if that is no end. */
static int cost_of_arriving(LevelGraph *graph, int from)
{
    const Gate *gate = &graph->gates.items[from];
    bool is_safe = false;

    if (gate->beyond.room == NO_ROOM)
        return graph_rooms_left(graph) ? NO_COST : 0;
    bool is_detour = !is_wanted(graph, gate->beyond.room);
    if (gate->tries >= MOST_TRIES_OF_A_GATE ||
        (is_detour && !has_green_doors_shut(graph, gate->beyond.room)))
        return NO_COST;
    Outlook outlook = is_detour ? OUTLOOK_FAIR : graph_outlook(graph, from);
    if (outlook == OUTLOOK_HOPELESS)
        return NO_COST;
    EACH_GATE_OF (to, graph, gate->beyond.room)
        is_safe = is_safe || is_safe_exit(graph, from, to);
    int cost = is_detour ? doubled(COST_OF_A_DETOUR, gate->tries + 1)
                         : doubled(COST_OF_A_TRY, gate->tries);
    if (outlook == OUTLOOK_POOR)
        cost += COST_OF_LOOKING_LOST;
    return is_safe ? cost : cost + COST_OF_NO_RETURN;
}

typedef struct {
    int cost, parent;
    bool is_done;
} Mark;

static void relax_from(LevelGraph *graph, Mark *marks, int from)
{
    int room = graph->gates.items[from].beyond.room;

    if (room == NO_ROOM)
        return;
    Condition condition = graph_condition(graph, room);
    EACH_GATE_OF (to, graph, room) {
        int failures = *level_graph_failures(graph, from, to);
        /* To open a green door is to conquer the room, which ends a plan. */
        if (condition == AS_DRAWN && graph_leads(graph, from, to, AS_DRAWN) &&
            !graph_leads(graph, from, to, FLED))
            continue;
        /* The flood may be wrong, so even what it rules out is tried at last.
         */
        if (!graph_leads(graph, from, to, condition))
            failures += MOST_DOUBLINGS - DEAD_END_FAILURES;
        int cost = marks[from].cost + 1 + doubled(COST_OF_A_FAILURE, failures);
        if (condition == AS_DRAWN)
            cost += COST_OF_FLEEING;
        if (cost < marks[to].cost && failures <= MOST_DOUBLINGS)
            marks[to] = (Mark){cost, from, false};
    }
}

static int cheapest_mark(const Mark *marks, int count)
{
    int best = -1;

    for (int i = 0; i < count; i++)
        if (!marks[i].is_done &&
            marks[i].cost < (best < 0 ? NO_COST : marks[best].cost))
            best = i;
    return best;
}

Itinerary level_graph_plan(LevelGraph *graph, int from)
{
    Mark *marks = xcalloc(graph->gates.count, sizeof *marks);
    Itinerary plan = {.cost = NO_COST};
    int end = from;

    for (int i = 0; i < graph->gates.count; i++)
        marks[i].cost = i == from ? 0 : NO_COST;
    for (int at = from; at >= 0 && marks[at].cost < plan.cost;
         at = cheapest_mark(marks, graph->gates.count)) {
        int arriving = cost_of_arriving(graph, at);
        marks[at].is_done = true;
        if (arriving < plan.cost - marks[at].cost) {
            plan.cost = marks[at].cost + arriving;
            end = at;
        }
        relax_from(graph, marks, at);
    }
    for (int at = end; at != from; at = marks[at].parent) {
        LIST_PUSH(plan.gates, at);
        memmove(plan.gates.items + 1, plan.gates.items,
                sizeof(int) * (plan.gates.count - 1));
        plan.gates.items[0] = at;
    }
    free(marks);
    return plan;
}

static Setup with_no_way_out(const LevelGraph *graph)
{
    Setup setup = journey_setup(graph->journey, *journey_visit(graph->journey));

    setup_close_ways_out(&setup);
    return setup;
}

static void open_gate(const LevelGraph *graph, Setup *setup, const Gate *gate)
{
    Setup real = journey_setup(graph->journey, *journey_visit(graph->journey));
    const Room *room = graph_place(graph, gate->room)->room;

    EACH_SQUARE (at, room->width, room->height)
        if (room_tile(room, at)->terrain == EL_STAIRS &&
            &graph->gates.items[graph_find_stairs(graph, gate->room, at)] ==
                gate)
            setup_open_stairs(setup, at);
    for (int i = gate->first; i < gate->first + gate->count; i++)
        setup->refusing[gate->edge / 2] &=
            real.refusing[gate->edge / 2] | ~(UINT64_C(1) << i);
}

Setup level_graph_through(const LevelGraph *graph, int gate)
{
    Setup setup = with_no_way_out(graph);

    open_gate(graph, &setup, &graph->gates.items[gate]);
    setup.goal = GOAL_ESCAPE;
    return setup;
}

/* Least for a safe way out, and most for stairs that would end the level too
 * soon. */
static int fault_of_exit(LevelGraph *graph, int from, int to)
{
    const Gate *gate = &graph->gates.items[to];

    if (is_safe_exit(graph, from, to))
        return gate->rued;
    return gate->beyond.room == NO_ROOM ? COST_OF_NO_RETURN + 1
                                        : COST_OF_NO_RETURN;
}

Setup level_graph_onward(LevelGraph *graph, int from)
{
    Setup setup = with_no_way_out(graph);
    int room = journey_visit(graph->journey)->room;
    int least = NO_COST;

    EACH_GATE_OF (to, graph, room)
        least = int_min(least, fault_of_exit(graph, from, to));
    EACH_GATE_OF (to, graph, room)
        if (fault_of_exit(graph, from, to) == least)
            open_gate(graph, &setup, &graph->gates.items[to]);
    return setup;
}

Setup level_graph_shortest_onward(LevelGraph *graph)
{
    Setup setup = with_no_way_out(graph);
    int room = journey_visit(graph->journey)->room;
    int least = NO_COST;
    int best = -1;

    assert(!graph_is_conquered(graph, room));
    EACH_GATE_OF (to, graph, room) {
        if (!is_safe_exit(graph, GATE_HERE, to))
            continue;
        graph->presumed = room;
        Itinerary plan = level_graph_plan(graph, to);
        graph->presumed = NO_ROOM;
        free(plan.gates.items);
        if (plan.cost < least) {
            least = plan.cost;
            best = to;
        }
    }
    if (best < 0)
        return level_graph_onward(graph, GATE_HERE);
    open_gate(graph, &setup, &graph->gates.items[best]);
    return setup;
}
