/* Each question is a search outward from the slab that is asked about: over all
 * that imps can cross or have been told to dig, as far as ground that they are
 * known to reach, or over what can be claimed, as far as the keeper's land. So
 * it costs as much as the work in hand, however large the dungeon has grown. */
#include "dig/prospects.h"

#include "dig/jobs.h"

/* What the searches so far have made of a slab. */
enum { UNASKED, QUEUED, LEADS_THERE, LEADS_NOWHERE };

typedef bool SlabTest(const Prospects *prospects, Square at);

typedef struct {
    SlabTest *is_way, *is_goal;
} Quest;

static bool will_be_open(const Prospects *prospects, Square at)
{
    Slab slab = *map_slab(prospects->map, at);

    if (slab_kinds[slab.kind].solid)
        return slab_is_marked(slab, prospects->keeper) &&
               slab.kind != SLAB_GEMS;
    return slab.kind != SLAB_LAVA;
}

static bool is_joined_to_heart(const Prospects *prospects, Square at)
{
    return square_equal(at, prospects->heart) ||
           (prospects->world &&
            jobs_surely_reach(prospects->world, prospects->keeper, at));
}

static bool can_be_claimed(const Prospects *prospects, Square at)
{
    Slab slab = *map_slab(prospects->map, at);

    return will_be_open(prospects, at) && slab.kind != SLAB_WATER &&
           slab.kind != SLAB_HEART && !slab_is_unclaimable(slab);
}

static bool is_land(const Prospects *prospects, Square at)
{
    return slab_is_land_of(*map_slab(prospects->map, at), prospects->keeper);
}

static const Quest for_heart = {will_be_open, is_joined_to_heart},
                   for_land = {can_be_claimed, is_land};

/* Queues a slab that is on the way. Returns whether it ends the search. */
static bool arrives(const Prospects *prospects, Quest quest, uint8_t *known,
                    Square at, Squares *queue)
{
    if (!map_contains(prospects->map, at))
        return false;
    uint8_t *answer = &known[map_index(prospects->map, at)];
    if (*answer == LEADS_THERE || quest.is_goal(prospects, at))
        return true;
    if (*answer == UNASKED && quest.is_way(prospects, at)) {
        *answer = QUEUED;
        LIST_PUSH(*queue, at);
    }
    return false;
}

/* The steps to a goal or to a slab that is known to lead to one, or
 * NO_PROSPECT. All that it crosses is joined, and so shares the answer. */
static int search(const Prospects *prospects, Quest quest, uint8_t *known,
                  Square start)
{
    Squares queue = {0};
    bool found = arrives(prospects, quest, known, start, &queue);
    int steps = 0;

    for (int next = 0; !found && next < queue.count; steps++)
        for (int end = queue.count; !found && next < end; next++)
            for (Direction way = DIR_N; !found && way < DIR_NONE; way += 2)
                found = arrives(prospects, quest, known,
                                square_step(queue.items[next], way), &queue);
    LIST_EACH (const Square, at, queue)
        known[map_index(prospects->map, *at)] =
            found ? LEADS_THERE : LEADS_NOWHERE;
    free(queue.items);
    return found ? steps : NO_PROSPECT;
}

static bool will_be_stood_on(const Prospects *prospects, Square at)
{
    return map_contains(prospects->map, prospects->heart) &&
           search(prospects, for_heart, prospects->to_heart, at) != NO_PROSPECT;
}

static bool will_be_claimed(const Prospects *prospects, Square at)
{
    return will_be_stood_on(prospects, at) &&
           search(prospects, for_land, prospects->to_land, at) != NO_PROSPECT;
}

Prospects prospects_new(const Map *map, int keeper, Square heart)
{
    return (Prospects){.map = map,
                       .keeper = keeper,
                       .heart = heart,
                       .to_heart = xcalloc(map_area(map), 1),
                       .to_land = xcalloc(map_area(map), 1)};
}

Prospects prospects_in(const World *world, const Map *map, int keeper)
{
    Prospects prospects =
        prospects_new(map, keeper, world->keepers[keeper].heart);

    prospects.world = world;
    return prospects;
}

void prospects_free(Prospects *prospects)
{
    free(prospects->to_heart);
    free(prospects->to_land);
}

int prospects_claims(const Prospects *prospects, Square at)
{
    if (!will_be_claimed(prospects, at))
        return NO_PROSPECT;
    /* To count every step, it must know no short cuts. */
    uint8_t *known = xcalloc(map_area(prospects->map), 1);
    int steps = search(prospects, for_land, known, at);

    free(known);
    return steps;
}

int prospects_treasure(const Prospects *prospects, SlabKind kind)
{
    const Map *map = prospects->map;
    int count = 0;

    EACH_SQUARE (at, map->width, map->height) {
        Slab slab = *map_slab(map, at);
        if (slab_is_marked(slab, prospects->keeper) && slab.kind == kind &&
            prospects_reach(prospects, at))
            count++;
    }
    return count;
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
        return will_be_stood_on(prospects, at);
    for (Direction way = DIR_N; way < DIR_NONE; way += 2)
        if (will_be_stood_on(prospects, square_step(at, way)))
            return true;
    return false;
}

bool prospects_reward(const Prospects *prospects, TaskKind kind, Square at)
{
    if (kind == TASK_ROUTE || kind == TASK_SIMULATE)
        return true;
    if (kind == TASK_GOLD)
        return prospects_reach(prospects, at);
    return will_be_claimed(prospects, at) ||
           (kind == TASK_ATTACK &&
            prospects_claims_beside(prospects, at) != NO_PROSPECT);
}

/* Outward from a vein of gems, which is left only by the liquid at its faces,
 * and as far as the land that will be claimed anyway. */
static bool leads_from_faces(const void *context, Square from, Square to)
{
    const Prospects *prospects = context;
    Slab slab = *map_slab(prospects->map, to);

    if (will_be_claimed(prospects, to))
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
