/* Two flood fills: from the heart over all that imps can cross or have been
 * told to dig, and then from the keeper's land over what can be claimed. */
#include "dig/prospects.h"

static bool will_be_open(Slab slab, int keeper)
{
    return slab_kinds[slab.kind].solid
               ? slab_is_marked(slab, keeper) && slab.kind != SLAB_GEMS
               : slab.kind != SLAB_LAVA;
}

static void flood_reach(Prospects *prospects, Square heart, Squares *queue)
{
    const Map *map = prospects->map;

    prospects->reached[map_index(map, heart)] = true;
    LIST_PUSH(*queue, heart);
    for (int next = 0; next < queue->count; next++) {
        for (Direction way = DIR_N; way < DIR_NONE; way += 2) {
            Square to = square_step(queue->items[next], way);
            Slab slab = map_get(map, to);
            prospects->has_gems |= slab.kind == SLAB_GEMS &&
                                   slab_is_marked(slab, prospects->keeper);
            if (!will_be_open(slab, prospects->keeper) ||
                prospects->reached[map_index(map, to)])
                continue;
            prospects->reached[map_index(map, to)] = true;
            prospects->gold += slab.kind == SLAB_GOLD;
            LIST_PUSH(*queue, to);
        }
    }
}

static void flood_claims(Prospects *prospects, const Squares *reached)
{
    const Map *map = prospects->map;
    Squares queue = {0};

    LIST_EACH (const Square, at, *reached) {
        if (slab_is_land_of(*map_slab(map, *at), prospects->keeper)) {
            prospects->claims[map_index(map, *at)] = 0;
            LIST_PUSH(queue, *at);
        }
    }
    for (int next = 0; next < queue.count; next++) {
        for (Direction way = DIR_N; way < DIR_NONE; way += 2) {
            Square to = square_step(queue.items[next], way);
            Slab slab = map_get(map, to);
            if (!will_be_open(slab, prospects->keeper) ||
                slab.kind == SLAB_WATER || slab.kind == SLAB_HEART ||
                prospects->claims[map_index(map, to)] != NO_PROSPECT)
                continue;
            prospects->claims[map_index(map, to)] =
                prospects_claims(prospects, queue.items[next]) + 1;
            LIST_PUSH(queue, to);
        }
    }
    free(queue.items);
}

Prospects prospects_new(const Map *map, int keeper, Square heart)
{
    Prospects prospects = {map, keeper,
                           .reached = xcalloc(map_area(map), sizeof(bool)),
                           .claims = xmalloc(sizeof(int) * map_area(map))};
    Squares reached = {0};

    for (int i = 0; i < map_area(map); i++)
        prospects.claims[i] = NO_PROSPECT;
    if (map_contains(map, heart))
        flood_reach(&prospects, heart, &reached);
    flood_claims(&prospects, &reached);
    free(reached.items);
    return prospects;
}

void prospects_free(Prospects *prospects)
{
    free(prospects->reached);
    free(prospects->claims);
}

int prospects_claims_beside(const Prospects *prospects, Square at)
{
    int least = NO_PROSPECT;

    for (Direction way = DIR_N; way < DIR_NONE; way += 2) {
        int claims = prospects_claims(prospects, square_step(at, way));
        least =
            claims != NO_PROSPECT && (least == NO_PROSPECT || claims < least)
                ? claims
                : least;
    }
    return least;
}

bool prospects_reach(const Prospects *prospects, Square at)
{
    const Map *map = prospects->map;
    bool reached = false;

    for (int side = map_slab(map, at)->kind == SLAB_GEMS ? 0 : SIDES;
         side < SIDES_AND_SELF; side++) {
        Square stand = square_side_or_self(at, side);
        reached |= map_contains(map, stand) &&
                   prospects->reached[map_index(map, stand)];
    }
    return reached;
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

Square prospects_way_to_faces(const Prospects *prospects, const Squares *vein)
{
    const Map *map = prospects->map;
    bool *seen = xcalloc(map_area(map), sizeof *seen);
    Squares queue = *vein;
    Square first = NOWHERE;

    LIST_UNSHARE(queue);
    for (int next = 0; next < queue.count && first.x < 0; next++) {
        Square at = queue.items[next];
        Slab here = *map_slab(map, at);
        if (next >= vein->count &&
            (slab_is_liquid(here) || slab_kinds[here.kind].solid) &&
            prospects_claims_beside(prospects, at) != NO_PROSPECT)
            first = at;
        for (Direction way = DIR_N; way < DIR_NONE; way += 2) {
            Square to = square_step(at, way);
            Slab slab = map_get(map, to);
            bool may_cross = slab_is_liquid(slab) ||
                             (next >= vein->count && slab.kind != SLAB_GEMS &&
                              slab.kind != SLAB_HEART &&
                              (!slab_kinds[slab.kind].solid ||
                               slab_is_diggable(slab, prospects->keeper)));
            if (may_cross && !seen[map_index(map, to)] &&
                prospects_claims(prospects, to) == NO_PROSPECT) {
                seen[map_index(map, to)] = true;
                LIST_PUSH(queue, to);
            }
        }
    }
    free(queue.items);
    free(seen);
    return first;
}
