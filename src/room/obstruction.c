/* Floods the room with every obstacle taken as gone that could ever go, so what
 * the flood misses is out of reach for certain. */
#include "room/obstruction.h"

#include "room/reach.h"

typedef struct {
    const Board *board;
    bool green_opens, red_opens;
    Bitboard opened; /* the yellow doors that an orb in reach may open */
    Bitboard walkable, struck;
} Flood;

static bool stays_shut(const Flood *flood, Square at)
{
    switch (board_tile(flood->board, at)->terrain) {
    case EL_YELLOW_DOOR:
        return !bitboard_has(&flood->opened, at);
    case EL_GREEN_DOOR:
        return !flood->green_opens;
    case EL_RED_DOOR:
        return !flood->red_opens;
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

static bool may_enter(const Flood *flood, Mover mover, Square at)
{
    return !(flood->board->blocked[cell_at(at)] & 1U << mover) ||
           (board_may_open(flood->board, cell_at(at)) &&
            !stays_shut(flood, at) && !stays_undug(flood->board, at));
}

/* Marks bind only Beethro here, since they can only hold a monster back. */
static Bitboard spread(const Flood *flood, Mover mover, Square from)
{
    const Board *board = flood->board;
    Square queue[ROOM_MOST_SQUARES] = {from};
    Bitboard reached = {{0}};

    bitboard_put(&reached, from, true);
    for (int next = 0, count = 1; next < count; next++) {
        if (next && board_tile(board, queue[next])->terrain == EL_STAIRS)
            continue;
        for (Direction way = DIR_N; way < DIR_NONE; way++) {
            Square to = square_step(queue[next], way);
            if (room_contains(board->room, to) && !bitboard_has(&reached, to) &&
                may_enter(flood, mover, to) &&
                (mover != MOVER_BEETHRO ||
                 board->exits[cell_at(queue[next])] >> way & 1)) {
                bitboard_put(&reached, to, true);
                queue[count++] = to;
            }
        }
    }
    return reached;
}

/* An open door and a closed one may come to be one, so they count as one. */
static bool is_yellow(const void *grid, Square first, Square other)
{
    (void)first;
    return element_is_yellow_door(board_tile(grid, other)->terrain);
}

/* Returns whether any more have. */
static bool open_doors(Flood *flood)
{
    const Room *room = flood->board->room;
    bool any = false;

    LIST_EACH (const Wire, wire, room->wires) {
        if (wire->verb == VERB_CLOSE ||
            !bitboard_has(&flood->struck, wire->orb) ||
            bitboard_has(&flood->opened, wire->door))
            continue;
        Squares door =
            square_flood(flood->board, (Square){room->width, room->height},
                         wire->door, is_yellow);
        LIST_EACH (const Square, at, door)
            bitboard_put(&flood->opened, *at, true);
        free(door.items);
        any = true;
    }
    return any;
}

static void walk(Flood *flood, Square from)
{
    do {
        flood->walkable = spread(flood, MOVER_BEETHRO, from);
        flood->struck = reach_by_sword(flood->board->room, &flood->walkable);
    } while (open_doors(flood));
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
static bool is_out_of_reach(const Flood *flood, const Creature *monster,
                            Bitboard *comes)
{
    Mover mover = elements[monster->kind].mover;
    Square at = creature_square(monster);

    if (bitboard_has(&flood->struck, at))
        return false;
    if (elements[monster->kind].rooted)
        return true;
    if (mover > MOVER_AIR || bitboard_has(&comes[mover], at))
        return false;
    Bitboard range = spread(flood, mover, at);
    if (may_enter(flood, mover, at))
        comes[mover] = range;
    return !bitboards_meet(&range, &flood->struck);
}

static bool can_leave(const Flood *flood)
{
    EACH_SQUARE (at, flood->board->room->width, flood->board->room->height)
        if (bitboard_has(&flood->walkable, at) &&
            flood->board->way_out[cell_at(at)])
            return true;
    return false;
}

static bool is_understood(const Board *board, const State *state)
{
    bool understood = !state->placing && !state->digging;

    EACH_SQUARE (at, board->room->width, board->room->height) {
        const Tile *tile = board_tile(board, at);
        understood &= elements[tile->terrain].reach_understands &&
                      elements[tile->mark].reach_understands &&
                      elements[tile->item].reach_understands;
    }
    for (int i = 0; i < state->creature_count; i++)
        understood &=
            elements[state_creatures(state)[i].kind].reach_understands;
    return understood;
}

/* The nearest to what he cannot get at. */
static Obstruction blame_door(const Flood *flood, Obstruction obstruction)
{
    EACH_SQUARE (at, flood->board->room->width, flood->board->room->height) {
        if (bitboard_has(&flood->struck, at) && stays_shut(flood, at) &&
            (!obstruction.door ||
             square_distance2(at, obstruction.at) <
                 square_distance2(obstruction.door_at, obstruction.at))) {
            obstruction.door = board_tile(flood->board, at)->terrain;
            obstruction.door_at = at;
        }
    }
    return obstruction;
}

Obstruction obstruction_find(Workspace *workspace, const State *state)
{
    const Board *board = workspace_board(workspace, state);
    Flood flood = {board, .red_opens = board->trapdoors &&
                                       !workspace->setup.red_doors_stuck};
    Goal goal = workspace->setup.goal;
    Bitboard comes[MOVER_AIR + 1] = {0};

    if (!is_understood(board, state))
        return (Obstruction){0};
    walk(&flood, state_beethro(state));
    for (const Creature *monster = state_monsters(state);
         goal != GOAL_ESCAPE && monster < state_creatures_end(state); monster++)
        if (is_out_of_reach(&flood, monster, comes))
            return blame_door(&flood,
                              (Obstruction){.kind = OBSTRUCTION_OUT_OF_REACH,
                                            .who = monster->kind,
                                            .at = creature_square(monster)});
    flood.green_opens = state_has_monsters(state);
    walk(&flood, state_beethro(state));
    if (goal == GOAL_CLEAR || can_leave(&flood))
        return (Obstruction){0};
    return blame_door(&flood, (Obstruction){.kind = OBSTRUCTION_NO_WAY_OUT,
                                            .at = state_beethro(state)});
}
