/* Proves a room impossible by flooding it with every obstacle taken as gone
 * that could ever go, so that what the flood misses is out of reach for
 * certain.
 *
 * The first flood keeps the green doors shut, and asks whether each monster
 * can come within reach of the sword. The second opens them, and looks for a
 * way out. Each is repeated for as long as it finds orbs that open more
 * doors. Creatures are known only by their traits. */
#include "room/obstruction.h"

#include "base/flood.h"
#include "room/reach.h"

/* The most that Beethro could come to open, walk on and strike. */
typedef struct {
    const Board *board;
    bool green_opens, red_opens;
    Bitboard opened; /* the yellow doors that an orb in reach may open */
    Bitboard walkable, struck;
} Bounds;

static bool stays_shut(const Bounds *bounds, Square at)
{
    switch (board_tile(bounds->board, at)->terrain) {
    case EL_YELLOW_DOOR:
        return !bitboard_has(&bounds->opened, at);
    case EL_GREEN_DOOR:
        return !bounds->green_opens;
    case EL_RED_DOOR:
        return !bounds->red_opens;
    case EL_BLUE_DOOR:
        return true;
    default:
        return false;
    }
}

/* The flood is only used when there is no dig to come. */
static bool stays_undug(const Board *board, Square at)
{
    return board->diggable[cell_at(at)] &&
           element_can_be_dug(board_tile(board, at)->terrain) &&
           !elements[board_tile(board, at)->terrain].flips_to;
}

static bool may_enter(const Bounds *bounds, Mover mover, Square at)
{
    return !(bounds->board->blocked[cell_at(at)] & 1U << mover) ||
           (board_may_open(bounds->board, cell_at(at)) &&
            !stays_shut(bounds, at) && !stays_undug(bounds->board, at));
}

typedef struct {
    const Bounds *bounds;
    Mover mover;
    Square start;
} Roamer;

/* Marks bind only Beethro here, since they can only hold a monster back. */
static bool may_roam(const void *context, Square from, Square to)
{
    const Roamer *roamer = context;
    const Board *board = roamer->bounds->board;

    if (board_tile(board, from)->terrain == EL_STAIRS &&
        !square_equal(from, roamer->start))
        return false;
    if (roamer->mover == MOVER_BEETHRO &&
        !board_is_open(board, cell_at(from), square_toward(from, to),
                       BLOCKED_BY_EDGE))
        return false;
    return may_enter(roamer->bounds, roamer->mover, to);
}

static Bitboard spread(const Bounds *bounds, Mover mover, Square from)
{
    Roamer roamer = {bounds, mover, from};
    Flood flood =
        flood_from((FloodRules){room_extent(bounds->board->room),
                                FLOOD_SIDES_AND_CORNERS, may_roam, &roamer},
                   from);
    Bitboard reached = {{0}};

    bitboard_add(&reached, flood.squares);
    flood_free(&flood);
    return reached;
}

/* An open door and a closed one may come to be one, so they count as one. */
static bool is_yellow(const void *board, Square from, Square to)
{
    (void)from;
    return element_is_yellow_door(board_tile(board, to)->terrain);
}

/* Returns whether any more have. */
static bool open_doors(Bounds *bounds)
{
    const Room *room = bounds->board->room;
    bool any = false;

    LIST_EACH (const Wire, wire, room->wires) {
        if (wire->verb == VERB_CLOSE ||
            !bitboard_has(&bounds->struck, wire->orb) ||
            bitboard_has(&bounds->opened, wire->door))
            continue;
        Flood door = flood_from((FloodRules){room_extent(room), FLOOD_SIDES,
                                             is_yellow, bounds->board},
                                wire->door);
        bitboard_add(&bounds->opened, door.squares);
        flood_free(&door);
        any = true;
    }
    return any;
}

static void walk(Bounds *bounds, Square from)
{
    do {
        bounds->walkable = spread(bounds, MOVER_BEETHRO, from);
        bounds->struck = reach_by_sword(bounds->board->room, &bounds->walkable);
    } while (open_doors(bounds));
}

static bool bitboards_meet(const Bitboard *a, const Bitboard *b)
{
    for (int row = 0; row < COUNT_OF(a->rows); row++)
        if (a->rows[row] & b->rows[row])
            return true;
    return false;
}

/* Serpents, and those in walls and water, can die without a sword. `comes` has
 * the squares from which one of each mover is known to get within reach. */
static bool is_out_of_reach(const Bounds *bounds, const Creature *monster,
                            Bitboard *comes)
{
    Mover mover = elements[monster->kind].mover;
    Square at = creature_square(monster);

    if (bitboard_has(&bounds->struck, at))
        return false;
    if (elements[monster->kind].rooted)
        return true;
    if (mover > MOVER_AIR || bitboard_has(&comes[mover], at))
        return false;
    Bitboard range = spread(bounds, mover, at);
    if (may_enter(bounds, mover, at))
        comes[mover] = range;
    return !bitboards_meet(&range, &bounds->struck);
}

static bool can_leave(const Bounds *bounds)
{
    EACH_SQUARE (at, bounds->board->room->width, bounds->board->room->height)
        if (bitboard_has(&bounds->walkable, at) &&
            bounds->board->way_out[cell_at(at)])
            return true;
    return false;
}

static bool is_understood(const Board *board, const State *state)
{
    if (state->placing || state->digging)
        return false;
    EACH_SQUARE (at, board->room->width, board->room->height) {
        const Tile *tile = board_tile(board, at);
        if (!elements[tile->terrain].reach_understands ||
            !elements[tile->mark].reach_understands ||
            !elements[tile->item].reach_understands)
            return false;
    }
    for (int i = 0; i < state->creature_count; i++)
        if (!elements[state_creatures(state)[i].kind].reach_understands)
            return false;
    return true;
}

/* The nearest to what he cannot get at. */
static Obstruction blame_door(const Bounds *bounds, Obstruction obstruction)
{
    EACH_SQUARE (at, bounds->board->room->width, bounds->board->room->height) {
        if (bitboard_has(&bounds->struck, at) && stays_shut(bounds, at) &&
            (!obstruction.door ||
             square_distance2(at, obstruction.at) <
                 square_distance2(obstruction.door_at, obstruction.at))) {
            obstruction.door = board_tile(bounds->board, at)->terrain;
            obstruction.door_at = at;
        }
    }
    return obstruction;
}

Obstruction obstruction_find(Workspace *workspace, const State *state)
{
    const Board *board = workspace_board(workspace, state);
    Bounds bounds = {board, .red_opens = board->trapdoors &&
                                         !workspace->setup.red_doors_stuck};
    Goal goal = workspace->setup.goal;
    Bitboard comes[MOVER_AIR + 1] = {0};

    if (!is_understood(board, state))
        return (Obstruction){0};
    walk(&bounds, state_beethro(state));
    for (const Creature *monster = state_monsters(state);
         goal != GOAL_ESCAPE && monster < state_creatures_end(state); monster++)
        if (is_out_of_reach(&bounds, monster, comes))
            return blame_door(&bounds,
                              (Obstruction){.kind = OBSTRUCTION_OUT_OF_REACH,
                                            .who = monster->kind,
                                            .at = creature_square(monster)});
    bounds.green_opens = state_has_monsters(state);
    walk(&bounds, state_beethro(state));
    if (goal == GOAL_CLEAR || can_leave(&bounds))
        return (Obstruction){0};
    return blame_door(&bounds, (Obstruction){.kind = OBSTRUCTION_NO_WAY_OUT,
                                             .at = state_beethro(state)});
}

char *obstruction_words(Obstruction obstruction)
{
    Text words = {0};

    if (obstruction.kind == OBSTRUCTION_NONE)
        return NULL;
    if (obstruction.kind == OBSTRUCTION_NO_WAY_OUT)
        text_add(&words, "Beethro can get to no way out");
    else
        text_printf(&words, "no sword can reach the %s at %d,%d",
                    element_name(obstruction.who).chars, obstruction.at.x,
                    obstruction.at.y);
    if (obstruction.door)
        text_printf(&words, ", and the %s at %d,%d cannot be opened%s",
                    element_name(obstruction.door).chars, obstruction.door_at.x,
                    obstruction.door_at.y,
                    obstruction.door == EL_GREEN_DOOR && obstruction.who
                        ? " first"
                        : "");
    return text_take(&words);
}
