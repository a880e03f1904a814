#include "level/journey.h"

#include "room/turn.h"

/* Laying a room out costs as much as a thousand turns, so a level's worth are
 * kept. */
enum { MOST_WORKSPACES = 128, REMEMBERED_BYTES = 1 << 20 };

Visit visit_by_entrance(const Levels *levels, int entrance)
{
    Entrance way_in = level_entrance(levels, entrance);

    return (Visit){way_in.room, way_in.at, way_in.facing, entrance, 0};
}

int journey_rooms_left(const Journey *journey, int level)
{
    int left = 0;

    EACH_ROOM_OF (index, journey->levels, level)
        left += level_room_is_required(&journey->levels->rooms.items[index]) &&
                !journey->rooms[index].conquered;
    return left;
}

int journey_count_conquered(const Journey *journey)
{
    int count = 0;

    for (int i = 0; i < journey->levels->rooms.count; i++)
        count += journey->rooms[i].conquered != 0;
    return count;
}

static bool leads_on(const Levels *levels, int index, Direction edge)
{
    const Room *room = levels->rooms.items[index].room;

    for (int i = 0; i < room_edge_length(room, edge); i++) {
        Element terrain =
            room_tile(room, room_edge_square(room, edge, i))->terrain;
        if ((elements[terrain].class == CLASS_GROUND ||
             elements[terrain].flips_to) &&
            level_facing_square(levels, index, edge, i, true).x >= 0)
            return true;
    }
    return false;
}

bool journey_knows(const Journey *journey, int room)
{
    const LevelRoom *place = &journey->levels->rooms.items[room];
    bool knows = journey->rooms[room].visited;

    for (Direction edge = DIR_N;
         edge < DIR_NONE && !knows && place->standing != ROOM_SECRET;
         edge += 2) {
        int beyond = place->neighbours[edge / 2];
        knows = beyond != NO_ROOM && journey->rooms[beyond].visited &&
                leads_on(journey->levels, beyond, direction_opposite(edge));
    }
    return knows;
}

int journey_last_arrival(const Journey *journey, int room)
{
    for (int i = journey->visits.count - 1; i >= 0; i--)
        if (journey->visits.items[i].room == room)
            return journey->visits.items[i].first;
    return -1;
}

int journey_level_arrival(const Journey *journey, int level)
{
    const LevelRoom *rooms = journey->levels->rooms.items;

    for (const Visit *visit = journey_visit(journey);; visit--) {
        bool is_first = visit == journey->visits.items;
        if (rooms[visit->room].level == level &&
            (is_first || rooms[visit[-1].room].level != level))
            return visit->first;
        if (is_first)
            return -1;
    }
}

Setup journey_setup(const Journey *journey, Visit visit)
{
    const LevelRoom *place = &journey->levels->rooms.items[visit.room];
    Setup setup = {
        .start = visit.start,
        .facing = visit.facing,
        .rule = journey->rule == RULE_COUNT ? place->room->rule : journey->rule,
        .goal = GOAL_EXIT,
        .conquered = journey->rooms[visit.room].conquered,
        .level_is_complete = !journey_rooms_left(journey, place->level)};

    for (Direction edge = DIR_N; edge < DIR_NONE; edge += 2) {
        int beyond = place->neighbours[edge / 2];
        bool conquered = beyond != NO_ROOM && journey->rooms[beyond].conquered;
        for (int i = 0; i < room_edge_length(place->room, edge); i++)
            setup.refusing[edge / 2] |=
                (uint64_t)(level_facing_square(journey->levels, visit.room,
                                               edge, i, conquered)
                               .x < 0)
                << i;
    }
    return setup;
}

Workspace *journey_workspace(Journey *journey, Visit visit)
{
    Workspace **workspace = &journey->rooms[visit.room].workspace;
    Setup setup = journey_setup(journey, visit);

    if (!*workspace) {
        *workspace = workspace_new(
            journey->levels->rooms.items[visit.room].room, &setup);
        workspace_limit(*workspace, REMEMBERED_BYTES);
        journey->workspaces++;
    }
    workspace_set_up(*workspace, &setup);
    return *workspace;
}

static void drop_workspaces(Journey *journey)
{
    for (int i = 0; i < journey->levels->rooms.count; i++) {
        workspace_free(journey->rooms[i].workspace);
        journey->rooms[i].workspace = NULL;
    }
    journey->workspaces = 0;
}

static void conquer(Journey *journey, int room, int played)
{
    if (!journey->rooms[room].conquered &&
        !journey->levels->rooms.items[room].lacks)
        journey->rooms[room].conquered = played + 1;
}

static void arrive(Journey *journey, Visit visit)
{
    if (journey->workspaces > MOST_WORKSPACES)
        drop_workspaces(journey);
    LIST_PUSH(journey->visits, visit);
    if (!journey->rooms[visit.room].visited)
        journey->rooms[visit.room].visited = visit.first + 1;
    if (!room_has_monsters(journey_room(journey)->room))
        conquer(journey, visit.room, visit.first);
    journey->workspace = journey_workspace(journey, visit);
}

Journey *journey_new(const Levels *levels, Visit first, Rule rule)
{
    Journey *journey = xmalloc(sizeof *journey);

    *journey =
        (Journey){.levels = levels,
                  .rule = rule,
                  .rooms = xcalloc(levels->rooms.count, sizeof(Explored))};
    arrive(journey, first);
    return journey;
}

void journey_free(Journey *journey)
{
    if (!journey)
        return;
    drop_workspaces(journey);
    free(journey->rooms);
    free(journey->visits.items);
    free(journey);
}

Visit journey_next(const Journey *journey, int room, const State *state)
{
    const Levels *levels = journey->levels;
    Direction edge = (Direction)state->left_by;

    assert(state_has_left(state));
    if (edge != DIR_NONE)
        return (Visit){
            levels->rooms.items[room].neighbours[edge / 2],
            level_facing_square(levels, room, edge,
                                edge_offset(edge, state_beethro(state)), true),
            state->beethro.facing, -1, 0};

    int entrance = level_stairs_lead(levels, room, state_beethro(state));
    if (entrance == END_OF_HOLD)
        return (Visit){.room = NO_ROOM};
    return visit_by_entrance(levels, entrance);
}

bool journey_go_on(Journey *journey, const State *state, int played)
{
    int room = journey_visit(journey)->room;
    Visit next = journey_next(journey, room, state);

    if (state->status == STATUS_WON)
        conquer(journey, room, played);
    journey->has_ended = next.room == NO_ROOM;
    next.first = played;
    if (!journey->has_ended)
        arrive(journey, next);
    return !journey->has_ended;
}

bool journey_rewind(Journey *journey, int played)
{
    int before = journey->visits.count;

    while (journey_visit(journey)->first > played)
        journey->visits.count--;
    for (Explored *room = journey->rooms;
         room < journey->rooms + journey->levels->rooms.count; room++) {
        room->visited = room->visited > played + 1 ? 0 : room->visited;
        room->conquered = room->conquered > played + 1 ? 0 : room->conquered;
    }
    journey->has_ended = false;
    if (journey->visits.count == before)
        return false;
    journey->workspace = journey_workspace(journey, *journey_visit(journey));
    return true;
}

State *journey_replay(Journey *journey, Moves moves, bool in_one_level,
                      int *played)
{
    State *state = turn_replay(journey->workspace, NO_MOVES);
    int level = journey_room(journey)->level;

    for (*played = 0;
         *played < moves.count && !state_is_over(state) &&
         (!in_one_level || journey_room(journey)->level == level) &&
         turn_play(journey->workspace, state, moves.items[*played], NULL);) {
        ++*played;
        if (state_has_left(state) && journey_go_on(journey, state, *played)) {
            free(state);
            state = turn_replay(journey->workspace, NO_MOVES);
        }
    }
    return state;
}
