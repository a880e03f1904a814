/* Everything that a journey knows is dated by the number of moves played, so
 * that it can be taken back, and so that any visit can be set up as it was. */
#include "level/journey.h"

#include "room/turn.h"

#include <limits.h>
#include <stdio.h>

/* Laying a room out costs as much as a thousand turns, so a level's worth are
 * kept. */
enum { MOST_WORKSPACES = 128, REMEMBERED_BYTES = 1 << 20 };

enum { NOW = INT_MAX - 1 };

Visit visit_by_entrance(const Levels *levels, int entrance)
{
    Entrance way_in = level_entrance(levels, entrance);

    return (Visit){way_in.room, way_in.at, way_in.facing, entrance, 0};
}

static bool was_conquered(const Journey *journey, int room, int played)
{
    int time = journey->rooms[room].conquered;

    return time && time <= played + 1;
}

static int rooms_left_after(const Journey *journey, int level, int played)
{
    int left = 0;

    EACH_ROOM_OF (index, journey->levels, level)
        if (level_room_is_required(&journey->levels->rooms.items[index]) &&
            !was_conquered(journey, index, played))
            left++;
    return left;
}

int journey_rooms_left(const Journey *journey, int level)
{
    return rooms_left_after(journey, level, NOW);
}

Excerpt journey_tally(const Journey *journey)
{
    int left = journey_rooms_left(journey, journey_room(journey)->level);
    Excerpt words = {"level complete"};

    if (left)
        snprintf(words.chars, sizeof words.chars, "%d room%s left", left,
                 plural(left));
    return words;
}

int journey_count_conquered(const Journey *journey)
{
    int count = 0;

    for (int i = 0; i < journey->levels->rooms.count; i++)
        if (journey->rooms[i].conquered)
            count++;
    return count;
}

static bool leads_on(const Levels *levels, int index, Direction edge)
{
    const Room *room = levels->rooms.items[index].room;

    for (int i = 0; i < room_edge_length(room, edge); i++) {
        Element terrain =
            room_tile(room, room_edge_square(room, edge, i))->terrain;
        if (terrain != EL_STAIRS && level_is_doorway(levels, index, edge, i))
            return true;
    }
    return false;
}

bool journey_knows(const Journey *journey, int room)
{
    const LevelRoom *place = &journey->levels->rooms.items[room];

    if (journey->rooms[room].visited)
        return true;
    if (place->standing == ROOM_SECRET)
        return false;
    for (Direction edge = DIR_N; edge < DIR_NONE; edge += 2) {
        int beyond = place->neighbours[edge / 2];
        if (beyond != NO_ROOM && journey->rooms[beyond].visited &&
            leads_on(journey->levels, beyond, direction_opposite(edge)))
            return true;
    }
    return false;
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

Rule journey_rule(const Journey *journey, int room)
{
    return journey->rule == RULE_COUNT
               ? journey->levels->rooms.items[room].room->rule
               : journey->rule;
}

static Setup setup_after(const Journey *journey, Visit visit, Rule rule,
                         int played)
{
    const LevelRoom *place = &journey->levels->rooms.items[visit.room];
    Setup setup = {.start = visit.start,
                   .facing = visit.facing,
                   .rule = rule,
                   .goal = GOAL_EXIT,
                   .conquered = was_conquered(journey, visit.room, played),
                   .level_is_complete =
                       !rooms_left_after(journey, place->level, played)};

    for (Direction edge = DIR_N; edge < DIR_NONE; edge += 2) {
        int beyond = place->neighbours[edge / 2];
        bool is_conquered =
            beyond != NO_ROOM && was_conquered(journey, beyond, played);
        setup.refusing[edge / 2] =
            level_refusing(journey->levels, visit.room, edge, is_conquered);
    }
    return setup;
}

Setup journey_setup(const Journey *journey, Visit visit)
{
    return setup_after(journey, visit, journey_rule(journey, visit.room), NOW);
}

Setup journey_past_setup(const Journey *journey, int index)
{
    Visit visit = journey->visits.items[index];

    return setup_after(journey, visit, journey->rules.items[index],
                       visit.first);
}

static Workspace *set_up(Journey *journey, int room, Setup setup)
{
    Workspace **workspace = &journey->rooms[room].workspace;

    if (!*workspace) {
        *workspace =
            workspace_new(journey->levels->rooms.items[room].room, &setup);
        workspace_limit(*workspace, REMEMBERED_BYTES);
        journey->workspaces++;
    }
    workspace_set_up(*workspace, &setup);
    return *workspace;
}

Workspace *journey_workspace(Journey *journey, Visit visit)
{
    return set_up(journey, visit.room, journey_setup(journey, visit));
}

static void drop_workspaces(Journey *journey)
{
    for (int i = 0; i < journey->levels->rooms.count; i++) {
        workspace_free(journey->rooms[i].workspace);
        journey->rooms[i].workspace = NULL;
    }
    journey->workspaces = 0;
}

void journey_conquer(Journey *journey, int room, int played)
{
    if (!journey->rooms[room].conquered &&
        !journey->levels->rooms.items[room].lacks)
        journey->rooms[room].conquered = played + 1;
}

void journey_add_visit(Journey *journey, Visit visit, Rule rule)
{
    LIST_PUSH(journey->visits, visit);
    LIST_PUSH(journey->rules, rule);
    if (!journey->rooms[visit.room].visited)
        journey->rooms[visit.room].visited = visit.first + 1;
    if (!room_has_monsters(journey_room(journey)->room))
        journey_conquer(journey, visit.room, visit.first);
}

void journey_take_up(Journey *journey, Rule rule)
{
    int index = journey->visits.count - 1;

    if (journey->workspaces > MOST_WORKSPACES)
        drop_workspaces(journey);
    journey->rules.items[index] = rule;
    journey->workspace = set_up(journey, journey_visit(journey)->room,
                                journey_past_setup(journey, index));
}

void journey_arrive(Journey *journey, Visit visit)
{
    Rule rule = journey_rule(journey, visit.room);

    journey_add_visit(journey, visit, rule);
    journey_take_up(journey, rule);
}

Journey *journey_blank(const Levels *levels, Rule rule)
{
    Journey *journey = xmalloc(sizeof *journey);

    *journey =
        (Journey){.levels = levels,
                  .rule = rule,
                  .rooms = xcalloc(levels->rooms.count, sizeof(Explored))};
    return journey;
}

Journey *journey_new(const Levels *levels, Visit first, Rule rule)
{
    Journey *journey = journey_blank(levels, rule);

    journey_arrive(journey, first);
    return journey;
}

Journey *journey_clone(const Journey *journey)
{
    Journey *copy = journey_blank(journey->levels, journey->rule);

    for (int i = 0; i < journey->levels->rooms.count; i++)
        copy->rooms[i] = (Explored){.visited = journey->rooms[i].visited,
                                    .conquered = journey->rooms[i].conquered};
    for (int i = 0; i < journey->visits.count; i++)
        journey_add_visit(copy, journey->visits.items[i],
                          journey->rules.items[i]);
    copy->has_ended = journey->has_ended;
    return copy;
}

void journey_free(Journey *journey)
{
    if (!journey)
        return;
    drop_workspaces(journey);
    free(journey->rooms);
    free(journey->visits.items);
    free(journey->rules.items);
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

bool journey_ends_at_world_map(const Journey *journey, const State *state)
{
    return journey->has_ended &&
           level_stairs_lead_to_world_map(journey->levels,
                                          journey_visit(journey)->room,
                                          state_beethro(state));
}

char *journey_blanks_crossed(const Journey *journey, int level)
{
    enum { MOST_NAMED = 3 };

    Text names = {0};
    int count = 0;

    for (int i = 0; i < journey->levels->rooms.count; i++) {
        const LevelRoom *room = &journey->levels->rooms.items[i];
        if (!room->lacks || !journey->rooms[i].visited ||
            (level != EVERY_LEVEL && room->level != level))
            continue;
        count++;
        if (count > MOST_NAMED)
            continue;
        text_separate(&names, ", ");
        text_printf(&names, "'%s'", excerpt(room->name).chars);
    }
    if (count > MOST_NAMED)
        text_printf(&names, " and %d more", count - MOST_NAMED);
    char *words = count ? xformat("%d missing room%s as bare floor: %s", count,
                                  plural(count), names.chars)
                        : NULL;
    text_free(&names);
    return words;
}

bool journey_go_on(Journey *journey, const State *state, int played)
{
    int room = journey_visit(journey)->room;
    Visit next = journey_next(journey, room, state);

    if (state->status == STATUS_WON)
        journey_conquer(journey, room, played);
    journey->has_ended = next.room == NO_ROOM;
    next.first = played;
    if (!journey->has_ended)
        journey_arrive(journey, next);
    return !journey->has_ended;
}

State *journey_play_visit(Workspace *workspace, Moves moves, bool *is_exact)
{
    State *state = turn_replay(workspace, NO_MOVES);
    int played = 0;

    while (played < moves.count && !state_is_over(state) &&
           turn_play(workspace, state, moves.items[played], NULL))
        played++;
    *is_exact = played == moves.count && state_has_left(state);
    return state;
}

/* Whether the moves of a visit that is over still lead to the next. */
static bool still_leads_on(const Journey *journey, Moves moves, int index)
{
    const Visit *visit = &journey->visits.items[index];
    const Visit *next = visit + 1;
    Setup setup = journey_past_setup(journey, index);
    Workspace *workspace =
        workspace_new(journey->levels->rooms.items[visit->room].room, &setup);
    bool arrives = false;
    State *state = journey_play_visit(
        workspace, moves_from(moves_before(moves, next->first), visit->first),
        &arrives);

    if (arrives) {
        Visit now = journey_next(journey, visit->room, state);
        bool conquered =
            journey->rooms[visit->room].conquered == next->first + 1;
        arrives = now.room == next->room &&
                  square_equal(now.start, next->start) &&
                  now.facing == next->facing &&
                  (state->status == STATUS_WON || !conquered);
    }
    free(state);
    workspace_free(workspace);
    return arrives;
}

int journey_nearest_past(const Journey *journey, Moves moves, int played)
{
    const Visit *visits = journey->visits.items;
    int last = journey->visits.count - 1;
    int index = last;

    if (played <= visits[0].first)
        return visits[0].first;
    while (visits[index].first > played)
        index--;
    if (index == last || played == visits[index].first ||
        still_leads_on(journey, moves, index))
        return played;
    return visits[index + 1].first;
}

bool journey_rewind(Journey *journey, int played)
{
    int before = journey->visits.count;

    while (journey_visit(journey)->first > played)
        journey->visits.count--;
    journey->rules.count = journey->visits.count;
    for (int i = 0; i < journey->levels->rooms.count; i++) {
        Explored *room = &journey->rooms[i];
        if (room->visited > played + 1)
            room->visited = 0;
        if (room->conquered > played + 1)
            room->conquered = 0;
    }
    journey->has_ended = false;
    if (journey->visits.count == before)
        return false;
    journey_take_up(journey, journey->rules.items[journey->rules.count - 1]);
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
