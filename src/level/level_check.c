/* Finds what leads nowhere in a hold's levels. It floods a room from each
 * entrance, as if there were no creatures, every door, crumbly wall and bit
 * of tar gave way, and every dig were done. Each edge that the flood crosses
 * starts another in the room beyond. A level's `walk` is simply played. */
#include "level/level_check.h"

#include "base/flood.h"
#include "level/journey.h"
#include "room/turn.h"

typedef struct {
    int room;
    Square at;
} Spot;

typedef struct {
    Bitboard squares; /* that he can go on from */
    bool leads_nowhere[SIDES], is_blocked[SIDES];
    bool entered, has_stairs;
} Reached;

typedef struct {
    const Levels *levels;
    Reached *rooms;
    LIST(Spot) arrivals; /* that are still to be flooded from */
} Tour;

typedef struct {
    const Room *room;
    const Reached *reached;
} Inside;

static bool mark_allows(const Room *room, Square at, Direction way)
{
    return !(mark_forbids(room_tile(room, at)->mark) & 1U << way);
}

static bool may_step(const Room *room, Square from, Square to)
{
    Direction way = square_toward(from, to);

    return mark_allows(room, from, way) && mark_allows(room, to, way) &&
           room_may_be_stood_on(room, to);
}

static bool is_stairs(const Room *room, Square at)
{
    return room_tile(room, at)->terrain == EL_STAIRS;
}

/* He goes no further from stairs that he has stepped on to. */
static bool leads_further(const void *context, Square from, Square to)
{
    const Inside *inside = context;

    return !bitboard_has(&inside->reached->squares, to) &&
           !is_stairs(inside->room, to) && may_step(inside->room, from, to);
}

static void cross(Tour *tour, Spot from, Direction edge)
{
    int beyond = tour->levels->rooms.items[from.room].neighbours[edge / 2];
    Square to = level_facing_square(tour->levels, from.room, edge,
                                    edge_offset(edge, from.at), true);

    if (beyond == NO_ROOM)
        tour->rooms[from.room].leads_nowhere[edge / 2] = true;
    else if (to.x < 0)
        tour->rooms[from.room].is_blocked[edge / 2] = true;
    else
        LIST_PUSH(tour->arrivals, (Spot){beyond, to});
}

static void try_ways_out(Tour *tour, Spot from)
{
    const Room *room = tour->levels->rooms.items[from.room].room;

    for (Direction way = DIR_N; way < DIR_NONE; way++) {
        Square to = square_step(from.at, way);
        if (room_contains(room, to)) {
            if (is_stairs(room, to) && may_step(room, from.at, to))
                tour->rooms[from.room].has_stairs = true;
        } else if (mark_allows(room, from.at, way)) {
            cross(tour, from, room_edge_crossed(room, from.at, way));
        }
    }
}

static void arrive(Tour *tour, Spot spot)
{
    const Room *room = tour->levels->rooms.items[spot.room].room;
    Reached *reached = &tour->rooms[spot.room];

    if (bitboard_has(&reached->squares, spot.at))
        return;
    reached->entered = true;
    if (is_stairs(room, spot.at))
        reached->has_stairs = true;

    Inside inside = {room, reached};
    Flood flood =
        flood_from((FloodRules){room_extent(room), FLOOD_SIDES_AND_CORNERS,
                                leads_further, &inside},
                   spot.at);
    bitboard_add(&reached->squares, flood.squares);
    LIST_EACH (const Square, at, flood.squares)
        try_ways_out(tour, (Spot){spot.room, *at});
    flood_free(&flood);
}

/* An entry for each room, for the caller to free. */
static Reached *reach_from_entrances(const Levels *levels,
                                     const atomic_bool *cancel)
{
    Tour tour = {levels, xcalloc(levels->rooms.count, sizeof(Reached)), {0}};

    for (int i = 0; i < levels->entrances.count; i++)
        LIST_PUSH(tour.arrivals, (Spot){levels->entrances.items[i].room,
                                        level_entrance(levels, i).at});
    while (tour.arrivals.count && !*cancel)
        arrive(&tour, tour.arrivals.items[--tour.arrivals.count]);
    LIST_FREE(tour.arrivals);
    return tour.rooms;
}

Bitboard *levels_reach(const Levels *levels)
{
    atomic_bool never = false;

    return levels_reach_until(levels, &never);
}

Bitboard *levels_reach_until(const Levels *levels, const atomic_bool *cancel)
{
    Reached *reached = reach_from_entrances(levels, cancel);
    Bitboard *squares = xcalloc(levels->rooms.count, sizeof *squares);

    for (int i = 0; i < levels->rooms.count; i++)
        squares[i] = reached[i].squares;
    free(reached);
    return squares;
}

static void warn_of_room(const LevelRoom *room, const Reached *reached,
                         Diagnostics *faults)
{
    Excerpt name = excerpt(room->name);

    if (!reached->entered)
        diagnostics_warn(
            faults, room->position,
            "'%s' cannot be reached from any entrance of its level",
            name.chars);
    for (Direction edge = DIR_N; edge < DIR_NONE && !room->lacks; edge += 2) {
        if (reached->leads_nowhere[edge / 2])
            diagnostics_warn(faults, room->position,
                             "the %s edge of '%s' leads nowhere: there is no "
                             "room on that side",
                             direction_name(edge), name.chars);
        if (reached->is_blocked[edge / 2])
            diagnostics_warn(
                faults, room->position,
                "some of the %s edge of '%s' is blocked from the other side",
                direction_name(edge), name.chars);
    }
}

static void check_ways_in(const Levels *levels, Diagnostics *faults)
{
    bool *has_way_in = xcalloc(levels->levels.count, sizeof *has_way_in);
    bool *is_led_to = levels_entrances_led_to(levels);

    for (int i = 0; i < levels->entrances.count; i++)
        if (is_led_to[i])
            has_way_in[levels->rooms.items[levels->entrances.items[i].room]
                           .level] = true;
    for (int level = 0; level < levels->levels.count; level++)
        if (!has_way_in[level] && level != levels->start)
            diagnostics_warn(faults, levels->levels.items[level].position,
                             "'%s' has no way in: no stairs lead to it",
                             excerpt(level_title(levels, level)).chars);
    free(is_led_to);
    free(has_way_in);
}

char *level_try_walk(const Levels *levels, int level, Moves walk)
{
    Journey *journey =
        journey_new(levels, visit_by_entrance(levels, level), RULE_COUNT);
    int played = 0;
    State *state = journey_replay(journey, walk, true, &played);
    bool is_out = journey->has_ended || journey_room(journey)->level != level;
    int left = journey_rooms_left(journey, level);
    Excerpt room = excerpt(journey_room(journey)->name);
    char *fault = NULL;

    if (state->status == STATUS_DEAD)
        fault =
            xformat("move %d gets Beethro killed, in '%s'", played, room.chars);
    else if (!is_out && played < walk.count)
        fault = turn_explain_refusal(state, walk.items[played], played + 1);
    else if (!is_out)
        fault = xformat("it ends in '%s', and not by stairs out of the level",
                        room.chars);
    else if (left)
        fault = xformat("it leaves %d required room%s unconquered", left,
                        plural(left));
    free(state);
    journey_free(journey);
    return fault;
}

bool level_is_finished_by(const Levels *levels, int level, Moves walk)
{
    char *fault = level_try_walk(levels, level, walk);
    bool is_finished = !fault;

    free(fault);
    return is_finished;
}

static void warn_of_blanks(const Levels *levels, int index, Diagnostics *faults)
{
    const Level *level = &levels->levels.items[index];
    Journey *journey =
        journey_new(levels, visit_by_entrance(levels, index), RULE_COUNT);
    int played = 0;

    free(journey_replay(journey, level->walk, true, &played));
    char *blanks = journey_blanks_crossed(journey, index);
    if (blanks)
        diagnostics_warn(faults, level->walk_position, "the walk crosses %s",
                         blanks);
    free(blanks);
    journey_free(journey);
}

void levels_check(const Levels *levels, Diagnostics *faults)
{
    atomic_bool never = false;

    levels_check_until(levels, &never, faults);
}

void levels_check_until(const Levels *levels, const atomic_bool *cancel,
                        Diagnostics *faults)
{
    Reached *reached = reach_from_entrances(levels, cancel);

    for (int index = 0; index < levels->levels.count && !*cancel; index++) {
        const Level *level = &levels->levels.items[index];
        Excerpt title = excerpt(level_title(levels, index));
        bool has_way_out = false;
        EACH_ROOM_OF (room, levels, index) {
            warn_of_room(&levels->rooms.items[room], &reached[room], faults);
            if (reached[room].has_stairs)
                has_way_out = true;
        }
        if (!has_way_out)
            diagnostics_warn(
                faults, level->position,
                "'%s' has no way out: Beethro can get to no stairs",
                title.chars);
        char *fault = level->walk.count
                          ? level_try_walk(levels, index, level->walk)
                          : NULL;
        if (fault)
            diagnostics_error(faults, level->walk_position,
                              "the walk does not finish '%s': %s", title.chars,
                              fault);
        else if (level->walk.count)
            warn_of_blanks(levels, index, faults);
        free(fault);
    }
    if (!*cancel)
        check_ways_in(levels, faults);
    free(reached);
}
