/* One pass over the monsters makes a Census, and `evaluate` adds to it what the
 * goal and the red doors ask for. Kinds are known only by their traits. */
#include "search/heuristic/evaluation.h"

#include <limits.h>

#include "search/heuristic/traps.h"

/* Delve's floors depend on these. To tune one, make it a weight. */
enum {
    FARTHEST_GAP = 60, /* beyond these, one more step or door says nothing */
    MOST_DOORS = 12,
    STEPS_INTO_REACH = 4, /* the last step of a lure is worth so many more */
    LOST_CAUSE = 1 << 29, /* above any sum of weights: tried last of all */
    STILL_BREEDING = 1 << 22, /* above any brood: the last breeder goes first */
    CROWD = 4,                /* more monsters than this are not told apart */
    ABOVE_ANY_BROOD = 1 << 10, /* keeps two counts apart in a hash */
    BROOD_A_PHASE = 8,         /* past a crowd, so many more make a new phase */
    TAR_A_STAGE = 4,
    LURING_BLOCK = 5 /* the side of the squares that count as one place */
};

static int steps_to_lure(Distance distance)
{
    return distance.gap > 1
               ? STEPS_INTO_REACH + int_min(distance.gap, FARTHEST_GAP)
               : 0;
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
    int cost;                  /* of their being alive */
    int obstacles, obstructed; /* the cost of doors and gaps, and to how many */
    int majors, minors;        /* while something breeds, the brood is minor */
    int nearest, steps; /* the rank of the one to go for, and the way to it */
    uint64_t places;    /* a hash of the majors' districts */
    int segments;       /* of serpents, heads apart */
    bool has_brain, has_distant_lurker, is_lost;
} Census;

/* What puts a monster later in the ranking than any number of steps would. */
enum {
    BEHIND_A_DOOR = 1 << 10,
    NOT_WANTED_YET = 1 << 19,
    OUT_OF_REACH = 1 << 20
};

static bool is_beyond_hope(Element kind, Distance distance)
{
    if (elements[kind].rooted)
        return distance.gap > 1;
    return distance.gap == GAP_STRANDED && elements[kind].mover == MOVER_GROUND;
}

static uint64_t hash_district(const Creature *creature)
{
    return rng_mix(creature->x / LURING_BLOCK +
                   creature->y / LURING_BLOCK * ROOM_MOST_SIDE);
}

/* No sword harms one, so what counts is its length and its way to a trap. */
static void count_serpent(Census *census, const Weights *weights,
                          const uint8_t *traps, const Creature *part)
{
    if (elements[part->kind].part_of) {
        census->segments++;
        census->cost += weights->segment;
        return;
    }
    assert(traps);
    census->majors++;
    census->cost += weights->monster + weights->trap * traps[part->cell];
    census->places += hash_district(part);
    if (traps[part->cell] == FARTHEST_TRAP)
        census->obstructed++;
}

static int weigh_monster(const Weights *weights, Element kind, bool is_minor)
{
    if (is_minor)
        return weights->monster / weights->brood_divisor;
    if (elements[kind].breeds)
        return weights->monster * weights->breeder_factor;
    if (elements[kind].steers)
        return weights->monster * weights->brain_factor;
    return weights->monster;
}

static Census take_census(const Weights *weights, const DistanceMap *map,
                          const uint8_t *traps, const State *state)
{
    const Creature *first = state_monsters(state),
                   *end = state_creatures_end(state);
    Census census = {.nearest = INT_MAX};
    bool breeding = false;

    for (const Creature *monster = first; monster < end && !breeding; monster++)
        breeding = elements[monster->kind].breeds;
    census.cost = breeding * STILL_BREEDING;
    for (const Creature *monster = first; monster < end; monster++) {
        if (element_is_serpent(monster->kind)) {
            count_serpent(&census, weights, traps, monster);
            continue;
        }
        Distance distance = map->cells[monster->cell];
        bool minor = breeding && elements[monster->kind].bred;
        bool brain = elements[monster->kind].steers;
        bool distant = distance.gap > 1;
        int weight = weigh_monster(weights, monster->kind, minor);
        int order = distance.steps + distance.doors * BEHIND_A_DOOR;
        if (distant)
            order += OUT_OF_REACH;
        if (weight < 0 || (minor && weights->seeks_breeders))
            order += NOT_WANTED_YET;
        census.cost += weight;
        if (is_beyond_hope(monster->kind, distance))
            census.is_lost = true;
        if (minor)
            census.minors++;
        if (order < census.nearest) {
            census.nearest = order;
            census.steps = distance.steps;
        }
        if (minor)
            continue;
        census.majors++;
        census.obstacles += cost_of_reaching(weights, distance);
        census.obstructed += distance.doors || distant;
        census.places += hash_district(monster);
        if (brain)
            census.has_brain = true;
        if (distant && elements[monster->kind].lurks)
            census.has_distant_lurker = true;
    }
    return census;
}

static int cost_of_perils(const Weights *weights,
                          const DistanceMap *pessimistic, const State *state)
{
    int steps = 0;

    for (int i = state_count_mimics(state); i < state->creature_count; i++)
        if (!element_is_serpent(state_creatures(state)[i].kind))
            steps += steps_to_lure(
                pessimistic->cells[state_creatures(state)[i].cell]);
    return weights->peril * steps;
}

/* What the later elements add to a stage, which is 0 without them. */
static uint64_t hash_novelties(const State *state, int segments, int tar)
{
    uint64_t hash = (uint64_t)segments << 32 |
                    (uint64_t)(tar + TAR_A_STAGE - 1) / TAR_A_STAGE << 16 |
                    (uint64_t)state_count_mimics(state) << 2 |
                    state->invisible * 2U | state->placing;

    return rng_mix(hash);
}

Evaluation evaluate(const Weights *weights,
                    Distances *const distances[RELAXATIONS], const Board *board,
                    const State *state, Goal goal)
{
    const DistanceMap *map = distances_get(distances[OPTIMISTIC], board, state);
    Census census = {.nearest = INT_MAX};

    if (goal != GOAL_ESCAPE)
        census =
            take_census(weights, map,
                        board->has_serpents
                            ? distances_to_traps(distances[OPTIMISTIC], board)
                            : NULL,
                        state);
    int cost = census.cost + weights->turn * state->turn;
    int steps = census.steps;
    bool is_shut_out =
        census.obstructed || (goal != GOAL_CLEAR && map->exit.doors);
    bool needs_trapdoors = map->meets_red_door && is_shut_out;
    int tar = map->meets_black_door && is_shut_out ? board->tar_count : 0;

    cost += weights->shares_obstacles && census.obstructed > CROWD
                ? census.obstacles / census.obstructed * CROWD
                : census.obstacles;
    if (weights->peril && goal != GOAL_ESCAPE &&
        distances_have_perils(distances[PESSIMISTIC]))
        cost += cost_of_perils(
            weights, distances_get(distances[PESSIMISTIC], board, state),
            state);
    /* Without a brain, what no sword can reach is unlikely to come out. */
    if (census.has_distant_lurker && !census.has_brain)
        cost += (weights->brain_factor + 2) * weights->monster;
    bool is_lost = census.is_lost || (goal != GOAL_CLEAR && map->exit.gap) ||
                   (needs_trapdoors && map->trapdoors_cut_off);
    if (is_lost)
        cost += LOST_CAUSE;
    if (goal != GOAL_CLEAR && !census.majors) {
        cost += cost_of_reaching(weights, map->exit);
        steps = map->exit.steps;
    }
    if (needs_trapdoors) {
        cost += weights->trapdoor * board->trapdoors;
        if (census.nearest >= BEHIND_A_DOOR)
            steps = map->trapdoor_steps;
    }
    cost += weights->step * steps + weights->tar * tar;

    bool paths_count =
        weights->stages_by_monster_places && census.majors <= CROWD;
    uint64_t stage = rng_mix(hash_doors(board, needs_trapdoors) +
                             (uint64_t)census.majors * ABOVE_ANY_BROOD +
                             (paths_count ? census.places : 0) +
                             hash_novelties(state, census.segments, tar));
    /* A few offspring more or less are no achievement. */
    int brood = census.minors < CROWD ? census.minors
                                      : CROWD + census.minors / BROOD_A_PHASE;
    return (Evaluation){
        .cost = cost,
        .progress = cost - weights->turn * state->turn -
                    census.minors * (weights->monster / weights->brood_divisor),
        .stage = stage,
        .phase = rng_mix(stage + 1 + brood),
        .is_lost = is_lost};
}
