#include "search/temper.h"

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
Temper temper_pick(Rng *rng, bool treks)
{
    Temper temper = {0};

    temper.monster = treks ? 1000 : ONE_OF(rng, 200, 1000, 3000, 3000);
    temper.breeder = temper.monster * ONE_OF(rng, 2, 8);
    temper.brain = temper.monster * ONE_OF(rng, -1, 1, 3);
    temper.offspring = temper.monster / (treks ? ONE_OF(rng, 3, 12, 12, 60)
                                               : ONE_OF(rng, 1, 2, 5, 20));
    temper.door = treks ? ONE_OF(rng, 0, 0, 30, 1000) : ONE_OF(rng, 0, 30, 150);
    temper.gap = ONE_OF(rng, 40, 200, 1000);
    temper.peril = ONE_OF(rng, 0, 0, 20, 100);
    temper.step = treks ? ONE_OF(rng, 0, 10, 40) : ONE_OF(rng, 3, 8, 20, 40);
    temper.trapdoor =
        treks ? ONE_OF(rng, 200, 200, 1000) : ONE_OF(rng, 20, 200);
    temper.turn = treks ? ONE_OF(rng, 0, 0, 3, 20) : ONE_OF(rng, -4, 0, 1);
    temper.seeks_breeders = treks || ONE_OF(rng, 0, 1, 1);
    temper.shares_obstacles = ONE_OF(rng, 0, 1);
    temper.stages_by_monster_places = rng_percent(rng, treks ? 25 : 50);

    temper.pose_seen = ONE_OF(rng, 15, 40, 150, 600);
    temper.phase_seen = ONE_OF(rng, 0, 8, 40, 40);
    temper.heeds_monster_places = ONE_OF(rng, 0, 1, 1);
    temper.noise = ONE_OF(rng, 4, 16);
    temper.beam = ONE_OF(rng, 0, 0, 0, 16, 40);

    temper.district_seen = ONE_OF(rng, 2, 15, 75);
    temper.camp_used = ONE_OF(rng, 25, 100, 400);
    temper.restlessness = ONE_OF(rng, 2000, 6000, 20000);
    temper.stamina = ONE_OF(rng, 75, 90, 97);
    temper.slaying = ONE_OF(rng, 20, 45, 75);
    temper.sweeping = ONE_OF(rng, 0, 30, 80);
    return temper;
}

void temper_put_luring_first(Temper *temper)
{
    temper->gap = temper->monster;
    temper->peril = int_min(temper->peril, temper->gap / 50);
    temper->shares_obstacles = false;
}

void temper_hurry(Temper *temper, Rng *rng, bool treks)
{
    if (treks) {
        temper->turn = ONE_OF(rng, 20, 60);
        temper->slaying = 85;
        temper->stamina = ONE_OF(rng, 0, 50, 75);
    } else {
        temper->turn = temper->step / 2;
        temper->beam = ONE_OF(rng, 0, 8, 16);
    }
}

static bool is_offspring(Element kind)
{
    return kind == EL_ROACH || kind == EL_EGG || kind == EL_WATERSKIPPER;
}

/* The last step into reach is worth several of the others. */
static int steps_to_lure(Prospect prospect)
{
    return prospect.gap > 1 ? 4 + int_min(prospect.gap, FARTHEST_GAP) : 0;
}

static int cost_of_reaching(const Temper *temper, Prospect prospect)
{
    int gap = steps_to_lure(prospect);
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
    bool has_brain, has_distant_lurker, is_lost;
} Census;

enum {
    BEHIND_A_DOOR = 1 << 10,
    NOT_WANTED_YET = 1 << 19,
    OUT_OF_REACH = 1 << 20
};

static bool is_beyond_hope(Element kind, Prospect prospect)
{
    if (kind == EL_BRAIN || kind == EL_NEST)
        return prospect.gap > 1;
    return prospect.gap == GAP_STRANDED && elements[kind].gait == GAIT_GROUND;
}

static Census take_census(const Temper *temper, const Outlook *outlook,
                          const State *state)
{
    const Monster *first = state_monsters(state),
                  *end = first + state->monster_count;
    Census census = {.nearest = INT_MAX};
    bool breeding = false;

    for (const Monster *monster = first; monster < end && !breeding; monster++)
        breeding = element_breeds(monster->kind);
    census.cost = breeding * STILL_BREEDING;
    for (const Monster *monster = first; monster < end; monster++) {
        Prospect prospect = outlook->prospects[monster->cell];
        bool minor = breeding && is_offspring(monster->kind),
             brain = monster->kind == EL_BRAIN, distant = prospect.gap > 1;
        int weight = minor                           ? temper->offspring
                     : element_breeds(monster->kind) ? temper->breeder
                     : brain                         ? temper->brain
                                                     : temper->monster;
        int order =
            prospect.steps + prospect.doors * BEHIND_A_DOOR +
            distant * OUT_OF_REACH +
            (weight < 0 || (minor && temper->seeks_breeders)) * NOT_WANTED_YET;
        census.cost += weight;
        census.is_lost |= is_beyond_hope(monster->kind, prospect);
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

static int cost_of_perils(const Temper *temper, const Outlook *wary,
                          const State *state)
{
    int steps = 0;

    for (int i = 0; i < state->monster_count; i++)
        steps += steps_to_lure(wary->prospects[state_monsters(state)[i].cell]);
    return temper->peril * steps;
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
    if (temper->peril && outlooks_have_perils(outlooks[OUTLOOK_WARY]))
        cost += cost_of_perils(
            temper, outlooks_get(outlooks[OUTLOOK_WARY], board, state), state);
    /* Without a brain, what no sword can reach is unlikely to come out. */
    if (census.has_distant_lurker && !census.has_brain)
        cost += temper->brain + 2 * temper->monster;
    bool is_lost = census.is_lost || (goal == GOAL_EXIT && outlook->exit.gap) ||
                   (needs_trapdoors && outlook->trapdoors_cut_off);
    cost += is_lost * LOST_CAUSE;
    if (goal == GOAL_EXIT && !state->monster_count) {
        cost += cost_of_reaching(temper, outlook->exit);
        steps = outlook->exit.steps;
    }
    if (needs_trapdoors) {
        cost += temper->trapdoor * board->trapdoors;
        steps =
            census.nearest >= BEHIND_A_DOOR ? outlook->trapdoor_steps : steps;
    }
    cost += temper->step * steps;

    bool places_count =
        temper->stages_by_monster_places && census.majors <= CROWD;
    uint64_t stage = rng_mix(hash_doors(board, needs_trapdoors) +
                             (uint64_t)census.majors * BEHIND_A_DOOR +
                             (places_count ? census.places : 0));
    /* A few offspring more or less are no achievement. */
    int brood =
        census.minors < CROWD ? census.minors : CROWD + census.minors / 8;
    return (Judgement){.cost = cost,
                       .essence = cost - temper->turn * state->turn -
                                  census.minors * temper->offspring,
                       .stage = stage,
                       .phase = rng_mix(stage + 1 + brood),
                       .is_lost = is_lost};
}
