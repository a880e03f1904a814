/* A tool takes no turn, and never changes a dig that is in the timetable. */
#include "raid/tools.h"

#include "raid/bells.h"

static bool cuts_off_a_tunnel(const RaidFloor *floor, Square beethro)
{
    Map map = raid_floor_map(floor);
    bool is_cut_off = false;
    int last = int_max(floor->rung, bell_count(floor) - 1);

    for (int number = floor->rung; number <= last; number++) {
        Digging digging =
            bell_plan(floor, &map, bell_numbered(floor, number), beethro);
        if (digging.is_cut_off)
            is_cut_off = true;
        digging_free(&digging);
    }
    free(map.slabs);
    return is_cut_off;
}

static const char *roll_boulder(RaidFloor *floor, Square beethro, Square at)
{
    if (square_equal(at, floor->lure))
        return "Your lure is there.";
    bitboard_put(&floor->rock, at, true);
    if (!cuts_off_a_tunnel(floor, beethro))
        return NULL;
    bitboard_put(&floor->rock, at, false);
    return "The keeper could then not reach you, and it will not have that.";
}

static const char *lay_lure(RaidFloor *floor, Square beethro, Square at)
{
    if (floor->lure.x >= 0)
        return "A lure is waiting for the next tunnel already.";
    floor->lure = at;
    if (!cuts_off_a_tunnel(floor, beethro))
        return NULL;
    floor->lure = NOWHERE;
    return "The keeper cannot get there.";
}

static bool is_in_a_pocket(const RaidFloor *floor, Square at)
{
    for (int i = 0; i < floor->pocket_count; i++)
        if (!pocket_distance(&floor->pockets[i], at))
            return true;
    return false;
}

static const char *swing_pick(RaidFloor *floor, const Board *board, ToolUse use)
{
    Dig dig = {use.turn + 1, use.at};

    for (Direction way = DIR_N; way < DIR_NONE; way++) {
        Square beside = square_step(use.at, way);
        if (room_contains(floor->room, beside) &&
            elements[board_tile(board, beside)->terrain].class ==
                CLASS_GROUND &&
            !is_in_a_pocket(floor, beside)) {
            raid_floor_add_digs(floor, (Digs){&dig, 1, 0});
            return NULL;
        }
    }
    return "A pick needs a square beside open floor.";
}

const char *tool_use(RaidFloor *floor, const Board *board, Square beethro,
                     ToolUse use)
{
    bool is_water = room_tile(floor->room, use.at)->terrain == EL_WATER;
    int dug = room_dig_turn(floor->room, use.at);

    if (use.tool != TOOL_PICK && !bell_next(floor).turn)
        return "The last bell has rung, so that would change nothing.";
    if (dug > use.turn)
        return "That square is being dug already.";
    if (dug || (!raid_floor_is_earth(floor, use.at) &&
                (!is_water || use.tool == TOOL_BOULDER)))
        return use.tool == TOOL_BOULDER
                   ? "That needs a square of earth."
                   : "That needs a square of earth or water.";
    if (use.tool == TOOL_BOULDER)
        return roll_boulder(floor, beethro, use.at);
    if (use.tool == TOOL_LURE)
        return lay_lure(floor, beethro, use.at);
    return swing_pick(floor, board, use);
}
