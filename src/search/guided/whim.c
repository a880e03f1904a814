#include "search/guided/whim.h"

enum { LATER = 1000, PLACES_TRIED = 100, LEAST_PATIENCE = 12 };

static bool can_walk_to(const Situation *situation, int cell)
{
    Distance distance = situation->map->cells[cell];
    return !distance.doors && !distance.gap;
}

/* Usually the nearest, and breeders before the rest. */
static bool pick_quarry(const Situation *situation, const Weights *weights,
                        Rng *rng, Subgoal *subgoal)
{
    const State *state = situation->state;
    int least = INT32_MAX, noise = rng_percent(rng, 70) ? 2 : 80;
    int others = rng_percent(rng, 80) ? LATER : 0;
    int brains = weights->brain < 0 ? 2 * LATER : 0;

    for (int i = 0; i < state->creature_count; i++) {
        const Creature *monster = &state_creatures(state)[i];
        Distance distance = situation->map->cells[monster->cell];
        if (distance.doors || distance.gap > 1)
            continue;
        int order = distance.steps + rng_below(rng, noise) +
                    (element_breeds(monster->kind) ? 0
                     : monster->kind == EL_BRAIN   ? brains
                                                   : others);
        if (order < least) {
            least = order;
            subgoal->kind = SUBGOAL_SLAY;
            subgoal->cell = monster->cell;
            subgoal->quarry = monster->kind;
        }
    }
    return subgoal->kind == SUBGOAL_SLAY;
}

static bool can_strike(const Situation *situation, int cell)
{
    for (Direction way = DIR_N; way < DIR_NONE; way++)
        if (can_walk_to(situation, cell_step(cell, way)))
            return true;
    return false;
}

/* Any one that would change a door. */
static bool pick_orb(const Situation *situation, Rng *rng, Subgoal *subgoal)
{
    const Board *board = situation->board;
    Square last = NOWHERE;
    int count = 0;

    LIST_EACH (const Wire, wire, board->room->wires) {
        bool closed = board_tile(board, wire->door)->terrain == EL_YELLOW_DOOR;
        if (square_equal(last, wire->orb) ||
            wire->verb == (closed ? VERB_CLOSE : VERB_OPEN))
            continue;
        last = wire->orb;
        if (can_strike(situation, cell_at(last)) && !rng_below(rng, ++count)) {
            subgoal->kind = SUBGOAL_STRIKE;
            subgoal->cell = cell_at(last);
        }
    }
    return count;
}

static int near(Rng *rng, int centre, int radius, int side)
{
    return rng_between(rng, int_max(0, centre - radius),
                       int_min(side - 1, centre + radius));
}

static bool pick_place(const Situation *situation, bool needs_trapdoor,
                       Rng *rng, Subgoal *subgoal)
{
    const Board *board = situation->board;
    Square beethro = state_beethro(situation->state);
    int radius = 2 << rng_below(rng, 6);

    for (int tries = 0; tries < PLACES_TRIED; tries++) {
        int x = near(rng, beethro.x, radius, board->room->width);
        Square at = {x, near(rng, beethro.y, radius, board->room->height)};
        if (can_walk_to(situation, cell_at(at)) && !square_equal(at, beethro) &&
            (!needs_trapdoor ||
             element_is_trapdoor(board_tile(board, at)->terrain))) {
            subgoal->kind = SUBGOAL_VISIT;
            subgoal->cell = cell_at(at);
            return true;
        }
    }
    return false;
}

static void pick_purpose(const Situation *situation, const Weights *weights,
                         Rng *rng, Subgoal *subgoal)
{
    const DistanceMap *map = situation->map;

    if (map->meets_red_door && map->trapdoor_steps == 1 &&
        rng_percent(rng, weights->sweeping)) {
        subgoal->kind = SUBGOAL_SWEEP;
        return;
    }
    if (!situation->state->creature_count && !map->exit.doors &&
        rng_percent(rng, 50)) {
        subgoal->kind = SUBGOAL_LEAVE;
        return;
    }
    if ((rng_percent(rng, weights->slaying) &&
         pick_quarry(situation, weights, rng, subgoal)) ||
        (rng_percent(rng, 30) && pick_orb(situation, rng, subgoal)) ||
        (map->meets_red_door && rng_percent(rng, 60) &&
         pick_place(situation, true, rng, subgoal)))
        return;
    if (rng_percent(rng, 90))
        pick_place(situation, false, rng, subgoal);
}

Subgoal pick_subgoal(const Situation *situation, const Weights *weights,
                     Rng *rng)
{
    Subgoal subgoal = {.kind = SUBGOAL_LINGER,
                       .cell = situation->state->beethro.cell};
    int longest = 4 << rng_below(rng, 4);

    subgoal.turns = 1 + rng_below(rng, longest);
    subgoal.kill_gain = 3 << rng_below(rng, 3);
    /* Twice the patience, half as often. */
    subgoal.patience = LEAST_PATIENCE << __builtin_ctzll(rng_next(rng) | 256);
    subgoal.spares_trapdoors = rng_percent(rng, 60);
    /* To lure a monster is to go somewhere and wait. */
    if (!situation->has_just_arrived || rng_percent(rng, 70))
        pick_purpose(situation, weights, rng, &subgoal);
    return subgoal;
}
