/* Floods each level from its entrances, as if there were no creatures and every
 * door, crumbly wall and bit of tar gave way. */
#include "level/level_check.h"

#include "level/journey.h"
#include "room/turn.h"

typedef struct {
    int room;
    Square at;
} Spot;

typedef struct {
    Bitboard squares;            /* that he can go on from */
    unsigned dead_ends, blocked; /* edges, a bit each */
    bool entered, has_stairs;
} Reached;

typedef struct {
    const Levels *levels;
    Reached *rooms;
    LIST(Spot) waiting;
} Flood;

static void reach(Flood *flood, Spot spot)
{
    Reached *reached = &flood->rooms[spot.room];

    if (bitboard_has(&reached->squares, spot.at))
        return;
    bitboard_put(&reached->squares, spot.at, true);
    reached->entered = true;
    reached->has_stairs |=
        room_tile(flood->levels->rooms.items[spot.room].room, spot.at)
            ->terrain == EL_STAIRS;
    LIST_PUSH(flood->waiting, spot);
}

static void cross(Flood *flood, Spot from, Direction edge)
{
    int beyond = flood->levels->rooms.items[from.room].neighbours[edge / 2];
    Square to = level_facing_square(flood->levels, from.room, edge,
                                    edge_offset(edge, from.at), true);

    if (beyond == NO_ROOM)
        flood->rooms[from.room].dead_ends |= 1U << edge;
    else if (to.x < 0)
        flood->rooms[from.room].blocked |= 1U << edge;
    else
        reach(flood, (Spot){beyond, to});
}

static void step(Flood *flood, Spot from, Direction way)
{
    const Room *room = flood->levels->rooms.items[from.room].room;
    Square to = square_step(from.at, way);

    if (mark_forbids(room_tile(room, from.at)->mark) >> way & 1)
        return;
    if (!room_contains(room, to)) {
        cross(flood, from, room_edge_crossed(room, from.at, way));
        return;
    }
    Tile tile = *room_tile(room, to);
    if (mark_forbids(tile.mark) >> way & 1 || element_is_bulky(tile.item))
        return;
    if (tile.terrain == EL_STAIRS)
        flood->rooms[from.room].has_stairs = true;
    else if (elements[tile.terrain].class == CLASS_GROUND ||
             elements[tile.terrain].flips_to ||
             (room->digs.count && room_dig_turn(room, to)))
        reach(flood, (Spot){from.room, to});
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
        if (reached->dead_ends >> edge & 1)
            diagnostics_warn(faults, room->position,
                             "the %s edge of '%s' leads nowhere: there is no "
                             "room on that side",
                             direction_name(edge), name.chars);
        if (reached->blocked >> edge & 1)
            diagnostics_warn(
                faults, room->position,
                "some of the %s edge of '%s' is blocked from the other side",
                direction_name(edge), name.chars);
    }
}

static void check_ways_in(const Levels *levels, Diagnostics *faults)
{
    bool *has_way_in = xcalloc(levels->levels.count, sizeof *has_way_in);

    for (int i = 0; i < levels->rooms.count; i++) {
        const Room *room = levels->rooms.items[i].room;
        EACH_SQUARE (at, room->width, room->height) {
            int to = room_tile(room, at)->terrain == EL_STAIRS
                         ? level_stairs_lead(levels, i, at)
                         : END_OF_HOLD;
            if (to != END_OF_HOLD)
                has_way_in[levels->rooms.items[levels->entrances.items[to].room]
                               .level] = true;
        }
    }
    for (int level = 0; level < levels->levels.count; level++)
        if (!has_way_in[level] && level != levels->start)
            diagnostics_warn(faults, levels->levels.items[level].position,
                             "'%s' has no way in: no stairs lead to it",
                             excerpt(level_title(levels, level)).chars);
    free(has_way_in);
}

/* NULL, or what is wrong with it. */
static char *try_walk(const Levels *levels, int level)
{
    Moves walk = levels->levels.items[level].walk;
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

void levels_check(const Levels *levels, Diagnostics *faults)
{
    Flood flood = {levels, xcalloc(levels->rooms.count, sizeof(Reached)), {0}};

    for (int i = 0; i < levels->entrances.count; i++)
        reach(&flood, (Spot){levels->entrances.items[i].room,
                             level_entrance(levels, i).at});
    while (flood.waiting.count) {
        Spot from = flood.waiting.items[--flood.waiting.count];
        for (Direction way = DIR_N; way < DIR_NONE; way++)
            step(&flood, from, way);
    }
    for (int index = 0; index < levels->levels.count; index++) {
        const Level *level = &levels->levels.items[index];
        Excerpt title = excerpt(level_title(levels, index));
        bool has_way_out = false;
        EACH_ROOM_OF (room, levels, index) {
            warn_of_room(&levels->rooms.items[room], &flood.rooms[room],
                         faults);
            has_way_out |= flood.rooms[room].has_stairs;
        }
        if (!has_way_out)
            diagnostics_warn(
                faults, level->position,
                "'%s' has no way out: Beethro can get to no stairs",
                title.chars);
        char *fault = level->walk.count ? try_walk(levels, index) : NULL;
        if (fault)
            diagnostics_error(faults, level->walk_position,
                              "the walk does not finish '%s': %s", title.chars,
                              fault);
        free(fault);
    }
    check_ways_in(levels, faults);
    free(flood.rooms);
    free(flood.waiting.items);
}
