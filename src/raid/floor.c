/* Turning a floor into a dungeon for the planner, and its routes into digs. */
#include "raid/floor.h"

RaidFloor raid_floor_clone(const RaidFloor *floor)
{
    RaidFloor copy = *floor;

    copy.room = room_clone(floor->room);
    LIST_UNSHARE(copy.piles);
    LIST_UNSHARE(copy.spares);
    LIST_UNSHARE(copy.route);
    return copy;
}

void raid_floor_free(RaidFloor *floor)
{
    room_free(floor->room);
    free(floor->piles.items);
    free(floor->spares.items);
    free(floor->route.items);
    *floor = (RaidFloor){0};
}

/* It neither opens doors nor crosses pits. */
static SlabKind slab_of(const RaidFloor *floor, Square at)
{
    const Tile *tile = room_tile(floor->room, at);

    if (raid_floor_is_earth(floor, at))
        return SLAB_EARTH;
    if (tile->terrain == EL_WATER)
        return SLAB_WATER;
    return mover_covers(MOVER_BEETHRO, tile->terrain) &&
                   !element_is_bulky(tile->item)
               ? SLAB_PATH
               : SLAB_ROCK;
}

Course raid_floor_course(const RaidFloor *floor, int tunnel)
{
    return (Course){
        floor->planner,
        floor->tunnels[tunnel].from,
        {.flags = FLAG_DIG | FLAG_BRIDGE, .target = floor->tunnels[tunnel].to}};
}

Dungeon *raid_floor_dungeon(const RaidFloor *floor)
{
    Dungeon *dungeon = dungeon_new(floor->room->width, floor->room->height);

    dungeon->name = xstrdup(floor->room->name);
    dungeon->keepers[0].planner = floor->planner;
    EACH_SQUARE (at, floor->room->width, floor->room->height)
        *map_slab(&dungeon->map, at) =
            slab_new(slab_of(floor, at), OWNER_NEUTRAL);
    *map_slab(&dungeon->map, floor->tunnels[0].from) = slab_new(SLAB_HEART, 0);
    for (int i = 0; i < floor->tunnel_count; i++) {
        Course course = raid_floor_course(floor, i);
        LIST_PUSH(dungeon->orders, (NamedOrder){xformat("tunnel %d", i + 1),
                                                {TASK_ROUTE,
                                                 0,
                                                 course.from,
                                                 course.request.target,
                                                 course.request.flags,
                                                 {0}}});
    }
    return dungeon;
}

/* It crosses open ground at a slab a turn. Each tunnel is a turn behind the
 * last, so that they can be told apart. */
static void time_route(RaidFloor *floor, int tunnel, const RouteSteps *steps)
{
    int turn = floor->delay + tunnel;

    LIST_EACH (const RouteStep, step, *steps) {
        bool opens = step->verdict.action == SLAB_ACTION_DIG ||
                     step->verdict.action == SLAB_ACTION_BRIDGE;
        int earlier = room_dig_turn(floor->room, step->at);
        turn += opens ? floor->pace : 1;
        LIST_PUSH(floor->route, (Advance){step->at, turn, tunnel});
        if (opens && (!earlier || turn < earlier))
            room_set_dig(floor->room, step->at, turn);
    }
}

bool raid_floor_plan(RaidFloor *floor)
{
    Dungeon *dungeon = raid_floor_dungeon(floor);
    bool all_arrive = true;

    floor->route.count = floor->room->digs.count = 0;
    for (int tunnel = 0; tunnel < floor->tunnel_count; tunnel++) {
        Course course = raid_floor_course(floor, tunnel);
        RouteSteps steps = {0};
        bool arrives =
            course_run(&dungeon->map, &course, &steps).result == RESULT_REACHED;
        if (arrives)
            time_route(floor, tunnel, &steps);
        else
            all_arrive = false;
        free(steps.items);
    }
    dungeon_free(dungeon);
    return all_arrive;
}

Timetable raid_floor_timetable(const RaidFloor *floor)
{
    Timetable timetable = {.route = floor->route};

    LIST_UNSHARE(timetable.route);
    LIST_EACH (const Dig, dig, floor->room->digs)
        LIST_PUSH(timetable.digs, *dig);
    return timetable;
}

void raid_floor_follow(RaidFloor *floor, const Timetable *timetable)
{
    free(floor->route.items);
    floor->route = timetable->route;
    LIST_UNSHARE(floor->route);
    floor->room->digs.count = 0;
    LIST_EACH (const Dig, dig, timetable->digs)
        room_set_dig(floor->room, dig->at, dig->turn);
}

void timetable_free(Timetable *timetable)
{
    LIST_FREE(timetable->route);
    LIST_FREE(timetable->digs);
}

int raid_floor_arrival(const RaidFloor *floor, Square at)
{
    int first = 0;

    LIST_EACH (const Advance, advance, floor->route)
        if (square_equal(advance->at, at) && (!first || advance->turn < first))
            first = advance->turn;
    return first;
}

static const char *refuse(const RaidFloor *floor, ToolUse use)
{
    if (!room_contains(floor->room, use.at))
        return "That is outside the floor.";
    const Tile *tile = room_tile(floor->room, use.at);
    bool is_empty = room_creature_at(floor->room, use.at) < 0 &&
                    !square_equal(use.at, floor->room->start);
    if (use.tool == TOOL_LURE)
        return slab_of(floor, use.at) == SLAB_ROCK
                   ? "The keeper cannot get there."
                   : NULL;
    if (use.tool == TOOL_BOULDER || use.tool == TOOL_PICK) {
        if (!raid_floor_is_earth(floor, use.at))
            return "That needs a slab of earth.";
        return use.tool == TOOL_PICK && !is_empty
                   ? "There is a seep in that slab."
                   : NULL;
    }
    return tile->terrain == EL_FLOOR && !tile->item && is_empty
               ? NULL
               : "A potion needs bare floor.";
}

static Tunnel *tunnel_ending_nearest(RaidFloor *floor, Square at)
{
    Tunnel *nearest = floor->tunnels;

    for (int i = 1; i < floor->tunnel_count; i++)
        if (square_distance2(floor->tunnels[i].to, at) <
            square_distance2(nearest->to, at))
            nearest = &floor->tunnels[i];
    return nearest;
}

const char *raid_floor_use(RaidFloor *floor, ToolUse use)
{
    const char *refusal = refuse(floor, use);

    if (refusal)
        return refusal;
    if (use.tool == TOOL_LURE)
        tunnel_ending_nearest(floor, use.at)->to = use.at;
    else if (use.tool == TOOL_BOULDER)
        bitboard_put(&floor->rock, use.at, true);
    else if (use.tool == TOOL_PICK)
        room_tile(floor->room, use.at)->terrain = EL_FLOOR;
    else
        room_tile(floor->room, use.at)->item =
            use.tool == TOOL_MIMIC ? EL_MIMIC_POTION : EL_INVISIBILITY_POTION;
    raid_floor_plan(floor);
    return NULL;
}
