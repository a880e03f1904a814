/* Whatever depends on the journey is taken in Beethro's favour, so that a way
 * in which is ruled out here is ruled out on every journey. */
#include "level/ways_in.h"

#include "room/reach.h"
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
    for (Direction edge = DIR_N; edge < DIR_NONE; edge += 2) {
        way.setup.refusing[edge / 2] = level_refusing(levels, room, edge, true);
        way.has_neighbour[edge / 2] = place->neighbours[edge / 2] != NO_ROOM;
    }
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

/* The square whose mark keeps him from stepping on to new ground, or NOWHERE.
 */
static Square mark_against(const Board *board, const Bitboard *walkable,
                           Square from, Direction way)
{
    Square to = square_step(from, way);
    const Tile *tile = board_tile(board, from);

    if (!room_contains(board->room, to) || bitboard_has(walkable, to) ||
        tile->terrain == EL_STAIRS ||
        !reach_can_stand(board, to, REACH_ONCE_OPENED))
        return NOWHERE;
    return mark_forbids(tile->mark) & 1U << way ? from : to;
}

static void tell_of_mark(Text *words, const Board *board,
                         const Bitboard *walkable, Square start)
{
    Square nearest = NOWHERE;

    EACH_SQUARE (from, board->room->width, board->room->height) {
        for (Direction way = DIR_N;
             way < DIR_NONE && bitboard_has(walkable, from); way++) {
            Square at = mark_against(board, walkable, from, way);
            if (at.x >= 0 &&
                (nearest.x < 0 || square_distance2(at, start) <
                                      square_distance2(nearest, start)))
                nearest = at;
        }
    }
    if (nearest.x >= 0)
        text_printf(words, ", and the %s at %d,%d holds him back",
                    element_name(board_tile(board, nearest)->mark).chars,
                    nearest.x, nearest.y);
}

/* Whether he can try to leave over an edge, but is always refused. */
static bool is_tried_in_vain(const WayIn *way, const Room *room,
                             const Bitboard *walkable, Direction edge)
{
    bool is_tried = false;

    for (int i = 0; i < room_edge_length(room, edge); i++) {
        Square at = room_edge_square(room, edge, i);
        if (!bitboard_has(walkable, at) || !level_may_step_out(room, at, edge))
            continue;
        if (!(way->setup.refusing[edge / 2] >> i & 1))
            return false;
        is_tried = true;
    }
    return is_tried;
}

static void tell_of_edges(Text *words, const WayIn *way, const Room *room,
                          const Bitboard *walkable)
{
    for (Direction edge = DIR_N; edge < DIR_NONE; edge += 2)
        if (is_tried_in_vain(way, room, walkable, edge))
            text_printf(words,
                        way->has_neighbour[edge / 2]
                            ? ", and the room to the %s does not let him in"
                            : ", and no room lies beyond the %s edge",
                        direction_name(edge));
}

char *way_in_explain(const WayIn *way, const Room *room, Obstruction why)
{
    char *plain = obstruction_words(why);

    if (why.kind == OBSTRUCTION_OUT_OF_REACH)
        return plain;
    Workspace *workspace = workspace_new(room, &way->setup);
    Text words = {0};
    Bitboard walkable;

    reach_by_foot(&workspace->board, way->setup.start, REACH_ONCE_OPENED,
                  &walkable);
    text_add(&words, plain ? plain : "no moves win it");
    tell_of_mark(&words, &workspace->board, &walkable, way->setup.start);
    tell_of_edges(&words, way, room, &walkable);
    workspace_free(workspace);
    free(plain);
    return words.chars;
}

char *ways_in_explain(WaysIn ways, const Room *room)
{
    Text words = {0};
    char *last = NULL;

    for (int i = 0; i < int_min(ways.count, MOST_WAYS_TOLD); i++) {
        const WayIn *way = &ways.items[i];
        char *why = way_in_explain(way, room, way_in_obstruction(way, room));
        text_separate(&words, "; ");
        text_printf(&words, "from %s %s", way_in_name(way).chars,
                    string_equal(why, last) ? "likewise" : why);
        string_replace(&last, why);
    }
    if (ways.count > MOST_WAYS_TOLD)
        text_printf(&words, "; and so from %d more",
                    ways.count - MOST_WAYS_TOLD);
    free(last);
    return words.chars;
}
