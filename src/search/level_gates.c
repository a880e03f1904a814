/* Finds a level's gates, and which lead to which. A room is flooded from a
 * gate only when that is first asked for, and once for each condition that
 * the room can be in, since its green and blue doors depend on that. */
#include "search/level_gates.h"

#include "room/turn.h"
#include "search/heuristic/distances.h"

enum { FLOOD_BYTES = 1 << 20 };

int graph_rooms_left(const LevelGraph *graph)
{
    int left = journey_rooms_left(graph->journey, graph->level_index);

    if (graph->presumed != NO_ROOM &&
        level_room_is_required(graph_place(graph, graph->presumed)))
        left--;
    return left;
}

/* Whether he can step to and fro between a square that he comes in on and the
 * one before it. */
static bool joins_the_last(const Levels *levels, int room, Direction edge,
                           int offset)
{
    const Room *beyond =
        levels->rooms.items[levels->rooms.items[room].neighbours[edge / 2]]
            .room;
    Square at = level_facing_square(levels, room, edge, offset, true);
    Square last = level_facing_square(levels, room, edge, offset - 1, true);
    Tile one = *room_tile(beyond, at), other = *room_tile(beyond, last);
    unsigned along =
        1U << direction_turn(edge, 2) | 1U << direction_turn(edge, -2);

    return one.terrain == other.terrain &&
           mover_covers(MOVER_GROUND, one.terrain) &&
           !((mark_forbids(one.mark) | mark_forbids(other.mark)) & along);
}

/* A gate for each run of doorways that all lead where its middle does. */
static void add_edge_gates(LevelGraph *graph, int room, Direction edge)
{
    const Levels *levels = graph->journey->levels;

    for (int first = 0; first < ROOM_MOST_SIDE; first++) {
        if (!level_is_doorway(levels, room, edge, first))
            continue;
        int count = 1;
        while (level_is_doorway(levels, room, edge, first + count) &&
               joins_the_last(levels, room, edge, first + count))
            count++;
        Visit beyond = {.room = graph_place(graph, room)->neighbours[edge / 2],
                        .start = level_facing_square(levels, room, edge,
                                                     first + count / 2, true),
                        .facing = edge,
                        .entrance = -1};
        LIST_PUSH(graph->gates,
                  (Gate){room, edge, first, count, .beyond = beyond});
        first += count - 1;
    }
}

/* One for each entrance of this level that they lead to, and one for the rest.
 */
static Visit beyond_stairs(const LevelGraph *graph, int room, Square at)
{
    const Levels *levels = graph->journey->levels;
    int to = level_stairs_lead(levels, room, at);

    if (to == END_OF_HOLD ||
        graph_place(graph, levels->entrances.items[to].room)->level !=
            graph->level_index)
        return (Visit){.room = NO_ROOM, .entrance = END_OF_HOLD};
    return visit_by_entrance(levels, to);
}

int graph_find_stairs(const LevelGraph *graph, int room, Square at)
{
    int entrance = beyond_stairs(graph, room, at).entrance;

    for (int gate = graph_first_gate(graph, room); gate < graph->gates.count;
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
        const Room *room = graph_place(graph, index)->room;
        graph->first_gate[index - graph->level->first] = graph->gates.count;
        for (Direction edge = DIR_N; edge < DIR_NONE; edge += 2)
            add_edge_gates(graph, index, edge);
        EACH_SQUARE (at, room->width, room->height)
            if (room_tile(room, at)->terrain == EL_STAIRS &&
                graph_find_stairs(graph, index, at) < 0)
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

    return edge == DIR_NONE
               ? graph_find_stairs(graph, room, state_beethro(state))
               : gate_at(graph, room, edge, state_beethro(state));
}

void level_graph_recall_flights(LevelGraph *graph)
{
    const Visit *visits = graph->journey->visits.items;

    for (int i = 1; i < graph->journey->visits.count - 1; i++) {
        const LevelRoom *before = graph_place(graph, visits[i - 1].room);
        if (visits[i].entrance >= 0 || before->level != graph->level_index ||
            graph_is_conquered(graph, visits[i].room))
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
    graph->gates.items[GATE_HERE].siege = (Siege){0};
    forget_links(&graph->links[GATE_HERE]);
}

Condition graph_condition(const LevelGraph *graph, int room)
{
    if (!graph_is_conquered(graph, room) &&
        room_has_monsters(graph_place(graph, room)->room))
        return AS_DRAWN;
    return graph_rooms_left(graph) ? CONQUERED : LEVEL_COMPLETE;
}

int *level_graph_failures(LevelGraph *graph, int from, int to)
{
    int room = graph->gates.items[from].beyond.room;
    int first = graph_first_gate(graph, room);
    int **failures = &graph->links[from].failures[graph_condition(graph, room)];

    if (!*failures)
        *failures =
            xcalloc(graph_first_gate(graph, room + 1) - first, sizeof(int));
    return &(*failures)[to - first];
}

static Bitboard flood(const LevelGraph *graph, Visit visit, Condition condition)
{
    const Room *room = graph_place(graph, visit.room)->room;
    Setup setup = journey_setup(graph->journey, visit);

    setup.conquered = condition >= CONQUERED;
    setup.level_is_complete = condition == LEVEL_COMPLETE;
    Workspace *workspace = workspace_new(room, &setup);
    State *state = turn_replay(workspace, NO_MOVES);
    DoorGraph *doors = door_graph_new(room, &setup, FLOOD_BYTES);
    Distances *distances = distances_new(workspace, doors, OPTIMISTIC, 0);
    Bitboard reached = distances_flood(
        distances, workspace_board(workspace, state), state, condition != FLED);
    distances_free(distances);
    door_graph_free(doors);
    free(state);
    workspace_free(workspace);
    return reached;
}

static bool *find_leads(const LevelGraph *graph, Visit visit,
                        Condition condition)
{
    const Room *room = graph_place(graph, visit.room)->room;
    int first = graph_first_gate(graph, visit.room);
    bool *leads =
        xcalloc(graph_first_gate(graph, visit.room + 1) - first, sizeof *leads);
    Bitboard reached = flood(graph, visit, condition);

    EACH_GATE_OF (index, graph, visit.room) {
        const Gate *gate = &graph->gates.items[index];
        for (int i = gate->first; i < gate->first + gate->count; i++) {
            Square at = room_edge_square(room, gate->edge, i);
            if (bitboard_has(&reached, at) &&
                level_may_step_out(room, at, gate->edge))
                leads[index - first] = true;
        }
    }
    EACH_SQUARE (at, room->width, room->height)
        if (room_tile(room, at)->terrain == EL_STAIRS &&
            bitboard_has(&reached, at))
            leads[graph_find_stairs(graph, visit.room, at) - first] = true;
    return leads;
}

bool graph_leads(LevelGraph *graph, int from, int to, Condition condition)
{
    Visit visit = graph->gates.items[from].beyond;
    bool **known = &graph->links[from].leads[condition];

    if (!*known)
        *known = find_leads(graph, visit, condition);
    return (*known)[to - graph_first_gate(graph, visit.room)];
}

static Outlook find_outlook(const LevelGraph *graph, const Gate *gate)
{
    const Room *room = graph_place(graph, gate->beyond.room)->room;
    Setup setup = journey_setup(graph->journey, gate->beyond);
    Outlook outlook = OUTLOOK_HOPELESS;

    /* The ways out change as the journey goes on. */
    setup.goal = GOAL_CLEAR;
    setup.conquered = setup.level_is_complete = false;
    if (!gate->count)
        return outlook_of(room, &setup);
    for (int i = 0; i < gate->count && outlook == OUTLOOK_HOPELESS; i++) {
        setup.start = level_facing_square(
            graph->journey->levels, gate->room, gate->edge,
            gate->first + (gate->count / 2 + i) % gate->count, false);
        if (setup.start.x >= 0)
            outlook = outlook_of(room, &setup);
    }
    return outlook;
}

Outlook graph_outlook(LevelGraph *graph, int gate)
{
    Links *links = &graph->links[gate];

    if (!links->has_outlook)
        links->outlook = find_outlook(graph, &graph->gates.items[gate]);
    links->has_outlook = true;
    return links->outlook;
}
