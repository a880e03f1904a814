/* The weights are those of clew-digging(7). They depend on so little of a
 * slab that each check works them out once, as a table. */
#include "dig/check.h"

const char *const slab_action_words[] = {"walk", "dig", "bridge", "touch"};

/* Of digging each, where a step over open ground weighs 1. */
enum { EARTH_WEIGHT = 3, GOLD_WEIGHT = 5, WALL_WEIGHT = 8 };

enum { WADING_WEIGHT = 2, DOOR_WEIGHT = 10 };

static const Verdict impassable = {0, SLAB_ACTION_WALK};
static const Verdict open_slab = {1, SLAB_ACTION_WALK};

static Verdict dig_if(bool allowed, int weight)
{
    return allowed ? (Verdict){(uint8_t)weight, SLAB_ACTION_DIG} : impassable;
}

static Verdict judge(SlabKind kind, bool own, Flags flags)
{
    static const Verdict bridged = {BRIDGE_WEIGHT, SLAB_ACTION_BRIDGE};
    static const Verdict waded = {WADING_WEIGHT, SLAB_ACTION_WALK};
    static const Verdict broken_down = {DOOR_WEIGHT, SLAB_ACTION_WALK};

    switch (kind) {
    case SLAB_ROCK:
    case SLAB_GEMS:
        return impassable;
    case SLAB_EARTH:
        return dig_if(flags & FLAG_DIG, EARTH_WEIGHT);
    case SLAB_GOLD:
        return dig_if(flags & FLAG_GOLD, GOLD_WEIGHT);
    case SLAB_WALL:
        return dig_if(own && flags & FLAG_DIG, WALL_WEIGHT);
    case SLAB_WATER:
        return flags & FLAG_BRIDGE ? bridged : waded;
    case SLAB_LAVA:
        return flags & FLAG_BRIDGE ? bridged : impassable;
    case SLAB_DOOR:
        return own ? open_slab : broken_down;
    default:
        return open_slab;
    }
}

/* A target can always be stepped on, if only to touch it. */
static Verdict judge_target(Slab slab, RouteRequest request)
{
    Verdict verdict =
        judge(slab.kind, slab.owner == request.keeper, request.flags);

    if (slab_is_marked(slab, request.keeper))
        return open_slab;
    if (slab.kind == SLAB_GEMS && request.flags & FLAG_GOLD)
        return dig_if(true, GOLD_WEIGHT);
    return verdict.weight ? verdict : (Verdict){1, SLAB_ACTION_TOUCH};
}

static SlabCost cost_of(Verdict verdict)
{
    return (SlabCost){
        .weight = verdict.weight, .action = verdict.action, .known = true};
}

/* Every planner's innermost loop comes here. */
static SlabCost look(const Grid *grid, Square at)
{
    const SlabCheck *check = (const SlabCheck *)grid;
    int keeper = check->request.keeper;

    if ((unsigned)at.x >= (unsigned)check->map.width ||
        (unsigned)at.y >= (unsigned)check->map.height)
        return cost_of(impassable);
    const Slab *slab = map_slab(&check->map, at);
    return check->by_kind[slab->kind][slab->owner == keeper]
                         [slab_is_marked(*slab, keeper)];
}

static bool joins_target(const Map *map, Square at, Square target)
{
    if (!slab_same(*map_slab(map, at), *map_slab(map, target)))
        return false;
    Flood region = map_flood_region(map, at);
    bool joins = flood_reaches(&region, target);
    flood_free(&region);
    return joins;
}

static bool is_by_land_of(const Map *map, Square at, int owner)
{
    for (int side = 0; side < SIDES_AND_SELF; side++) {
        Slab slab = map_get(map, square_side_or_self(at, side));
        if (slab.owner == owner &&
            (slab.kind == SLAB_FLOOR || slab.kind == SLAB_ROOM))
            return true;
    }
    return false;
}

bool check_arrived(const SlabCheck *check, Square at)
{
    const RouteRequest *request = &check->request;
    Slab target = *map_slab(&check->map, request->target);

    if (request->arrival == ARRIVE_IN_ITS_REGION)
        return target.kind == SLAB_ENTRANCE &&
               joins_target(&check->map, at, request->target);
    return request->arrival == ARRIVE_BY_ITS_OWNERS_LAND &&
           target.owner != request->keeper && target.owner != OWNER_NEUTRAL &&
           is_by_land_of(&check->map, at, target.owner);
}

static bool is_arrival(const Grid *grid, Square at)
{
    const SlabCheck *check = (const SlabCheck *)grid;

    return check->request.arrival != ARRIVE_ON_TARGET &&
           check_arrived(check, at);
}

static Result tread(Grid *grid, Square at)
{
    SlabCheck *check = (SlabCheck *)grid;
    SlabCost *slab_cost = grid_cost(grid, at);

    if (slab_cost->action == SLAB_ACTION_DIG ||
        slab_cost->action == SLAB_ACTION_BRIDGE) {
        if (grid->is_live && slab_cost->action == SLAB_ACTION_BRIDGE)
            return RESULT_BRIDGE_WANTED;
        slab_cost->weight = open_slab.weight;
        slab_cost->action = open_slab.action;
        if (grid->is_live) {
            assert(slab_is_diggable(*map_slab(&check->map, at),
                                    check->request.keeper));
            slab_mark(map_slab(&check->map, at), check->request.keeper);
            return RESULT_MARKED;
        }
    }
    return is_arrival(grid, at) ? RESULT_REACHED : RESULT_PASSABLE;
}

static const Footing closed_footing = {1, STRAIGHT_STOP, false, false};
static const Footing open_footing = {1, STRAIGHT_WALK, true, false};

static Footing dug_footing(int weight)
{
    return (Footing){weight, STRAIGHT_DIG, true, false};
}

/* KeeperFX's table, in which only gems need the flag gold, and nothing needs
 * the flag dig. */
static Footing footing_of(Slab slab, const RouteRequest *request)
{
    bool is_own = slab.owner == request->keeper;
    bool has_bridges = request->flags & FLAG_BRIDGE;

    if (slab_is_marked(slab, request->keeper))
        return (Footing){1, STRAIGHT_WALK, slab.kind != SLAB_GEMS, false};
    switch (slab.kind) {
    case SLAB_ROCK:
        return closed_footing;
    case SLAB_EARTH:
        return dug_footing(EARTH_WEIGHT);
    case SLAB_GOLD:
        return dug_footing(GOLD_WEIGHT);
    case SLAB_GEMS:
        return request->flags & FLAG_GOLD
                   ? (Footing){GOLD_WEIGHT, STRAIGHT_DIG, false, false}
                   : closed_footing;
    case SLAB_WALL:
        return is_own ? dug_footing(WALL_WEIGHT) : closed_footing;
    case SLAB_WATER:
        return (Footing){WADING_WEIGHT,
                         has_bridges ? STRAIGHT_WALK : STRAIGHT_STOP, true,
                         has_bridges};
    case SLAB_LAVA:
        return has_bridges ? (Footing){1, STRAIGHT_BUILD, false, false}
                           : closed_footing;
    case SLAB_DOOR:
        return is_own ? open_footing
                      : (Footing){DOOR_WEIGHT, STRAIGHT_STOP, true, false};
    default:
        return open_footing;
    }
}

static Footing feel(const Grid *grid, Square at)
{
    const SlabCheck *check = (const SlabCheck *)grid;

    return footing_of(map_get(&check->map, at), &check->request);
}

/* A dry check remembers the action in the slab's footing alone. */
static Result act(Grid *grid, Square at, SlabAction action)
{
    SlabCheck *check = (SlabCheck *)grid;
    Slab after = slab_new(SLAB_BRIDGE, check->request.keeper);

    if (grid->is_live && action == SLAB_ACTION_BRIDGE)
        return RESULT_BRIDGE_WANTED;
    if (action == SLAB_ACTION_DIG) {
        after = *map_slab(&check->map, at);
        slab_mark(&after, check->request.keeper);
    }
    grid->footings[map_index(&check->map, at)] =
        footing_of(after, &check->request);
    if (!grid->is_live)
        return RESULT_PASSABLE;
    *map_slab(&check->map, at) = after;
    return RESULT_MARKED;
}

SlabCheck check_real(const Map *map, RouteRequest request)
{
    SlabCheck check = {.grid = {.width = map->width,
                                .height = map->height,
                                .is_live = true,
                                .look = look,
                                .tread = tread,
                                .feel = feel,
                                .act = act,
                                .is_arrival = is_arrival},
                       .map = *map,
                       .request = request};

    check.grid.costs =
        xcalloc((size_t)(map->width + 2) * (map->height + 2), sizeof(SlabCost));
    for (SlabKind kind = 0; kind < SLAB_KIND_COUNT; kind++) {
        for (int own = 0; own < 2; own++) {
            check.by_kind[kind][own][false] =
                cost_of(judge(kind, own, request.flags));
            /* Marked gems are still there, so they are no way through. */
            check.by_kind[kind][own][true] =
                cost_of(kind == SLAB_GEMS ? impassable : open_slab);
        }
    }
    if (map_contains(map, request.target))
        *grid_cost(&check.grid, request.target) =
            cost_of(judge_target(*map_slab(map, request.target), request));
    return check;
}

SlabCheck check_dry(const Map *map, RouteRequest request)
{
    SlabCheck check = check_real(map, request);

    check.grid.is_live = false;
    return check;
}

void check_free(SlabCheck *check)
{
    free(check->grid.costs);
    free(check->grid.footings);
}
