#include "search/heuristic/weights.h"

#include <limits.h>

enum {
    FARTHEST_GAP = 60,
    MOST_DOORS = 12,
    LOST_CAUSE = 1 << 29,
    STILL_BREEDING = 1 << 22,
    CROWD = 4,
    DISTRICT = 5
};

#define ONE_OF(rng, ...) \
    ((const int[]){      \
        __VA_ARGS__})[rng_below(rng, COUNT_OF(((const int[]){__VA_ARGS__})))]

/* A statement each, since the order within an initialiser is not fixed. */
Weights weights_pick(Rng *rng, bool treks)
{
    Weights weights = {0};

    weights.monster = treks ? 1000 : ONE_OF(rng, 200, 1000, 3000, 3000);
    weights.breeder = weights.monster * ONE_OF(rng, 2, 8);
    weights.brain = weights.monster * ONE_OF(rng, -1, 1, 3);
    weights.offspring = weights.monster / (treks ? ONE_OF(rng, 3, 12, 12, 60)
                                                 : ONE_OF(rng, 1, 2, 5, 20));
    weights.door =
        treks ? ONE_OF(rng, 0, 0, 30, 1000) : ONE_OF(rng, 0, 30, 150);
    weights.gap = ONE_OF(rng, 40, 200, 1000);
    weights.peril = ONE_OF(rng, 0, 0, 20, 100);
    weights.step = treks ? ONE_OF(rng, 0, 10, 40) : ONE_OF(rng, 3, 8, 20, 40);
    weights.trapdoor =
        treks ? ONE_OF(rng, 200, 200, 1000) : ONE_OF(rng, 20, 200);
    weights.turn = treks ? ONE_OF(rng, 0, 0, 3, 20) : ONE_OF(rng, -4, 0, 1);
    weights.seeks_breeders = treks || ONE_OF(rng, 0, 1, 1);
    weights.shares_obstacles = ONE_OF(rng, 0, 1);
    weights.stages_by_monster_places = rng_percent(rng, treks ? 25 : 50);

    weights.pose_seen = ONE_OF(rng, 15, 40, 150, 600);
    weights.phase_seen = ONE_OF(rng, 0, 8, 40, 40);
    weights.heeds_monster_places = ONE_OF(rng, 0, 1, 1);
    weights.noise = ONE_OF(rng, 4, 16);
    weights.beam = ONE_OF(rng, 0, 0, 0, 16, 40);

    weights.district_seen = ONE_OF(rng, 2, 15, 75);
    weights.waypoint_used = ONE_OF(rng, 25, 100, 400);
    weights.restlessness = ONE_OF(rng, 2000, 6000, 20000);
    weights.stamina = ONE_OF(rng, 75, 90, 97);
    weights.slaying = ONE_OF(rng, 20, 45, 75);
    weights.sweeping = ONE_OF(rng, 0, 30, 80);
    return weights;
}

void weights_put_luring_first(Weights *weights)
{
    weights->gap = weights->monster;
    weights->peril = int_min(weights->peril, weights->gap / 50);
    weights->shares_obstacles = false;
}

void weights_hurry(Weights *weights, Rng *rng, bool treks)
{
    if (treks) {
        weights->turn = ONE_OF(rng, 20, 60);
        weights->slaying = 85;
        weights->stamina = ONE_OF(rng, 0, 50, 75);
    } else {
        weights->turn = weights->step / 2;
        weights->beam = ONE_OF(rng, 0, 8, 16);
    }
}

static bool is_offspring(Element kind)
{
    return kind == EL_ROACH || kind == EL_EGG || kind == EL_WATERSKIPPER;
}

/* The last step into reach is worth several of the others. */
static int steps_to_lure(Distance distance)
{
    return distance.gap > 1 ? 4 + int_min(distance.gap, FARTHEST_GAP) : 0;
}

static int cost_of_reaching(const Weights *weights, Distance distance)
{
    int gap = steps_to_lure(distance);
    return weights->door *
               (gap ? MOST_DOORS : int_min(distance.doors, MOST_DOORS)) +
           weights->gap * gap;
}

/* Trapdoors and crumbly walls fall in too many orders for each to be news. */
static uint64_t hash_doors(const Board *board, bool counts_trapdoors)
{
    uint64_t hash = counts_trapdoors ? (uint64_t)board->trapdoors : 0;

    for (int word = 0; word * 64 < board->bit_count; word++)
        hash = rng_mix(hash ^ (board->flipped[word] & board->door_bits[word]));
    return hash;
}

/* The monsters of a state, added up. */
typedef struct {
    int cost, obstacles, obstructed;
    int majors, minors; /* while something breeds, offspring are minor */
    int nearest, steps;
    uint64_t places;
    bool has_brain, has_distant_lurker, is_lost;
} Census;

enum {
    BEHIND_A_DOOR = 1 << 10,
    NOT_WANTED_YET = 1 << 19,
    OUT_OF_REACH = 1 << 20
};

static bool is_beyond_hope(Element kind, Distance distance)
{
    if (kind == EL_BRAIN || kind == EL_NEST)
        return distance.gap > 1;
    return distance.gap == GAP_STRANDED &&
           elements[kind].map_kind == PATHMAP_GROUND;
}

static Census take_census(const Weights *weights, const DistanceMap *map,
                          const State *state)
{
    const Creature *first = state_creatures(state),
                   *end = first + state->creature_count;
    Census census = {.nearest = INT_MAX};
    bool breeding = false;

    for (const Creature *monster = first; monster < end && !breeding; monster++)
        breeding = element_breeds(monster->kind);
    census.cost = breeding * STILL_BREEDING;
    for (const Creature *monster = first; monster < end; monster++) {
        Distance distance = map->cells[monster->cell];
        bool minor = breeding && is_offspring(monster->kind),
             brain = monster->kind == EL_BRAIN, distant = distance.gap > 1;
        int weight = minor                           ? weights->offspring
                     : element_breeds(monster->kind) ? weights->breeder
                     : brain                         ? weights->brain
                                                     : weights->monster;
        int order =
            distance.steps + distance.doors * BEHIND_A_DOOR +
            distant * OUT_OF_REACH +
            (weight < 0 || (minor && weights->seeks_breeders)) * NOT_WANTED_YET;
        census.cost += weight;
        census.is_lost |= is_beyond_hope(monster->kind, distance);
        census.minors += minor;
        if (order < census.nearest) {
            census.nearest = order;
            census.steps = distance.steps;
        }
        if (minor)
            continue;
        census.majors++;
        census.obstacles += cost_of_reaching(weights, distance);
        census.obstructed += distance.doors || distant;
        census.places += rng_mix(monster->x / DISTRICT +
                                 monster->y / DISTRICT * ROOM_MOST_SIDE);
        census.has_brain |= brain;
        census.has_distant_lurker |= distant && element_lurks(monster->kind);
    }
    return census;
}

static int cost_of_perils(const Weights *weights,
                          const DistanceMap *pessimistic, const State *state)
{
    int steps = 0;

    for (int i = 0; i < state->creature_count; i++)
        steps +=
            steps_to_lure(pessimistic->cells[state_creatures(state)[i].cell]);
    return weights->peril * steps;
}

Evaluation evaluate(const Weights *weights,
                    Distances *const distances[RELAXATIONS], const Board *board,
                    const State *state, Goal goal)
{
    const DistanceMap *map = distances_get(distances[OPTIMISTIC], board, state);
    Census census = take_census(weights, map, state);
    int cost = census.cost + weights->turn * state->turn, steps = census.steps;
    bool needs_trapdoors =
        map->meets_red_door &&
        (census.obstructed || (goal == GOAL_EXIT && map->exit.doors));

    cost += weights->shares_obstacles && census.obstructed > CROWD
                ? census.obstacles / census.obstructed * CROWD
                : census.obstacles;
    if (weights->peril && distances_have_perils(distances[PESSIMISTIC]))
        cost += cost_of_perils(
            weights, distances_get(distances[PESSIMISTIC], board, state),
            state);
    /* Without a brain, what no sword can reach is unlikely to come out. */
    if (census.has_distant_lurker && !census.has_brain)
        cost += weights->brain + 2 * weights->monster;
    bool is_lost = census.is_lost || (goal == GOAL_EXIT && map->exit.gap) ||
                   (needs_trapdoors && map->trapdoors_cut_off);
    cost += is_lost * LOST_CAUSE;
    if (goal == GOAL_EXIT && !state->creature_count) {
        cost += cost_of_reaching(weights, map->exit);
        steps = map->exit.steps;
    }
    if (needs_trapdoors) {
        cost += weights->trapdoor * board->trapdoors;
        steps = census.nearest >= BEHIND_A_DOOR ? map->trapdoor_steps : steps;
    }
    cost += weights->step * steps;

    bool paths_count =
        weights->stages_by_monster_places && census.majors <= CROWD;
    uint64_t stage = rng_mix(hash_doors(board, needs_trapdoors) +
                             (uint64_t)census.majors * BEHIND_A_DOOR +
                             (paths_count ? census.places : 0));
    /* A few offspring more or less are no achievement. */
    int brood =
        census.minors < CROWD ? census.minors : CROWD + census.minors / 8;
    return (Evaluation){.cost = cost,
                        .progress = cost - weights->turn * state->turn -
                                    census.minors * weights->offspring,
                        .stage = stage,
                        .phase = rng_mix(stage + 1 + brood),
                        .is_lost = is_lost};
}
