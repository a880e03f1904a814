/* Whatever depends on the journey is taken in Beethro's favour, so that a way
 * in which is ruled out here is ruled out on every journey. */
#include "level/ways_in.h"

#include "room/turn.h"

#include <stdio.h>

enum { MOST_WAYS_TOLD = 4, PROOF_BYTES = 1 << 16 };

static bool other_room_is_required(const Levels *levels, int room)
{
    EACH_ROOM_OF (other, levels, levels->rooms.items[room].level)
        if (other != room &&
            level_room_is_required(&levels->rooms.items[other]))
            return true;
    return false;
}

/* What all the ways into a room have in common. */
static WayIn any_way_in(const Levels *levels, int room)
{
    const LevelRoom *place = &levels->rooms.items[room];
    WayIn way = {.edge = DIR_NONE,
                 .count = 1,
                 .setup = {.rule = place->room->rule, .goal = GOAL_EXIT}};

    if (!level_room_is_required(place) || !room_has_monsters(place->room)) {
        way.may_be_complete = other_room_is_required(levels, room);
        way.setup.level_is_complete = !way.may_be_complete;
    }
    for (Direction edge = DIR_N; edge < DIR_NONE; edge += 2)
        way.setup.refusing[edge / 2] = level_refusing(levels, room, edge, true);
    return way;
}

static bool comes_over(const Levels *levels, int room, Direction edge,
                       int offset, const Bitboard *reached)
{
    int from = levels->rooms.items[room].neighbours[edge / 2];
    const Room *beyond =
        from == NO_ROOM ? NULL : levels->rooms.items[from].room;
    Direction back = direction_opposite(edge);

    if (!beyond || offset >= room_edge_length(beyond, back))
        return false;
    Square at = room_edge_square(beyond, back, offset);
    return (reached ? bitboard_has(&reached[from], at)
                    : room_may_be_stood_on(beyond, at)) &&
           level_may_step_out(beyond, at, back) &&
           level_facing_square(levels, from, back, offset, false).x >= 0;
}

void ways_in_add_runs(WaysIn *ways, WayIn way, const Room *room,
                      const bool *is_open)
{
    int length = room_edge_length(room, way.edge);

    for (way.first = 0; way.first < length; way.first += way.count + 1) {
        way.count = 0;
        while (way.first + way.count < length && is_open[way.first + way.count])
            way.count++;
        way.setup.start =
            room_edge_square(room, way.edge, way.first + way.count / 2);
        way.setup.facing = direction_opposite(way.edge);
        if (way.count)
            LIST_PUSH(*ways, way);
    }
}

WaysIn level_ways_in(const Levels *levels, int room, const Bitboard *reached)
{
    const Room *own = levels->rooms.items[room].room;
    WayIn way = any_way_in(levels, room);
    WaysIn ways = {0};

    for (int i = 0; i < levels->entrances.count; i++) {
        if (levels->entrances.items[i].room != room)
            continue;
        Entrance entrance = level_entrance(levels, i);
        way.setup.start = entrance.at;
        way.setup.facing = entrance.facing;
        LIST_PUSH(ways, way);
    }
    for (way.edge = DIR_N; way.edge < DIR_NONE; way.edge += 2) {
        bool is_open[ROOM_MOST_SIDE] = {0};
        for (int i = 0; i < room_edge_length(own, way.edge); i++)
            is_open[i] = comes_over(levels, room, way.edge, i, reached);
        ways_in_add_runs(&ways, way, own, is_open);
    }
    return ways;
}

static bool way_in_equal(const WayIn *a, const WayIn *b)
{
    return a->edge == b->edge && a->first == b->first && a->count == b->count &&
           square_equal(a->setup.start, b->setup.start) &&
           a->setup.facing == b->setup.facing &&
           !memcmp(a->setup.refusing, b->setup.refusing,
                   sizeof a->setup.refusing);
}

bool ways_in_equal(WaysIn a, WaysIn b)
{
    if (a.count != b.count)
        return false;
    for (int i = 0; i < a.count; i++)
        if (!way_in_equal(&a.items[i], &b.items[i]))
            return false;
    return true;
}

Excerpt way_in_name(const WayIn *way)
{
    Excerpt name;

    snprintf(name.chars, sizeof name.chars, "the %s at %d,%d",
             way->edge == DIR_NONE ? "entrance" : direction_name(way->edge),
             way->setup.start.x, way->setup.start.y);
    return name;
}

/* One for each square and state of the blue doors, from the middle on. */
static void add_setups(Setups *setups, const WayIn *way, const Room *room,
                       Direction facing)
{
    bool either =
        way->may_be_complete && (room_has_terrain(room, EL_BLUE_DOOR) ||
                                 room_has_terrain(room, EL_OPEN_BLUE_DOOR));

    for (int i = 0; i < way->count; i++) {
        Setup setup = way->setup;
        setup.facing = facing;
        if (way->edge != DIR_NONE)
            setup.start = room_edge_square(room, way->edge,
                                           way->first + (way->count / 2 + i) %
                                                            way->count);
        LIST_PUSH(*setups, setup);
        setup.level_is_complete = true;
        if (either)
            LIST_PUSH(*setups, setup);
    }
}

Setups way_in_setups(const WayIn *way, const Room *room)
{
    int facings = way->edge == DIR_NONE ? 1 : DIR_NONE;
    Setups setups = {0};

    for (int turn = 0; turn < facings; turn++)
        add_setups(&setups, way, room, direction_turn(way->setup.facing, turn));
    return setups;
}

/* The proof takes no heed of his facing, so one will do. */
Obstruction way_in_obstruction(const WayIn *way, const Room *room)
{
    Workspace *workspace = workspace_new(room, &way->setup);
    Setups setups = {0};
    Obstruction first = {0};

    workspace_limit(workspace, PROOF_BYTES);
    add_setups(&setups, way, room, way->setup.facing);
    for (int i = 0; i < setups.count; i++) {
        workspace_set_up(workspace, &setups.items[i]);
        State *state = turn_replay(workspace, NO_MOVES);
        Obstruction found = obstruction_find(workspace, state);
        free(state);
        if (i == 0 || found.kind == OBSTRUCTION_NONE)
            first = found;
        if (found.kind == OBSTRUCTION_NONE)
            break;
    }
    free(setups.items);
    workspace_free(workspace);
    return first;
}

char *ways_in_why_hopeless(WaysIn ways, const Room *room)
{
    Text words = {0};
    char *last = NULL;

    for (int i = 0; i < ways.count; i++) {
        char *why = obstruction_words(way_in_obstruction(&ways.items[i], room));
        if (!why) {
            free(last);
            text_free(&words);
            return NULL;
        }
        if (i < MOST_WAYS_TOLD) {
            text_separate(&words, "; ");
            text_printf(&words, "from %s %s", way_in_name(&ways.items[i]).chars,
                        string_equal(why, last) ? "likewise" : why);
        }
        string_replace(&last, why);
    }
    if (ways.count > MOST_WAYS_TOLD)
        text_printf(&words, "; and so from %d more",
                    ways.count - MOST_WAYS_TOLD);
    free(last);
    return words.chars;
}

char *level_room_warning(const Levels *levels, int room,
                         const Bitboard *reached)
{
    const LevelRoom *place = &levels->rooms.items[room];
    WaysIn ways = level_ways_in(levels, room, reached);
    char *words = place->lacks ? NULL : ways_in_why_hopeless(ways, place->room);

    if (words)
        string_replace(
            &words,
            xformat("'%s' cannot be won in '%s', however Beethro comes in: %s",
                    excerpt(place->name).chars,
                    excerpt(level_title(levels, place->level)).chars, words));
    free(ways.items);
    return words;
}
