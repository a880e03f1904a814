/* Only the present visit is played again. The rest is put back as it was
 * stored, and an earlier visit is tried only when undo comes to it. */
#include "play/journey_resume.h"

static KnownRoom known_room_clone(KnownRoom room)
{
    room.level = xstrdup(room.level);
    room.name = xstrdup(room.name);
    return room;
}

JourneySave journey_to_save(const Atlas *atlas, const Journey *journey,
                            MoveLog history, KnownRooms strays)
{
    const Levels *levels = atlas->levels;
    int *known = xcalloc(levels->rooms.count, sizeof(int));
    JourneySave save = {
        .place = xstrdup(level_title(levels, journey_room(journey)->level)),
        .rule = RULE_COUNT,
        .has_ended = journey->has_ended,
        .history = move_log_clone(history)};

    for (int i = 0; i < levels->rooms.count; i++) {
        const LevelRoom *room = &levels->rooms.items[i];
        const Explored *explored = &journey->rooms[i];
        known[i] = save.rooms.count;
        if (explored->visited || explored->deaths)
            LIST_PUSH(save.rooms,
                      (KnownRoom){xstrdup(level_title(levels, room->level)),
                                  xstrdup(room->name), atlas->fingerprints[i],
                                  explored->visited, explored->conquered,
                                  explored->deaths});
    }
    LIST_EACH (const KnownRoom, stray, strays)
        LIST_PUSH(save.rooms, known_room_clone(*stray));
    for (int i = 0; i < journey->visits.count; i++) {
        const Visit *visit = &journey->visits.items[i];
        LIST_PUSH(save.arrivals,
                  (SavedVisit){known[visit->room], visit->start, visit->facing,
                               visit->entrance >= 0, journey->rules.items[i],
                               visit->first});
    }
    free(known);
    return save;
}

static bool can_stand(const Room *room, Square at, bool is_conquered)
{
    return room_contains(room, at) && !level_obstacle(room, at, is_conquered);
}

/* The one on that square, or else the first in the room, or -1. */
static int find_entrance(const Levels *levels, int room, Square at)
{
    int found = -1;

    for (int i = levels->entrances.count - 1; i >= 0; i--) {
        if (levels->entrances.items[i].room != room)
            continue;
        if (square_equal(level_entrance(levels, i).at, at))
            return i;
        found = i;
    }
    return found;
}

/* The square nearest to another on which he can come in over an edge, or
 * NOWHERE. */
static Square nearest_doorway(const Levels *levels, int index, Square near,
                              bool is_conquered)
{
    const LevelRoom *room = &levels->rooms.items[index];
    Square nearest = NOWHERE;

    for (Direction edge = DIR_N; edge < DIR_NONE; edge += 2) {
        int beyond = room->neighbours[edge / 2];
        for (int i = 0;
             beyond != NO_ROOM && i < room_edge_length(room->room, edge); i++) {
            Square at = level_facing_square(
                levels, beyond, direction_opposite(edge), i, is_conquered);
            if (at.x >= 0 &&
                (nearest.x < 0 ||
                 square_distance2(at, near) < square_distance2(nearest, near)))
                nearest = at;
        }
    }
    return nearest;
}

/* In a room that has been redrawn, he comes in as near to how he did as he now
 * could. */
static Visit mend_visit(const Journey *journey, Visit visit)
{
    const Levels *levels = journey->levels;
    const Room *room = levels->rooms.items[visit.room].room;
    bool is_conquered = journey->rooms[visit.room].conquered;
    int first = visit.first;

    if (visit.entrance >= 0) {
        visit = visit_by_entrance(levels, visit.entrance);
    } else {
        Square doorway =
            nearest_doorway(levels, visit.room, visit.start, is_conquered);
        if (doorway.x >= 0)
            visit.start = doorway;
    }
    if (!can_stand(room, visit.start, is_conquered))
        visit.start = room->start;
    visit.first = first;
    return visit;
}

typedef struct {
    const Atlas *atlas;
    const JourneySave *save;
    const int *rooms; /* of the hold, for each that the save knows */
} Restorer;

static bool has_changed(const Restorer *restorer, const SavedVisit *arrival)
{
    return restorer->atlas->fingerprints[restorer->rooms[arrival->room]] !=
           restorer->save->rooms.items[arrival->room].fingerprint;
}

static Visit visit_of(const Restorer *restorer, const Journey *journey,
                      const SavedVisit *arrival)
{
    int room = restorer->rooms[arrival->room];
    Visit visit = {room, arrival->start, arrival->facing, -1, arrival->first};
    const Room *drawn = journey->levels->rooms.items[room].room;

    if (arrival->by_entrance)
        visit.entrance = find_entrance(journey->levels, room, visit.start);
    if (has_changed(restorer, arrival) || !can_stand(drawn, visit.start, true))
        return mend_visit(journey, visit);
    return visit;
}

/* Nothing may be dated later than so many moves, or undo would take it. */
static void restore_rooms(const Restorer *restorer, Journey *journey,
                          int played)
{
    for (int i = 0; i < restorer->save->rooms.count; i++) {
        const KnownRoom *known = &restorer->save->rooms.items[i];
        if (restorer->rooms[i] == NO_ROOM)
            continue;
        Explored *room = &journey->rooms[restorer->rooms[i]];
        room->deaths = known->deaths;
        if (known->deaths && !known->visited)
            continue;
        room->visited = int_clamp(known->visited, 1, played + 1);
        room->conquered = int_min(known->conquered, played + 1);
    }
}

/* Adds the visits since the last to a room that has gone. If that is the
 * present one, he arrives again in the last room that has not. Returns whether
 * he is where he was. */
static bool restore_visits(const Restorer *restorer, Journey *journey)
{
    const SavedVisit *arrivals = restorer->save->arrivals.items;
    int count = restorer->save->arrivals.count;
    int from = count;

    while (from && restorer->rooms[arrivals[from - 1].room] != NO_ROOM)
        from--;
    for (int i = from; i < count; i++)
        journey_add_visit(journey, visit_of(restorer, journey, &arrivals[i]),
                          arrivals[i].rule);
    if (from < count)
        return true;

    while (from && restorer->rooms[arrivals[from - 1].room] == NO_ROOM)
        from--;
    Visit visit =
        from ? visit_of(restorer, journey, &arrivals[from - 1])
             : visit_by_entrance(journey->levels, journey->levels->start);
    visit.first = restorer->save->history.played;
    journey_add_visit(journey, visit, journey_rule(journey, visit.room));
    return false;
}

/* Plays the present visit under a rule, or RULE_COUNT for the journey's. */
static Resumption restore(const Restorer *restorer, Rule journeys_rule,
                          Rule rule)
{
    const MoveLog *history = &restorer->save->history;
    Journey *journey = journey_blank(restorer->atlas->levels, journeys_rule);

    restore_rooms(restorer, journey, history->played);
    bool is_in_place = restore_visits(restorer, journey);
    const Visit *visit = journey_visit(journey);
    journey_take_up(journey, rule == RULE_COUNT
                                 ? journey_rule(journey, visit->room)
                                 : rule);
    Game *game = game_of_journey(journey);
    bool is_whole = game_resume(game, history) && is_in_place &&
                    journey->has_ended == restorer->save->has_ended;
    if (!is_in_place)
        game_set_future(game, NO_MOVES);
    /* The last room of the hold is conquered by the last move. */
    if (!is_whole && restorer->save->has_ended)
        restore_rooms(restorer, journey, game->first);
    return (Resumption){
        game, is_whole ? RESUMED_ALL_MOVES : RESUMED_SOME_MOVES, {0}};
}

/* Returns the better of the two, and frees the other. */
static Resumption choose_rule(Resumption now, Resumption as_begun,
                              bool is_forced)
{
    bool is_same = now.game->played == as_begun.game->played &&
                   state_same_picture(now.game->state, as_begun.game->state);

    if (!is_same && !is_forced) {
        game_free(now.game);
        return as_begun;
    }
    game_free(as_begun.game);
    if (!is_same)
        now.resumed = RESUMED_SOME_MOVES;
    return now;
}

Resumption journey_from_save(const Atlas *atlas, const JourneySave *save,
                             Rule rule, bool is_forced)
{
    int *rooms = atlas_match(atlas, save->rooms);
    const Restorer restorer = {atlas, save, rooms};
    const SavedVisit *last = &save->arrivals.items[save->arrivals.count - 1];
    Resumption resumption = {0};
    KnownRooms strays = {0};

    for (int i = 0; i < save->rooms.count; i++)
        if (rooms[i] == NO_ROOM)
            LIST_PUSH(strays, known_room_clone(save->rooms.items[i]));
    if (strays.count < save->rooms.count) {
        resumption = restore(&restorer, rule, RULE_COUNT);
        if (resumption.game->setup.rule != last->rule &&
            rooms[last->room] != NO_ROOM && !has_changed(&restorer, last))
            resumption = choose_rule(
                resumption, restore(&restorer, rule, last->rule), is_forced);
        resumption.strays = strays;
    } else {
        known_rooms_free(&strays);
    }
    free(rooms);
    return resumption;
}
