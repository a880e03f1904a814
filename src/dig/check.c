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

static Verdict judge_target(Slab slab, Errand errand)
{
    Verdict verdict =
        judge(slab.kind, slab.owner == errand.keeper, errand.flags);

    if (slab_is_marked(slab, errand.keeper))
        return open_slab;
    if (slab.kind == SLAB_GEMS && errand.flags & FLAG_GOLD)
        return dig_if(true, 5);
    return verdict.weight ? verdict : (Verdict){1, ACTION_TOUCH};
}

static Glimpse glimpse_of(Verdict verdict)
{
    return (Glimpse){
        .weight = verdict.weight, .action = verdict.action, .known = true};
}

static Glimpse look(const Ground *ground, Square at)
{
    const SlabCheck *check = (const SlabCheck *)ground;
    int keeper = check->errand.keeper;

    if ((unsigned)at.x >= (unsigned)check->map.width ||
        (unsigned)at.y >= (unsigned)check->map.height)
        return glimpse_of(impassable);
    const Slab *slab = map_slab(&check->map, at);
    return check->by_kind[slab->kind][slab->owner == keeper]
                         [slab_is_marked(*slab, keeper)];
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
    Glimpse *glimpse = ground_glimpse(ground, at);

    if (glimpse->action == ACTION_DIG || glimpse->action == ACTION_BRIDGE) {
        if (!check->is_dry && glimpse->action == ACTION_BRIDGE)
            return RESULT_BRIDGE_WANTED;
        glimpse->weight = open_slab.weight;
        glimpse->action = open_slab.action;
        if (!check->is_dry) {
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
    SlabCheck check = {.ground = {map->width, map->height, NULL, look, tread},
                       .map = *map,
                       .errand = errand};

    check.ground.glimpses =
        xcalloc((size_t)(map->width + 2) * (map->height + 2), sizeof(Glimpse));
    for (SlabKind kind = 0; kind < SLAB_KIND_COUNT; kind++) {
        for (int own = 0; own < 2; own++) {
            check.by_kind[kind][own][false] =
                glimpse_of(judge(kind, own, errand.flags));
            /* Marked gems are still there, so they are no way through. */
            check.by_kind[kind][own][true] =
                glimpse_of(kind == SLAB_GEMS ? impassable : open_slab);
        }
    }
    if (map_contains(map, errand.target))
        *ground_glimpse(&check.ground, errand.target) =
            glimpse_of(judge_target(*map_slab(map, errand.target), errand));
    return check;
}

SlabCheck check_real(Map *map, Errand errand)
{
    return check_new(map, errand);
}

SlabCheck check_dry(const Map *map, Errand errand)
{
    SlabCheck check = check_new(map, errand);

    check.is_dry = true;
    return check;
}

void check_free(SlabCheck *check)
{
    free(check->ground.glimpses);
}
