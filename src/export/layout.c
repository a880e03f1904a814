/* Padding puts some twenty squares between neighbours. Walking them would give
 * the monsters a start, and him somewhere new to fight, so only two rooms in
 * which nothing moves are joined by a passage. Other doorways become stairs.
 *
 * Stairs need a square outside the room that is left. Where it has none, its
 * neighbour moves up to meet it or, failing that, has a landing at its edge. */
#include "export/layout.h"

#include "export/padding.h"
#include "files/drod/writer.h"
#include "room/turn.h"

const char *room_refusal(const Room *room)
{
    if (room->width > DROD_ROOM_WIDTH || room->height > DROD_ROOM_HEIGHT)
        return "it is larger than DROD's 38 by 32";
    if (room->digs.count)
        return "DROD has no [digs]";
    if (room->rule != RULE_CLASSIC)
        return "DROD has only the classic rule";
    return NULL;
}

const char *level_room_refusal(const LevelRoom *room)
{
    if (room->lacks)
        return "it is missing";
    if (room->place.y >= DROD_LEVEL_HEIGHT)
        return "a level of DROD's has only 100 rows";
    return room_refusal(room->room);
}

bool layout_has(const Layout *layout, int room)
{
    return room != NO_ROOM &&
           !level_room_refusal(&layout->levels->rooms.items[room]);
}

static const Room *drawn(const Layout *layout, int room)
{
    return layout->levels->rooms.items[room].room;
}

/* NO_ROOM also for one that is left out. */
static int neighbour(const Layout *layout, int room, Direction edge)
{
    int beyond = layout->levels->rooms.items[room].neighbours[edge / 2];

    return layout_has(layout, beyond) ? beyond : NO_ROOM;
}

static int depth(const Layout *layout, int room, Direction edge)
{
    return padding_depth(drawn(layout, room), layout->origins[room], edge);
}

/* The padding of a room on one side and the opposite, together. */
static int spare(const Layout *layout, int room, Direction edge)
{
    return depth(layout, room, edge) +
           depth(layout, room, direction_opposite(edge));
}

/* A brained queen flees toward the middle of the room, padding and all. */
static bool minds_the_middle(const Room *room)
{
    bool is_brained = false;
    bool has_queen = false;

    LIST_EACH (const Creature, monster, room->creatures) {
        if (elements[monster->kind].steers)
            is_brained = true;
        if (elements[monster->kind].breeds && !elements[monster->kind].rooted)
            has_queen = true;
    }
    return is_brained && has_queen;
}

/* A strip is the rooms that touch one another in a column or a row, from
 * `first` on. They move as one, so that their own doorways still meet. `near`
 * is west or north, and the strips on that side have been placed. */
static void place_strip(Layout *layout, int first, Direction near)
{
    /* For stairs out and a landing, on each side. */
    enum { SPARE_FOR_LANDINGS = 4 };

    Direction far = direction_opposite(near);
    Direction along = near == DIR_W ? DIR_S : DIR_E;
    int padding = spare(layout, first, near);
    bool meets_near = false;
    bool meets_far = false;

    for (int room = first; room != NO_ROOM;
         room = neighbour(layout, room, along)) {
        int before = neighbour(layout, room, near);
        int after = neighbour(layout, room, far);
        if (padding >= SPARE_FOR_LANDINGS &&
            minds_the_middle(drawn(layout, room)))
            return;
        if (before != NO_ROOM && !depth(layout, before, far))
            meets_near = true;
        if (after != NO_ROOM && !spare(layout, after, near))
            meets_far = true;
    }
    if (!meets_near && !meets_far)
        return;
    for (int room = first; room != NO_ROOM;
         room = neighbour(layout, room, along)) {
        Square *origin = &layout->origins[room];
        if (near == DIR_W)
            origin->x = meets_near ? 0 : padding;
        else
            origin->y = meets_near ? 0 : padding;
    }
}

static void place_level(Layout *layout, int level)
{
    const Levels *levels = layout->levels;
    int columns = level_size(levels, level).x;

    EACH_ROOM_OF (room, levels, level)
        if (layout_has(layout, room) &&
            neighbour(layout, room, DIR_W) == NO_ROOM)
            place_strip(layout, room, DIR_N);
    for (int x = 0; x < columns; x++)
        EACH_ROOM_OF (room, levels, level)
            if (levels->rooms.items[room].place.x == x &&
                layout_has(layout, room) &&
                neighbour(layout, room, DIR_N) == NO_ROOM)
                place_strip(layout, room, DIR_W);
}

Layout layout_new(const Levels *levels)
{
    Layout layout = {levels, xcalloc(levels->rooms.count, sizeof(Square))};

    for (int room = 0; room < levels->rooms.count; room++)
        layout.origins[room] = padding_middle(drawn(&layout, room));
    for (int level = 0; level < levels->levels.count; level++)
        place_level(&layout, level);
    return layout;
}

void layout_free(Layout *layout)
{
    free(layout->origins);
}

Square layout_square(const Layout *layout, int room, Square at)
{
    return padding_shift(at, layout->origins[room]);
}

/* Whether it is all one to walk onto a square or to arrive on it, and to have
 * the sword on it meanwhile or not. */
static bool is_plain(Tile tile)
{
    if (tile.item == EL_OBSTACLE)
        return true;
    if (tile.mark || (tile.item && tile.item != EL_SCROLL))
        return false;
    return tile.terrain == EL_FLOOR || tile.terrain == EL_WALL ||
           tile.terrain == EL_PIT || tile.terrain == EL_WATER;
}

static bool may_have_passage(const Layout *layout, int index, Direction edge)
{
    const Room *room = drawn(layout, index);

    if (!depth(layout, index, edge))
        return true;
    if (room->creatures.count)
        return false;
    EACH_SQUARE (at, room->width, room->height) {
        Tile tile = *room_tile(room, at);
        if (tile.item == EL_MIMIC_POTION ||
            (!room_contains(room, square_step(at, edge)) && !is_plain(tile)))
            return false;
    }
    return true;
}

/* An entrance may be on any terrain. */
static bool may_be_on(const Layout *layout, int room, Square at)
{
    const Levels *levels = layout->levels;

    if (room_may_be_stood_on(drawn(layout, room), at))
        return true;
    for (int i = 0; i < levels->entrances.count; i++)
        if (levels->entrances.items[i].room == room &&
            square_equal(level_entrance(levels, i).at, at))
            return true;
    return false;
}

/* Straight if the square's mark allows it, and DIR_NONE if it allows none. */
static Direction step_over(const Room *room, Square at, Direction edge)
{
    static const int turns[] = {0, -1, 1};
    unsigned forbidden = mark_forbids(room_tile(room, at)->mark);

    for (int i = 0; i < COUNT_OF(turns); i++) {
        Direction step = direction_turn(edge, turns[i]);
        if (!(forbidden & 1U << step) &&
            room_edge_crossed(room, at, step) == edge)
            return step;
    }
    return DIR_NONE;
}

static DoorwayKind kind_of(const Layout *layout, int room, Doorway doorway)
{
    if (may_have_passage(layout, room, doorway.edge) &&
        may_have_passage(layout, doorway.beyond,
                         direction_opposite(doorway.edge)))
        return DOORWAY_PASSAGE;
    if (level_obstacle(drawn(layout, doorway.beyond), doorway.arrival, false))
        return DOORWAY_LOST;
    return depth(layout, room, doorway.edge) ? DOORWAY_STAIRS : DOORWAY_LANDING;
}

Doorway layout_doorway(const Layout *layout, int room, Direction edge,
                       int offset)
{
    Square at = room_edge_square(drawn(layout, room), edge, offset);
    Doorway doorway = {.edge = edge,
                       .step = step_over(drawn(layout, room), at, edge),
                       .from = layout_square(layout, room, at),
                       .beyond = neighbour(layout, room, edge),
                       .arrival = level_facing_square(layout->levels, room,
                                                      edge, offset, true)};

    if (doorway.beyond == NO_ROOM || doorway.step == DIR_NONE ||
        doorway.arrival.x < 0 || !may_be_on(layout, room, at))
        return doorway;
    doorway.kind = kind_of(layout, room, doorway);
    doorway.last = doorway.from;
    int steps = doorway.kind == DOORWAY_STAIRS ? 1 : depth(layout, room, edge);
    for (int i = 0; i < steps; i++)
        doorway.last = square_step(doorway.last, doorway.step);
    return doorway;
}

bool doorway_walk_out(Doorway doorway, Move step, Workspace *workspace,
                      State *state, Moves *moves)
{
    Move move =
        square_equal(doorway.from, doorway.last) ? step : (Move)doorway.step;
    int steps = square_distance(doorway.from, doorway.last) + 1;

    for (int i = 0; i < steps && !state_is_over(state); i++)
        if (turn_play(workspace, state, move, NULL))
            LIST_PUSH(*moves, move);
    return state_has_left(state) &&
           square_equal(state_beethro(state), doorway.last);
}
