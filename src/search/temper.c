#include "search/temper.h"

#include <limits.h>

enum { FARTHEST_GAP = 12, MOST_DOORS = 12, LOST_CAUSE = 20000 };

#define ONE_OF(rng, ...) \
    ((const int[]){      \
        __VA_ARGS__})[rng_below(rng, COUNT_OF(((const int[]){__VA_ARGS__})))]

Temper temper_pick(Rng *rng, int attempt)
{
    Temper temper = {0};

    (void)attempt;
    temper.monster = ONE_OF(rng, 100, 300, 1000);
    temper.breeder = temper.monster * ONE_OF(rng, 2, 6, 20);
    temper.brain = temper.monster * ONE_OF(rng, -1, 1, 1, 4);
    temper.offspring = temper.monster / ONE_OF(rng, 1, 4, 20);
    temper.door = ONE_OF(rng, 0, 20, 100, 400);
    temper.gap = ONE_OF(rng, 10, 100, 500);
    temper.step = ONE_OF(rng, 2, 6, 16);
    temper.trapdoor = ONE_OF(rng, 10, 60, 200);
    temper.turn = ONE_OF(rng, 0, 0, 1, 3);
    temper.pose_seen = ONE_OF(rng, 2, 10, 50);
    temper.stage_seen = ONE_OF(rng, 0, 4, 32);
    temper.heeds_monster_places = ONE_OF(rng, 0, 1);
    temper.seeks_breeders = ONE_OF(rng, 0, 1);
    temper.walk_every = ONE_OF(rng, 16, 128, 1024);
    temper.noise = ONE_OF(rng, 1, 8, 40);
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
static uint64_t hash_doors(const Board *board)
{
    uint64_t hash = (uint64_t)board->trapdoors;

    for (int word = 0; word * 64 < board->bit_count; word++)
        hash = rng_mix(hash ^ (board->flipped[word] & board->door_bits[word]));
    return hash;
}

Judgement temper_judge(const Temper *temper, Outlooks *outlooks,
                       const Board *board, const State *state, Goal goal)
{
    const Outlook *outlook = outlooks_get(outlooks, board, state->beethro.cell);
    const Monster *first = state_monsters(state),
                  *end = first + state->monster_count;
    int breeders = 0, counted = 0, cost = 0, nearest = INT_MAX, steps = 0;
    bool shut_in = false;

    for (const Monster *monster = first; monster < end; monster++)
        breeders += breeds(monster->kind);
    for (const Monster *monster = first; monster < end; monster++) {
        Prospect prospect = outlook->prospects[monster->cell];
        bool minor = breeders && is_offspring(monster->kind);
        int weight = minor                       ? temper->offspring
                     : breeds(monster->kind)     ? temper->breeder
                     : monster->kind == EL_BRAIN ? temper->brain
                                                 : temper->monster;
        int obstacles = cost_of_reaching(temper, prospect);
        counted += minor ? 1 : 1024;
        cost += weight + (minor ? obstacles / 16 : obstacles);
        shut_in |= prospect.doors || prospect.gap > 1;
        int order = prospect.steps + (prospect.doors << 10) +
                    ((prospect.gap > 1) << 20) +
                    ((weight < 0 || (minor && temper->seeks_breeders)) << 19);
        if (order < nearest) {
            nearest = order;
            steps = prospect.steps;
        }
    }
    if (goal == GOAL_EXIT) {
        cost += outlook->exit.gap ? LOST_CAUSE
                : first == end    ? cost_of_reaching(temper, outlook->exit)
                                  : 0;
        steps = first == end ? outlook->exit.steps : steps;
        shut_in |= outlook->exit.doors;
    }
    if (outlook->meets_red_door && shut_in) {
        cost += temper->trapdoor * board->trapdoors +
                (outlook->trapdoors_cut_off ? LOST_CAUSE : 0);
        if (nearest >= 1 << 10)
            steps = outlook->trapdoor_steps;
    }
    /* While something breeds, a few offspring more or less are no achievement.
     */
    int crowd = counted % 1024 < 4 ? counted % 1024 : 4 + counted % 1024 / 8;
    return (Judgement){
        cost + temper->step * steps + temper->turn * state->turn,
        rng_mix(hash_doors(board) + (uint64_t)(counted / 1024) * 1024 + crowd)};
}
