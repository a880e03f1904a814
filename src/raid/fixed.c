/* All the rules that only the floors of release 1.1 need. */
#include "raid/fixed.h"

enum { PILE = 25, BOUNTY = 50 };

/* This keeper neither opens doors nor crosses pits. */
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

/* It crosses open ground at a slab a turn. Each tunnel is a turn behind the
 * last. */
Advances fixed_route(const RaidFloor *floor)
{
    Map map = raid_floor_map(floor);
    Advances route = {0};

    EACH_SQUARE (at, map.width, map.height)
        *map_slab(&map, at) = slab_new(slab_of(floor, at), OWNER_NEUTRAL);
    *map_slab(&map, floor->tunnels.items[0].from) = slab_new(SLAB_HEART, 0);
    for (int i = 0; i < floor->tunnels.count; i++) {
        const Tunnel *tunnel = &floor->tunnels.items[i];
        Course course = raid_floor_course(floor, tunnel->from, tunnel->to);
        RouteSteps steps = {0};
        int turn = floor->delay + i;
        if (course_run(&map, &course, &steps).result != RESULT_REACHED)
            steps.count = 0;
        LIST_EACH (const RouteStep, step, steps) {
            bool digs = step->verdict.action == SLAB_ACTION_DIG ||
                        step->verdict.action == SLAB_ACTION_BRIDGE;
            turn += digs ? floor->pace : 1;
            LIST_PUSH(route, (Advance){step->at, turn, digs});
        }
        free(steps.items);
    }
    free(map.slabs);
    return route;
}

/* Of two turns, where 0 is never. */
static int earlier(int known, int turn)
{
    return known ? int_min(known, turn) : turn;
}

void fixed_plan(RaidFloor *floor)
{
    Advances route = fixed_route(floor);
    Room *room = floor->room;

    room->digs.count = 0;
    LIST_EACH (const Advance, advance, route)
        if (advance->digs)
            room_set_dig(
                room, advance->at,
                earlier(room_dig_turn(room, advance->at), advance->turn));
    for (int i = 0; i < floor->pocket_count; i++) {
        Pocket *pile = &floor->pockets[i];
        pile->lost_at = 0;
        LIST_EACH (const Advance, advance, route)
            if (pile->kind == POCKET_GOLD &&
                square_equal(advance->at, pile->at))
                pile->lost_at = earlier(pile->lost_at, advance->turn);
    }
    free(route.items);
}

static const char *refuse(const RaidFloor *floor, ToolUse use)
{
    const Tile *tile = room_tile(floor->room, use.at);
    bool is_empty = room_creature_at(floor->room, use.at) < 0 &&
                    !square_equal(use.at, floor->room->start);

    if (use.turn)
        return "That is for before the first move on a floor.";
    if (use.tool == TOOL_LURE)
        return slab_of(floor, use.at) == SLAB_ROCK
                   ? "The keeper cannot get there."
                   : NULL;
    if (use.tool == TOOL_BOULDER || use.tool == TOOL_PICK) {
        if (!raid_floor_is_earth(floor, use.at))
            return "That needs a square of earth.";
        return use.tool == TOOL_PICK && !is_empty
                   ? "There is a seep in that square."
                   : NULL;
    }
    return tile->terrain == EL_FLOOR && !tile->item && is_empty
               ? NULL
               : "A potion needs bare floor.";
}

static Tunnel *tunnel_ending_nearest(RaidFloor *floor, Square at)
{
    Tunnel *nearest = floor->tunnels.items;

    LIST_EACH (Tunnel, tunnel, floor->tunnels)
        if (square_distance2(tunnel->to, at) <
            square_distance2(nearest->to, at))
            nearest = tunnel;
    return nearest;
}

const char *fixed_use(RaidFloor *floor, ToolUse use)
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
    if (!raid_floor_has_bells(floor))
        fixed_plan(floor);
    return NULL;
}

/* He moves first in a turn, so a tie is his. Once he has gone, the keeper goes
 * on. */
void fixed_tally(const RaidFloor *floor, const State *state, Haul *haul)
{
    bool reaches_far =
        haul->is_cleared && has_relic(floor->relics, RELIC_LONG_ARM);

    for (int i = 0; i < floor->pocket_count; i++) {
        const Pocket *pocket = &floor->pockets[i];
        if (pocket_is_in(haul->taken | haul->lost, i))
            continue;
        if (square_equal(pocket->at, state_beethro(state)) ||
            (pocket->kind == POCKET_PRIZE && reaches_far))
            haul->taken |= 1U << i;
        else if (pocket->lost_at &&
                 (pocket->lost_at <= state->turn || state_has_left(state)))
            haul->lost |= 1U << i;
    }
    haul->gold = pockets_of_kind(floor, haul->taken, POCKET_GOLD) * PILE;
    if (has_relic(floor->relics, RELIC_GREED))
        haul->gold *= 2;
    if (has_relic(floor->relics, RELIC_TITHE))
        haul->gold +=
            pockets_of_kind(floor, haul->lost, POCKET_GOLD) * PILE / 2;
}

int fixed_bonus(const RaidFloor *floor, const Haul *haul)
{
    return haul->is_cleared && has_relic(floor->relics, RELIC_BOUNTY) ? BOUNTY
                                                                      : 0;
}
