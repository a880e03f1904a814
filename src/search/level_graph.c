/* Floods are made when first asked for, and plans by Dijkstra's method. */
#include "search/level_graph.h"

#include "room/turn.h"
#include "search/heuristic/distances.h"

/* Costs are in about the time that it takes to cross an empty room. */
enum {
    COST_OF_FLEEING = 12,        /* through a room that has monsters */
    COST_OF_A_FAILURE = 10,      /* and twice that for each one more */
    COST_OF_A_TRY = 16,          /* the same */
    COST_OF_A_DETOUR = 150,      /* to conquer a room that is not required */
    COST_OF_NO_RETURN = 1 << 10, /* into a room from which the rest is lost */
    MOST_DOUBLINGS = 14,
    DEAD_END_FAILURES = 4, /* so many, and a way is taken to be shut */
    FLOOD_BYTES = 1 << 20
};

typedef enum { AS_DRAWN, CONQUERED, LEVEL_COMPLETE, CONDITIONS } Condition;

/* From a gate to each gate of the room beyond it. */
typedef struct {
    bool *leads[CONDITIONS]; /* NULL until flooded */
    int *failures[CONDITIONS];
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

#define EACH_GATE_OF(gate, graph, room)      \
    for (int gate = first_gate(graph, room); \
         gate < first_gate(graph, (room) + 1); gate++)

static int first_gate(const LevelGraph *graph, int room)
{
    return graph->first_gate[room - graph->level->first];
}

static const LevelRoom *place_of(const LevelGraph *graph, int room)
{
    return &graph->journey->levels->rooms.items[room];
}

static bool is_conquered(const LevelGraph *graph, int room)
{
    return room == graph->presumed || graph->journey->rooms[room].conquered;
}

static int rooms_left(const LevelGraph *graph)
{
    return journey_rooms_left(graph->journey, graph->level_index) -
           (graph->presumed != NO_ROOM &&
            level_room_is_required(place_of(graph, graph->presumed)));
}

static bool is_doorway(const LevelGraph *graph, int index, Direction edge,
                       int offset)
{
    const Room *room = place_of(graph, index)->room;

    if (offset >= room_edge_length(room, edge))
        return false;
    const Tile *tile = room_tile(room, room_edge_square(room, edge, offset));
    return (mover_covers(MOVER_BEETHRO, tile->terrain) ||
            elements[tile->terrain].flips_to) &&
           !element_is_bulky(tile->item) &&
           level_facing_square(graph->journey->levels, index, edge, offset,
                               true)
                   .x >= 0;
}

static void add_edge_gates(LevelGraph *graph, int room, Direction edge)
{
    for (int first = 0, count = 0; first < ROOM_MOST_SIDE; first += count + 1) {
        for (count = 0; is_doorway(graph, room, edge, first + count);)
            count++;
        if (count)
            LIST_PUSH(
                graph->gates,
                (Gate){room, edge, first, count,
                       .beyond = {place_of(graph, room)->neighbours[edge / 2],
                                  level_facing_square(graph->journey->levels,
                                                      room, edge,
                                                      first + count / 2, true),
                                  edge, -1, 0}});
    }
}

/* One for each entrance of this level that they lead to, and one for the rest.
 */
static Visit beyond_stairs(const LevelGraph *graph, int room, Square at)
{
    const Levels *levels = graph->journey->levels;
    int to = level_stairs_lead(levels, room, at);

    if (to == END_OF_HOLD ||
        place_of(graph, levels->entrances.items[to].room)->level !=
            graph->level_index)
        return (Visit){.room = NO_ROOM, .entrance = END_OF_HOLD};
    return visit_by_entrance(levels, to);
}

static int find_stairs(const LevelGraph *graph, int room, Square at)
{
    int entrance = beyond_stairs(graph, room, at).entrance;

    for (int gate = first_gate(graph, room); gate < graph->gates.count;
         gate++) {
        const Gate *stairs = &graph->gates.items[gate];
        if (stairs->room == room && stairs->edge == DIR_NONE &&
            stairs->beyond.entrance == entrance)
            return gate;
    }
    return -1;
}

LevelGraph *level_graph_new(const Journey *journey)
{
    LevelGraph *graph = xcalloc(1, sizeof *graph);

    graph->journey = journey;
    graph->presumed = NO_ROOM;
    graph->level_index = journey_room(journey)->level;
    graph->level = &journey->levels->levels.items[graph->level_index];
    graph->first_gate = xcalloc(graph->level->count + 1, sizeof(int));
    while (graph->gates.count <= GATE_ENTRANCE)
        LIST_PUSH(graph->gates,
                  (Gate){.room = NO_ROOM, .beyond = *journey_visit(journey)});
    EACH_ROOM_OF (index, journey->levels, graph->level_index) {
        const Room *room = place_of(graph, index)->room;
        graph->first_gate[index - graph->level->first] = graph->gates.count;
        for (Direction edge = DIR_N; edge < DIR_NONE; edge += 2)
            add_edge_gates(graph, index, edge);
        EACH_SQUARE (at, room->width, room->height)
            if (room_tile(room, at)->terrain == EL_STAIRS &&
                find_stairs(graph, index, at) < 0)
                LIST_PUSH(graph->gates,
                          (Gate){index, DIR_NONE,
                                 .beyond = beyond_stairs(graph, index, at)});
    }
    graph->first_gate[graph->level->count] = graph->gates.count;
    graph->links = xcalloc(graph->gates.count, sizeof *graph->links);
    return graph;
}

static void forget_links(Links *links)
{
    for (Condition condition = 0; condition < CONDITIONS; condition++) {
        free(links->leads[condition]);
        free(links->failures[condition]);
    }
    *links = (Links){0};
}

void level_graph_free(LevelGraph *graph)
{
    for (int gate = 0; gate < graph->gates.count; gate++)
        forget_links(&graph->links[gate]);
    free(graph->links);
    free(graph->first_gate);
    free(graph->gates.items);
    free(graph);
}

Gate *level_graph_gate(LevelGraph *graph, int gate)
{
    return &graph->gates.items[gate];
}

static int gate_at(const LevelGraph *graph, int room, Direction edge, Square at)
{
    int offset = edge_offset(edge, at);

    EACH_GATE_OF (index, graph, room) {
        const Gate *gate = &graph->gates.items[index];
        if (gate->edge == edge && offset >= gate->first &&
            offset < gate->first + gate->count)
            return index;
    }
    return -1;
}

int level_graph_gate_taken(const LevelGraph *graph, int room,
                           const State *state)
{
    Direction edge = (Direction)state->left_by;

    return edge == DIR_NONE ? find_stairs(graph, room, state_beethro(state))
                            : gate_at(graph, room, edge, state_beethro(state));
}

void level_graph_recall_flights(LevelGraph *graph)
{
    const Visit *visits = graph->journey->visits.items;

    for (int i = 1; i < graph->journey->visits.count - 1; i++) {
        const LevelRoom *before = place_of(graph, visits[i - 1].room);
        if (visits[i].entrance >= 0 || before->level != graph->level_index ||
            is_conquered(graph, visits[i].room))
            continue;
        for (Direction edge = DIR_N; edge < DIR_NONE; edge += 2) {
            int gate =
                before->neighbours[edge / 2] == visits[i].room
                    ? gate_at(graph, visits[i - 1].room, edge, visits[i].start)
                    : -1;
            if (gate >= 0 &&
                graph->gates.items[gate].tries < MOST_TRIES_OF_A_GATE - 1)
                graph->gates.items[gate].tries++;
        }
    }
}

void level_graph_settle(LevelGraph *graph, int gate)
{
    graph->gates.items[GATE_HERE].beyond = *journey_visit(graph->journey);
    graph->gates.items[GATE_HERE].tries = graph->gates.items[gate].tries;
    forget_links(&graph->links[GATE_HERE]);
}

static Condition condition_of(const LevelGraph *graph, int room)
{
    if (!is_conquered(graph, room) &&
        room_has_monsters(place_of(graph, room)->room))
        return AS_DRAWN;
    return rooms_left(graph) ? CONQUERED : LEVEL_COMPLETE;
}

int *level_graph_failures(LevelGraph *graph, int from, int to)
{
    int room = graph->gates.items[from].beyond.room,
        first = first_gate(graph, room);
    int **failures = &graph->links[from].failures[condition_of(graph, room)];

    if (!*failures)
        *failures = xcalloc(first_gate(graph, room + 1) - first, sizeof(int));
    return &(*failures)[to - first];
}

static Bitboard flood(const LevelGraph *graph, Visit visit, Condition condition)
{
    const Room *room = place_of(graph, visit.room)->room;
    Setup setup = journey_setup(graph->journey, visit);

    setup.conquered = condition != AS_DRAWN;
    setup.level_is_complete = condition == LEVEL_COMPLETE;
    Workspace *workspace = workspace_new(room, &setup);
    State *state = turn_replay(workspace, NO_MOVES);
    DoorGraph *doors = door_graph_new(room, &setup, FLOOD_BYTES);
    Distances *distances = distances_new(workspace, doors, OPTIMISTIC, 0);
    Bitboard reached =
        distances_flood(distances, workspace_board(workspace, state), state);
    distances_free(distances);
    door_graph_free(doors);
    free(state);
    workspace_free(workspace);
    return reached;
}

static bool *find_leads(const LevelGraph *graph, Visit visit,
                        Condition condition)
{
    const Room *room = place_of(graph, visit.room)->room;
    int first = first_gate(graph, visit.room);
    bool *leads =
        xcalloc(first_gate(graph, visit.room + 1) - first, sizeof *leads);
    Bitboard reached = flood(graph, visit, condition);

    EACH_GATE_OF (index, graph, visit.room) {
        const Gate *gate = &graph->gates.items[index];
        for (int i = gate->first; i < gate->first + gate->count; i++) {
            Square at = room_edge_square(room, gate->edge, i);
            unsigned outward = 7U << (gate->edge + 7) % 8;
            leads[index - first] |=
                bitboard_has(&reached, at) &&
                (outward | outward >> 8) &
                    ~mark_forbids(room_tile(room, at)->mark) & UINT8_MAX;
        }
    }
    EACH_SQUARE (at, room->width, room->height)
        if (room_tile(room, at)->terrain == EL_STAIRS &&
            bitboard_has(&reached, at))
            leads[find_stairs(graph, visit.room, at) - first] = true;
    return leads;
}

static bool leads(LevelGraph *graph, int from, int to, Condition condition)
{
    Visit visit = graph->gates.items[from].beyond;
    bool **known = &graph->links[from].leads[condition];

    if (!*known)
        *known = find_leads(graph, visit, condition);
    return (*known)[to - first_gate(graph, visit.room)];
}

static bool is_wanted(const LevelGraph *graph, int room)
{
    return room != NO_ROOM && level_room_is_required(place_of(graph, room)) &&
           !is_conquered(graph, room);
}

/* Whether, from a gate, he could still come to every wanted room but `done` and
 * to the stairs, each taken by itself. */
static bool leads_on(LevelGraph *graph, int start, int done)
{
    bool *seen = xcalloc(graph->gates.count, sizeof *seen),
         *entered = xcalloc(graph->level->count, sizeof *entered),
         has_stairs = false;
    int *queue = xcalloc(graph->gates.count, sizeof *queue), count = 1,
        left = rooms_left(graph) - is_wanted(graph, done);

    seen[queue[0] = start] = true;
    for (int pass = 0; pass < 2 && !(pass && left); pass++) {
        for (int next = 0; next < count && (left || !has_stairs); next++) {
            int room = graph->gates.items[queue[next]].beyond.room;
            has_stairs |= room == NO_ROOM;
            if (room == NO_ROOM)
                continue;
            left -= room != done && is_wanted(graph, room) &&
                    !entered[room - graph->level->first];
            entered[room - graph->level->first] = true;
            Condition condition = pass ? LEVEL_COMPLETE
                                  : room == done || is_conquered(graph, room)
                                      ? CONQUERED
                                      : AS_DRAWN;
            EACH_GATE_OF (to, graph, room)
                if (!seen[to] && leads(graph, queue[next], to, condition) &&
                    *level_graph_failures(graph, queue[next], to) <
                        DEAD_END_FAILURES)
                    seen[queue[count++] = to] = true;
        }
    }
    free(queue);
    free(entered);
    free(seen);
    return !left && has_stairs;
}

static bool is_safe_exit(LevelGraph *graph, int from, int to)
{
    return leads(graph, from, to, AS_DRAWN) &&
           leads_on(graph, to, graph->gates.items[from].beyond.room);
}

static int doubled(int cost, int times)
{
    return times ? cost << int_min(times - 1, MOST_DOUBLINGS) : 0;
}

/* Such a room may have to be conquered, though it is not required. */
static bool has_green_doors_shut(const LevelGraph *graph, int room)
{
    return condition_of(graph, room) == AS_DRAWN &&
           room_has_terrain(place_of(graph, room)->room, EL_GREEN_DOOR);
}

/* Of ending a plan by going through a gate, or NO_COST if that is no end. */
static int cost_of_arriving(LevelGraph *graph, int from)
{
    const Gate *gate = &graph->gates.items[from];
    bool is_safe = false;

    if (gate->beyond.room == NO_ROOM)
        return rooms_left(graph) ? NO_COST : 0;
    bool is_detour = !is_wanted(graph, gate->beyond.room);
    if (gate->tries >= MOST_TRIES_OF_A_GATE ||
        (is_detour && !has_green_doors_shut(graph, gate->beyond.room)))
        return NO_COST;
    EACH_GATE_OF (to, graph, gate->beyond.room)
        is_safe = is_safe || is_safe_exit(graph, from, to);
    return (is_detour ? doubled(COST_OF_A_DETOUR, gate->tries + 1)
                      : doubled(COST_OF_A_TRY, gate->tries)) +
           !is_safe * COST_OF_NO_RETURN;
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
    Condition condition = condition_of(graph, room);
    EACH_GATE_OF (to, graph, room) {
        /* The flood may be wrong, so even what it rules out is tried at last.
         */
        int failures =
                *level_graph_failures(graph, from, to) +
                (leads(graph, from, to, condition) ? 0 : MOST_DOUBLINGS - 4),
            cost = marks[from].cost + 1 +
                   (condition == AS_DRAWN) * COST_OF_FLEEING +
                   doubled(COST_OF_A_FAILURE, failures);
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
    Itinerary plan = {.cost = NO_COST, .walking = NO_COST};
    int end = from;

    for (int i = 0; i < graph->gates.count; i++)
        marks[i].cost = i == from ? 0 : NO_COST;
    for (int at = from; at >= 0 && marks[at].cost < plan.cost;
         at = cheapest_mark(marks, graph->gates.count)) {
        int arriving = cost_of_arriving(graph, at);
        marks[at].is_done = true;
        if (arriving < plan.cost - marks[at].cost) {
            plan.cost = marks[at].cost + arriving;
            plan.walking = marks[at].cost;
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

    memset(setup.refusing, UINT8_MAX, sizeof setup.refusing);
    setup.shuns_stairs = true;
    return setup;
}

static void open_gate(const LevelGraph *graph, Setup *setup, const Gate *gate)
{
    Setup real = journey_setup(graph->journey, *journey_visit(graph->journey));

    setup->shuns_stairs &= gate->edge != DIR_NONE;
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

Setup level_graph_onward(LevelGraph *graph, int from)
{
    Setup setup = with_no_way_out(graph);
    int room = journey_visit(graph->journey)->room, least = NO_COST;

    /* The first pass finds how good the best are, and the second opens them. */
    for (int pass = 0; pass < 2; pass++) {
        EACH_GATE_OF (to, graph, room) {
            const Gate *gate = &graph->gates.items[to];
            int fault =
                is_safe_exit(graph, from, to)
                    ? gate->rued
                    : COST_OF_NO_RETURN + (gate->beyond.room == NO_ROOM);
            least = int_min(least, fault);
            if (pass && fault == least)
                open_gate(graph, &setup, gate);
        }
    }
    return setup;
}

Setup level_graph_shortest_onward(LevelGraph *graph)
{
    Setup setup = with_no_way_out(graph);
    int room = journey_visit(graph->journey)->room, least = NO_COST, best = -1;

    assert(!is_conquered(graph, room));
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
