#include "dig/check.h"

const char *const action_words[] = {"walk", "dig", "bridge", "touch"};

static const Verdict impassable = {0, ACTION_WALK},
                     open_slab = {1, ACTION_WALK};

static Verdict dig_if(unsigned allowed, int weight)
{
    return allowed ? (Verdict){(uint8_t)weight, ACTION_DIG} : impassable;
}

static Verdict judge(SlabKind kind, bool own, Flags flags)
{
    static const Verdict bridged = {6, ACTION_BRIDGE}, waded = {2, ACTION_WALK},
                         broken_down = {10, ACTION_WALK};

    switch (kind) {
    case SLAB_ROCK:
    case SLAB_GEMS:
        return impassable;
    case SLAB_EARTH:
        return dig_if(flags & FLAG_DIG, 3);
    case SLAB_GOLD:
        return dig_if(flags & FLAG_GOLD, 5);
    case SLAB_WALL:
        return dig_if(own && flags & FLAG_DIG, 8);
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

static Verdict judge_target(const SlabCheck *check, Slab slab, Verdict verdict)
{
    if (slab.kind == SLAB_GEMS && check->errand.flags & FLAG_GOLD)
        return dig_if(true, 5);
    return verdict.weight ? verdict : (Verdict){1, ACTION_TOUCH};
}

HOT_INLINE Verdict verdict_of(const SlabCheck *check, Square at)
{
    if ((unsigned)at.x >= (unsigned)check->map.width ||
        (unsigned)at.y >= (unsigned)check->map.height)
        return impassable;

    int index = map_index(&check->map, at), keeper = check->errand.keeper;
    const Slab *slab = &check->map.slabs[index];
    Verdict verdict = check->verdicts[slab->kind][slab->owner == keeper];
    bool target = square_equal(at, check->errand.target);
    /* Marked gems are still there, so they are no way through. */
    bool done =
        slab_is_marked(*slab, keeper) || (check->acted && check->acted[index]);
    if (target)
        return done ? open_slab : judge_target(check, *slab, verdict);
    verdict.weight =
        done && slab->kind != SLAB_GEMS ? open_slab.weight : verdict.weight;
    verdict.action = done ? open_slab.action : verdict.action;
    return verdict;
}

Verdict check_verdict(const SlabCheck *check, Square at)
{
    return verdict_of(check, at);
}

static int look(const Ground *ground, Square at)
{
    return verdict_of((const SlabCheck *)ground, at).weight;
}

static bool joins_target(const Map *map, Square at, Square target)
{
    bool joins = false;

    if (!slab_same(*map_slab(map, at), *map_slab(map, target)))
        return false;
    Region region = map_region(map, at);
    LIST_EACH (const Square, member, region)
        joins |= square_equal(*member, target);
    free(region.items);
    return joins;
}

static bool is_by_land_of(const Map *map, Square at, int owner)
{
    for (Direction way = DIR_N; way <= DIR_NONE; way += 2) {
        Slab slab = map_get(map, square_step(at, way));
        if (slab.owner == owner &&
            (slab.kind == SLAB_FLOOR || slab.kind == SLAB_ROOM))
            return true;
    }
    return false;
}

bool check_arrived(const SlabCheck *check, Square at)
{
    const Errand *errand = &check->errand;
    Slab target = *map_slab(&check->map, errand->target);

    if (errand->arrival == ARRIVE_IN_ITS_REGION)
        return target.kind == SLAB_ENTRANCE &&
               joins_target(&check->map, at, errand->target);
    return errand->arrival == ARRIVE_BY_ITS_OWNERS_LAND &&
           target.owner != errand->keeper && target.owner != OWNER_NEUTRAL &&
           is_by_land_of(&check->map, at, target.owner);
}

static Result tread(Ground *ground, Square at)
{
    SlabCheck *check = (SlabCheck *)ground;
    Action action = verdict_of(check, at).action;

    if (action == ACTION_DIG || action == ACTION_BRIDGE) {
        if (check->acted) {
            check->acted[map_index(&check->map, at)] = true;
        } else if (action == ACTION_BRIDGE) {
            return RESULT_BRIDGE_WANTED;
        } else {
            map_slab(&check->map, at)->marks |= 1U << check->errand.keeper;
            return RESULT_MARKED;
        }
    }
    return check->errand.arrival != ARRIVE_ON_TARGET && check_arrived(check, at)
               ? RESULT_REACHED
               : RESULT_PASSABLE;
}

static SlabCheck check_new(const Map *map, Errand errand)
{
    SlabCheck check = {
        .ground = {map->width, map->height, NULL, NULL, look, tread},
        .map = *map,
        .errand = errand};

    check.ground.seen = xcalloc(map->width + 2, map->height + 2);
    check.ground.sides = xcalloc(map->width, map->height);

    for (SlabKind kind = 0; kind < SLAB_KIND_COUNT; kind++) {
        check.verdicts[kind][false] = judge(kind, false, errand.flags);
        check.verdicts[kind][true] = judge(kind, true, errand.flags);
    }
    return check;
}

SlabCheck check_real(Map *map, Errand errand)
{
    return check_new(map, errand);
}

SlabCheck check_dry(const Map *map, Errand errand)
{
    SlabCheck check = check_new(map, errand);

    check.acted = xcalloc(map_area(map), sizeof(bool));
    return check;
}

void check_free(SlabCheck *check)
{
    free(check->ground.seen);
    free(check->ground.sides);
    free(check->acted);
}
