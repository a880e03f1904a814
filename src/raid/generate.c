/* Generate, solve, review, try again. The first faultless floor is taken, or
 * else the best of a fixed number, so the work is the same everywhere. */
#include "raid/generate.h"

#include "dig/planner/planners.h"
#include "raid/layout.h"
#include "raid/review.h"
#include "search/solve.h"

#include <limits.h>

enum {
    SOLVER_STATES = 40000,
    SOLVER_BYTES = 64 << 20,
    CANDIDATES = 100,
    HOPELESS_TRIES = 200, /* after which the usual planner stands in */
    LONGEST_WAIT = 6,
    MOST_MOVES_OF_A_FLOOR = 100,
    MOST_DIGS = 40,
    IDLE_PERCENT = 28,
    MOST_HIRED = 3
};

const Hireling hirelings[] = {
    {EL_GOBLIN, 75, 9}, {EL_QUEEN, 75, 5}, {EL_ROACH, 25, 1}, {EL_NONE, 0, 0}};

static FloorOffer draw_offer(Rng *rng, int depth, unsigned unwanted_kinds,
                             RaidPrize unwanted_prize)
{
    static const RaidPrize usual[] = {PRIZE_RELIC, PRIZE_RELIC,  PRIZE_TOOL,
                                      PRIZE_GOLD,  PRIZE_THREAD, PRIZE_TOOL};
    FloorOffer offer = {FLOOR_KIND_COUNT - 1, PRIZE_GOLD};

    if (depth >= RAID_FLOORS)
        return offer;
    do
        offer.kind = rng_below(rng, FLOOR_KIND_COUNT);
    while (depth < floor_kinds[offer.kind].shallowest ||
           depth > floor_kinds[offer.kind].deepest ||
           unwanted_kinds >> offer.kind & 1);
    do
        offer.prize = usual[rng_below(rng, COUNT_OF(usual))];
    while (offer.prize == unwanted_prize);
    return offer;
}

FloorOrder floor_order_first(uint64_t seed, Planner keeper)
{
    Rng rng = {rng_mix(seed)};

    return (FloorOrder){seed, keeper, 1, draw_offer(&rng, 1, 0, PRIZE_THREAD),
                        0};
}

/* Each act has a kind more than it has floors, so there are always two to
 * offer. */
FloorOrder floor_order_below(FloorOrder order, int stairs)
{
    Rng rng = {rng_mix(order.seed) + (uint64_t)order.depth};

    order.kinds_seen |= 1U << order.offer.kind;
    order.depth++;
    order.offer = draw_offer(&rng, order.depth, order.kinds_seen, PRIZE_KINDS);
    if (stairs)
        order.offer = draw_offer(&rng, order.depth,
                                 order.kinds_seen | 1U << order.offer.kind,
                                 order.offer.prize);
    return order;
}

/* Replaces the solution if it finds one, and returns whether it did. */
static bool seek_solution(Room *room, SolveMode mode, uint64_t states,
                          const atomic_bool *cancel)
{
    Setup setup = setup_alone(room);

    setup.goal = GOAL_EXIT;
    Problem problem = problem_new(room, &setup, NO_MOVES);
    Moves moves =
        solve(&problem, tuned_portfolio, mode,
              (Budget){states, SOLVER_BYTES, budget_is_cancelled, &cancel})
            .moves;
    if (moves.count)
        moves_replace(&room->solution, moves);
    problem_free(&problem);
    return moves.count;
}

/* 0 for a floor with nothing against it. A point is a hundredth of its turns
 * spent idle. */
static int dullness(const RaidFloor *floor)
{
    enum { LONG_WAIT = 1000, POINTLESS_DIGS = 12, NO_STEERING = 8 };

    Review review = review_floor(floor);
    int moves = floor->room->solution.count;
    int points = int_max(0, 100 * review.idle_turns / moves - IDLE_PERCENT) +
                 int_max(0, moves - MOST_MOVES_OF_A_FLOOR) +
                 int_max(0, floor->room->digs.count - MOST_DIGS);

    if (review.longest_wait > LONGEST_WAIT)
        points += LONG_WAIT;
    if (!review.digs_matter)
        points += POINTLESS_DIGS;
    if (floor->depth > 1 && !review.needs_steering)
        points += NO_STEERING;
    return points;
}

/* Each failure of the solver thins the crowd, which is the usual cause. */
static RaidFloor draw_floor(FloorOrder order, int failures, Rng *rng)
{
    RaidFloor floor = {.depth = order.depth,
                       .self = order.offer,
                       .planner = order.keeper,
                       .pace = USUAL_PACE};

    for (int stairs = 0; stairs < STAIRS_OF_A_FLOOR; stairs++)
        floor.below[stairs] = floor_order_below(order, stairs).offer;
    layout_floor(&floor, int_max(20, 72 + 2 * order.depth - 5 * failures), rng);
    return floor;
}

RaidFloor raid_floor_generate(FloorOrder order, const atomic_bool *cancel)
{
    Rng rng = {
        rng_mix(rng_mix(order.seed) +
                (uint64_t)(order.depth * FLOOR_KIND_COUNT + order.offer.kind))};

    RaidFloor best = {0};
    int least = INT_MAX, failures = 0;

    for (int tries = 0; least && (tries < CANDIDATES || !best.room) &&
                        !budget_is_cancelled(&cancel);
         tries++) {
        if (tries == HOPELESS_TRIES)
            order.keeper = planner_usual(&wallhug_planner);
        RaidFloor floor = draw_floor(order, failures, &rng);
        bool is_fair =
            raid_floor_plan(&floor) && !review_is_a_stroll(floor.room);
        int dull = is_fair && seek_solution(floor.room, SOLVE_UNPROVED,
                                            SOLVER_STATES, cancel)
                       ? dullness(&floor)
                       : INT_MAX;
        if (!is_fair)
            failures = int_max(0, failures - 1);
        else if (dull == INT_MAX)
            failures++;
        if (dull < least) {
            raid_floor_free(&best);
            best = floor;
            least = dull;
        } else {
            raid_floor_free(&floor);
        }
    }
    if (budget_is_cancelled(&cancel))
        raid_floor_free(&best);
    return best;
}

int hireling_price(const Hireling *hireling, unsigned owned)
{
    return hireling->price * (has_relic(owned, RELIC_EMBARGO) ? 2 : 1);
}

/* Takes the trial, and makes it the floor if it can be finished. */
static void adopt_if_fair(RaidFloor *floor, RaidFloor trial,
                          const atomic_bool *cancel)
{
    bool arrives = raid_floor_plan(&trial);
    Setup setup = setup_alone(trial.room);

    setup.goal = GOAL_EXIT;
    if (arrives &&
        (turn_moves_to_finish(trial.room, &setup, NULL, trial.room->solution) ==
             trial.room->solution.count ||
         seek_solution(trial.room, SOLVE_UNPROVED, 3 * (uint64_t)SOLVER_STATES,
                       cancel))) {
        RaidFloor old = *floor;
        *floor = trial;
        trial = old;
    }
    raid_floor_free(&trial);
}

static void apply_relics(RaidFloor *floor, unsigned owned)
{
    enum { TIRED_ROUNDS = 6, LATENESS = 9 };

    int *tuning = floor->planner.parameters;

    if (floor->planner.type->takes && has_relic(owned, RELIC_LEFT_HAND))
        tuning[PARAMETER_HAND] = tuning[PARAMETER_FIRST] = 0;
    if (floor->planner.type->takes && has_relic(owned, RELIC_LEAD_BOOTS))
        tuning[PARAMETER_ROUNDS] = TIRED_ROUNDS;
    if (has_relic(owned, RELIC_HOURGLASS))
        floor->pace++;
    if (has_relic(owned, RELIC_GREED))
        floor->pace--;
    if (has_relic(owned, RELIC_LATE_BELL))
        floor->delay += LATENESS;
}

void raid_floor_prepare(RaidFloor *floor, unsigned owned, int keeper_gold,
                        const atomic_bool *cancel)
{
    RaidFloor trial = raid_floor_clone(floor);
    const Hireling *hireling = hirelings;

    apply_relics(&trial, owned);
    floor->ignores_relics = true; /* unless the trial takes its place */
    adopt_if_fair(floor, trial, cancel);
    for (int hired = 0; hired < MOST_HIRED && floor->spares.count; hired++) {
        while (hireling->kind &&
               (hireling->shallowest > floor->depth ||
                hireling_price(hireling, owned) > keeper_gold))
            hireling++;
        if (!hireling->kind)
            break;
        keeper_gold -= hireling_price(hireling, owned);
        floor->spares.count--;
        Square at = floor->spares.items[floor->spares.count];
        trial = raid_floor_clone(floor);
        trial.hired++;
        room_add_creature(trial.room, at, hireling->kind, DIR_S);
        adopt_if_fair(floor, trial, cancel);
    }
}
