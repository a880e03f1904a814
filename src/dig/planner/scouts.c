/* KeeperFX's scouts. Unlike wallhug's robots they measure in king's moves, the
 * left one goes first, and if neither arrives the hand stays as it was. */
#include "dig/planner/scouts.h"

typedef struct {
    Square at;
    Direction facing;
    How hand;
    int limit; /* the reach within which it may head for the target */
    bool is_loose, has_retired;
} Scout;

static Scout scout_new(const Errand *errand, How hand)
{
    return (Scout){.at = errand->from,
                   .facing = facing_along(errand->wall, hand),
                   .hand = hand,
                   .limit = square_distance(errand->from, errand->target) - 1};
}

/* Returns how many slabs it looked at. */
HOT_INLINE int scout_move(Scout *scout, Grid *grid, Square target)
{
    int checks = 0;

    if (square_distance(scout->at, target) <= scout->limit) {
        Square ahead = square_step(scout->at, robot_toward(scout->at, target));
        checks++;
        if (grid_footing(grid, ahead).is_open) {
            scout->at = ahead;
            scout->limit = square_distance(ahead, target);
            scout->is_loose = true;
            return checks;
        }
    }
    if (scout->is_loose) {
        scout->has_retired = true;
        return checks;
    }
    Direction first = hug_side(scout->facing, scout->hand);
    Direction side = open_side(grid, scout->at, scout->facing, scout->hand);
    checks += hug_checks(first, side, scout->hand);
    /* Shut in, the game's right scout walks through the wall. */
    if (side == DIR_NONE && scout->hand == HOW_RIGHT)
        side = first;
    if (side != DIR_NONE) {
        scout->at = square_step(scout->at, side);
        scout->facing = side;
    }
    return checks;
}

/* In lock step, for an observer that wants each move. */
static PlannerEvent show_scouts(Grid *grid, const Errand *errand,
                                Observer *observer)
{
    Scout scouts[] = {scout_new(errand, HOW_LEFT),
                      scout_new(errand, HOW_RIGHT)};
    PlannerEvent verdict = {.how = errand->hand};

    for (int round = 1;
         round <= SCOUT_ROUNDS && verdict.stopped < COUNT_OF(scouts); round++) {
        for (Scout *scout = scouts; scout < scouts + COUNT_OF(scouts);
             scout++) {
            if (scout->has_retired)
                continue;
            int checks = scout_move(scout, grid, errand->target);
            if (scout->has_retired)
                verdict.stopped++;
            if (!observer)
                verdict.checks += checks;
            observer_tell_robot(observer, scout->at, scout->hand, round, checks,
                                scout->has_retired);
            if (square_equal(scout->at, errand->target))
                return (PlannerEvent){.how = scout->hand,
                                      .round = round,
                                      .checks = verdict.checks};
        }
    }
    return verdict;
}

/* The round in which a scout arrives, or 0 if it does not within so many. */
static int scout_run(Grid *grid, const Errand *errand, How hand, int rounds)
{
    Scout scout = scout_new(errand, hand);

    for (int round = 1; round <= rounds && !scout.has_retired; round++) {
        scout_move(&scout, grid, errand->target);
        int steps_left = square_straight_steps(scout.at, errand->target);
        if (!steps_left)
            return round;
        if (round + steps_left > rounds)
            break;
    }
    return 0;
}

/* The hand stays unless the other scout arrives, so mostly its own need not
 * run.
 */
static PlannerEvent run_scouts(Grid *grid, const Errand *errand)
{
    How other_hand = how_other_hand(errand->hand);
    int other = scout_run(grid, errand, other_hand, SCOUT_ROUNDS);
    int rounds = SCOUT_ROUNDS;

    if (other)
        rounds = errand->hand == HOW_LEFT ? other : other - 1;
    int own = other || errand->interest >= INTEREST_ROUNDS
                  ? scout_run(grid, errand, errand->hand, rounds)
                  : 0;
    return (PlannerEvent){.how = other && !own ? other_hand : errand->hand,
                          .round = own ? own : other};
}

PlannerEvent scouts_send(Grid *grid, Errand errand, Observer *observer)
{
    PlannerEvent verdict = errand.interest == INTEREST_ROBOTS
                               ? show_scouts(grid, &errand, observer)
                               : run_scouts(grid, &errand);

    verdict.kind = PLANNER_HAND;
    verdict.at = errand.from;
    return verdict;
}
