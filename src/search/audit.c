/* Lists what might be taken from a room to see whether it is needed. A
 * square in a mass of its own kind is listed only where play touches it. */
#include "search/audit.h"

#include "room/need.h"
#include "room/turn.h"

static Bitboard find_touched(const Room *room, Moves moves)
{
    Setup setup = setup_alone(room);
    Workspace *workspace = workspace_new(room, &setup);
    State *state = turn_replay(workspace, NO_MOVES);
    Bitboard touched = {{0}};

    bitboard_put(&touched, room->start, true);
    for (int i = 0; i < moves.count && !state_has_ended(state, setup.goal) &&
                    turn_play(workspace, state, moves.items[i], NULL);
         i++) {
        bitboard_put(&touched, state_beethro(state), true);
        for (const Creature *creature = state_creatures(state);
             creature < state_creatures_end(state); creature++)
            bitboard_put(&touched, creature_square(creature), true);
    }
    free(state);
    workspace_free(workspace);
    return touched;
}

static bool is_part_of_a_mass(const Room *room, Square at)
{
    const Tile *tile = room_tile(room, at);
    bool has_like = tile->terrain == EL_WALL;

    if (tile->item == EL_ORB || tile->mark || tile->terrain == EL_CRUMBLY_WALL)
        return false;
    for (Direction way = DIR_N; way < DIR_NONE; way++) {
        Square next = square_step(at, way);
        if (room_contains(room, next) &&
            room_tile(room, next)->terrain == tile->terrain)
            has_like = true;
    }
    return has_like;
}

Needs audit_list(const Room *room, Moves solution)
{
    Bitboard touched = find_touched(room, solution);
    Needs needs = {0};
    bool steers = false;
    bool lurks = false;

    LIST_EACH (const Creature, creature, room->creatures) {
        const ElementInfo *kind = &elements[creature->kind];
        if (kind->steers)
            steers = true;
        if (kind->lurks || (kind->breeds && kind->habitat == EL_WATER))
            lurks = true;
    }
    if (steers)
        LIST_PUSH(needs, (Need){.kind = NEED_STEERING});
    if (steers && lurks)
        LIST_PUSH(needs, (Need){.kind = NEED_RULE});
    if (room->digs.count)
        LIST_PUSH(needs, (Need){.kind = NEED_DIGS});
    EACH_SQUARE (at, room->width, room->height)
        if (need_fits(room, (Need){NEED_SQUARE, at}) &&
            (bitboard_has(&touched, at) || !is_part_of_a_mass(room, at)))
            LIST_PUSH(needs, (Need){NEED_SQUARE, at});
    return needs;
}
