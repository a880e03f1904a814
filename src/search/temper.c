#include "search/temper.h"

#include <limits.h>

enum {
    FARTHEST_GAP = 12,
    MOST_DOORS = 12,
    LOST_CAUSE = 100000,
    CROWD = 4,
    DISTRICT = 5
};

#define ONE_OF(rng, ...) \
    ((const int[]){      \
        __VA_ARGS__})[rng_below(rng, COUNT_OF(((const int[]){__VA_ARGS__})))]

Temper temper_pick(Rng *rng, bool has_perils)
{
    Temper temper = {0};

    temper.monster = ONE_OF(rng, 200, 1000, 3000, 3000);
    temper.breeder = temper.monster * ONE_OF(rng, 2, 5, 20);
    temper.brain = temper.monster * ONE_OF(rng, -1, 1, 4);
    temper.offspring = temper.monster / ONE_OF(rng, 1, 2, 2, 5);
    temper.door = ONE_OF(rng, 0, 30, 150, 600);
    temper.gap = ONE_OF(rng, 0, 20, 400, 1500);
    temper.step = ONE_OF(rng, 3, 8, 20, 40);
    temper.trapdoor = ONE_OF(rng, 20, 200);
    temper.turn = ONE_OF(rng, -4, 0, 1);
    temper.pose_seen = ONE_OF(rng, 15, 40, 150, 600);
    temper.stage_seen = ONE_OF(rng, 0, 8, 40, 40);
    temper.heeds_monster_places = ONE_OF(rng, 0, 1, 1);
    temper.seeks_breeders = ONE_OF(rng, 0, 1);
    temper.walk_every = ONE_OF(rng, 32, 128, 1024);
    temper.noise = ONE_OF(rng, 4, 16);
    temper.beam = ONE_OF(rng, 0, 0, 0, 16, 40);
    temper.peril = ONE_OF(rng, 0, 20, 200) * has_perils;
    temper.shares_obstacles = ONE_OF(rng, 0, 1, 1);
    temper.stages_by_monster_places = ONE_OF(rng, 0, 1);
    return temper;
}

static bool breeds(Element kind)
{
    return kind == EL_QUEEN || kind == EL_NEST;
}

static bool is_offspring(Element kind)
{
    return kind == EL_ROACH || kind == EL_EGG || kind == EL_WATERSKIPPER;
}

static int cost_of_reaching(const Temper *temper, Prospect prospect)
{
    int gap = prospect.gap > 1 ? 4 + int_min(prospect.gap, FARTHEST_GAP) : 0;
    return temper->door *
               (gap ? MOST_DOORS : int_min(prospect.doors, MOST_DOORS)) +
           temper->gap * gap;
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
    bool has_brain, has_distant_lurker;
} Census;

enum {
    BEHIND_A_DOOR = 1 << 10,
    NOT_WANTED_YET = 1 << 19,
    OUT_OF_REACH = 1 << 20
};

static Census take_census(const Temper *temper, const Outlook *outlook,
                          const State *state)
{
    const Monster *first = state_monsters(state),
                  *end = first + state->monster_count;
    Census census = {.nearest = INT_MAX};
    bool breeding = false;

    for (const Monster *monster = first; monster < end && !breeding; monster++)
        breeding = breeds(monster->kind);
    for (const Monster *monster = first; monster < end; monster++) {
        Prospect prospect = outlook->prospects[monster->cell];
        bool minor = breeding && is_offspring(monster->kind),
             brain = monster->kind == EL_BRAIN, distant = prospect.gap > 1;
        int weight = minor                   ? temper->offspring
                     : breeds(monster->kind) ? temper->breeder
                     : brain                 ? temper->brain
                                             : temper->monster;
        int order =
            prospect.steps + prospect.doors * BEHIND_A_DOOR +
            distant * OUT_OF_REACH +
            (weight < 0 || (minor && temper->seeks_breeders)) * NOT_WANTED_YET;
        census.cost += weight;
        census.minors += minor;
        if (order < census.nearest) {
            census.nearest = order;
            census.steps = prospect.steps;
        }
        if (minor)
            continue;
        census.majors++;
        census.obstacles += cost_of_reaching(temper, prospect);
        census.obstructed += prospect.doors || distant;
        census.places += rng_mix(monster->x / DISTRICT +
                                 monster->y / DISTRICT * ROOM_MOST_SIDE);
        census.has_brain |= brain;
        census.has_distant_lurker |= distant && element_lurks(monster->kind);
    }
    return census;
}

static int cost_of_perils(const Temper *temper, const Outlook *hopeful,
                          const Outlook *wary, const State *state)
{
    int cost = 0;

    for (int i = 0; i < state->monster_count; i++) {
        int cell = state_monsters(state)[i].cell,
            gap = wary->prospects[cell].gap;
        cost += gap > 1 ? temper->peril * (2 + gap) : 0;
        cost += hopeful->prospects[cell].gap > 1 ? LOST_CAUSE : 0;
    }
    return cost;
}

Judgement temper_judge(const Temper *temper,
                       Outlooks *const outlooks[OUTLOOK_MOODS],
                       const Board *board, const State *state, Goal goal)
{
    const Outlook *outlook =
        outlooks_get(outlooks[OUTLOOK_HOPEFUL], board, state);
    Census census = take_census(temper, outlook, state);
    int cost = census.cost + temper->turn * state->turn, steps = census.steps;
    bool needs_trapdoors =
        outlook->meets_red_door &&
        (census.obstructed || (goal == GOAL_EXIT && outlook->exit.doors));

    cost += temper->shares_obstacles && census.obstructed > CROWD
                ? census.obstacles / census.obstructed * CROWD
                : census.obstacles;
    if (temper->peril)
        cost += cost_of_perils(
            temper, outlook, outlooks_get(outlooks[OUTLOOK_WARY], board, state),
            state);
    /* Without a brain, what no sword can reach is unlikely to come out. */
    if (census.has_distant_lurker && !census.has_brain)
        cost += temper->brain + 2 * temper->monster;
    if (goal == GOAL_EXIT && outlook->exit.gap)
        cost += LOST_CAUSE;
    if (goal == GOAL_EXIT && !state->monster_count) {
        cost += cost_of_reaching(temper, outlook->exit);
        steps = outlook->exit.steps;
    }
    if (needs_trapdoors) {
        cost += temper->trapdoor * board->trapdoors +
                (outlook->trapdoors_cut_off ? LOST_CAUSE : 0);
        steps =
            census.nearest >= BEHIND_A_DOOR ? outlook->trapdoor_steps : steps;
    }
    /* A few offspring more or less are no achievement. */
    uint64_t stage =
        hash_doors(board, needs_trapdoors) +
        (uint64_t)census.majors * BEHIND_A_DOOR +
        (census.minors < CROWD ? census.minors : CROWD + census.minors / 8);
    return (Judgement){cost + temper->step * steps,
                       rng_mix(stage + (temper->stages_by_monster_places &&
                                                census.majors <= CROWD
                                            ? census.places
                                            : 0))};
}
