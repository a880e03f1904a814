/* Two flood fills: from the heart over all that imps can cross or have been
 * told to dig, and then from the keeper's land over what can be claimed. */
#include "dig/prospects.h"

static bool will_be_open(Slab slab, int keeper)
{
    if (slab_kinds[slab.kind].solid)
        return slab_is_marked(slab, keeper) && slab.kind != SLAB_GEMS;
    return slab.kind != SLAB_LAVA;
}

static bool will_be_walked(const void *context, Square from, Square to)
{
    const Prospects *prospects = context;

    (void)from;
    return will_be_open(*map_slab(prospects->map, to), prospects->keeper);
}

static bool will_be_claimed(const void *context, Square from, Square to)
{
    const Prospects *prospects = context;
    Slab slab = *map_slab(prospects->map, to);

    return will_be_walked(context, from, to) && slab.kind != SLAB_WATER &&
           slab.kind != SLAB_HEART && !slab_is_unclaimable(slab);
}

static bool is_by_marked_gems(const Map *map, Square at, int keeper)
{
    for (Direction way = DIR_N; way < DIR_NONE; way += 2) {
        Slab slab = map_get(map, square_step(at, way));
        if (slab.kind == SLAB_GEMS && slab_is_marked(slab, keeper))
            return true;
    }
    return false;
}

Prospects prospects_new(const Map *map, int keeper, Square heart)
{
    Prospects prospects = {.map = map, .keeper = keeper};
    Squares hearts = {.items = &heart,
                      .count = map_contains(map, heart) ? 1 : 0};
    Squares land = {0};

    prospects.reached = flood_from_all(
        map_flood_rules(map, will_be_walked, &prospects), hearts);
    LIST_EACH (const Square, at, prospects.reached.squares) {
        Slab slab = *map_slab(map, *at);
        if (slab.kind == SLAB_GOLD)
            prospects.gold++;
        if (is_by_marked_gems(map, *at, keeper))
            prospects.has_gems = true;
        if (slab_is_land_of(slab, keeper))
            LIST_PUSH(land, *at);
    }
    prospects.claims =
        flood_from_all(map_flood_rules(map, will_be_claimed, &prospects), land);
    free(land.items);
    return prospects;
}

void prospects_free(Prospects *prospects)
{
    flood_free(&prospects->reached);
    flood_free(&prospects->claims);
}

int prospects_claims_beside(const Prospects *prospects, Square at)
{
    int least = NO_PROSPECT;

    for (Direction way = DIR_N; way < DIR_NONE; way += 2) {
        int claims = prospects_claims(prospects, square_step(at, way));
        if (claims != NO_PROSPECT && (least == NO_PROSPECT || claims < least))
            least = claims;
    }
    return least;
}

bool prospects_reach(const Prospects *prospects, Square at)
{
    if (map_slab(prospects->map, at)->kind != SLAB_GEMS)
        return flood_reaches(&prospects->reached, at);
    for (Direction way = DIR_N; way < DIR_NONE; way += 2)
        if (flood_reaches(&prospects->reached, square_step(at, way)))
            return true;
    return false;
}

bool prospects_reward(const Prospects *prospects, TaskKind kind, Square at)
{
    if (kind == TASK_ROUTE || kind == TASK_SIMULATE)
        return true;
    if (kind == TASK_GOLD)
        return prospects_reach(prospects, at);
    return prospects_claims(prospects, at) != NO_PROSPECT ||
           (kind == TASK_ATTACK &&
            prospects_claims_beside(prospects, at) != NO_PROSPECT);
}

/* Outward from a vein of gems, which is left only by the liquid at its faces,
 * and as far as the land that will be claimed anyway. */
static bool leads_from_faces(const void *context, Square from, Square to)
{
    const Prospects *prospects = context;
    Slab slab = *map_slab(prospects->map, to);

    if (prospects_claims(prospects, to) != NO_PROSPECT)
        return false;
    if (map_slab(prospects->map, from)->kind == SLAB_GEMS)
        return slab_is_liquid(slab);
    if (slab.kind == SLAB_GEMS || slab.kind == SLAB_HEART)
        return false;
    return !slab_kinds[slab.kind].solid ||
           slab_is_diggable(slab, prospects->keeper);
}

Square prospects_way_to_faces(const Prospects *prospects, const Squares *vein)
{
    const Map *map = prospects->map;
    Flood ways = flood_from_all(
        map_flood_rules(map, leads_from_faces, prospects), *vein);
    Square first = NOWHERE;

    for (int i = vein->count; i < ways.squares.count; i++) {
        Square at = ways.squares.items[i];
        Slab slab = *map_slab(map, at);
        bool needs_work = slab_is_liquid(slab) || slab_kinds[slab.kind].solid;
        if (needs_work &&
            prospects_claims_beside(prospects, at) != NO_PROSPECT) {
            first = at;
            break;
        }
    }
    flood_free(&ways);
    return first;
}
