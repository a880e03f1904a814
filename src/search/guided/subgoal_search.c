/* Search over subgoals, for orb puzzles, luring and long journeys, in the
 * manner of Go-Explore. Wherever a subgoal ends is a waypoint, and waypoints
 * with the same kills and doors are a stage. Each rollout picks a stage,
 * then a waypoint in it, and runs a few subgoals at random from there.
 *
 * A stage loses favour with the logarithm of its rollouts. So the best one
 * gets most of them, but one that is secretly a dead end cannot take them
 * all. The solutions wander, and none is promised. */
#include "search/guided/subgoal_search.h"

#include "room/tar.h"
#include "search/guided/attempt.h"
#include "search/guided/frontier.h"
#include "search/guided/placement.h"

/* Delve's floors depend on these and the chances below. To tune one, make it a
 * weight. */
enum {
    STAGE_SLOTS = 1 << 15,
    DISTRICT =
        3, /* the side of the squares in which waypoints are neighbours */
    LATER = 1000, /* more steps than any quarry is away */
    BLUR = 80,    /* in steps: enough that any quarry may seem the nearest */
    FREE_ROLLOUTS = 4, /* so that a stage's first few cost it little favour */
    PLACES_TRIED = 100,
    WORK_OF_A_PLACEMENT = 1000,
    LEAST_PATIENCE = 12 /* a try of every move, and one more */
};

/* Chances in a hundred. None is certain, so that every order of doing things
 * gets its turn. */
enum {
    CHANCE_OF_NEAREST = 70, /* quarry; or else distance is blurred */
    CHANCE_OF_BREEDER = 80, /* before any other quarry */
    CHANCE_OF_LEAVING = 50, /* a cleared room whose exit is open */
    CHANCE_OF_ORB = 30,
    CHANCE_OF_CUTTING = 10,      /* tar, at random */
    CHANCE_OF_CLEARING_TAR = 75, /* the same, if a black door waits */
    CHANCE_OF_MIMIC = 30,        /* as the one to act */
    CHANCE_OF_TRAPDOOR = 60,     /* as the place to go, if a red door waits */
    CHANCE_OF_PLACE = 90, /* when nothing else is picked; or else he lingers */
    CHANCE_OF_SPARING = 60,  /* trapdoors, which he may need for the way back */
    CHANCE_OF_MOVING_ON = 70 /* from a place that he has just gone to */
};

/* What a subgoal is picked by. */
typedef struct {
    const State *state;
    const Board *board;
    const DistanceMap *map;
    bool may_leave;
} Situation;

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
    int least = INT32_MAX;
    int noise = rng_percent(rng, CHANCE_OF_NEAREST) ? 2 : BLUR;
    int others = rng_percent(rng, CHANCE_OF_BREEDER) ? LATER : 0;
    int brains = weights->brain_factor < 0 ? 2 * LATER : 0;

    for (int i = state_count_mimics(state); i < state->creature_count; i++) {
        const Creature *monster = &state_creatures(state)[i];
        Distance distance = situation->map->cells[monster->cell];
        if (distance.doors || distance.gap > 1 ||
            element_is_serpent(monster->kind))
            continue;
        int order = distance.steps + rng_below(rng, noise);
        if (!elements[monster->kind].breeds)
            order += elements[monster->kind].steers ? brains : others;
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

/* Somewhere that he can walk to, at any scale from two squares to the room. */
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

/* Any that he can walk to. */
static bool pick_potion(const Situation *situation, Rng *rng, Subgoal *subgoal)
{
    const Board *board = situation->board;
    int count = 0;

    for (int bit = board->terrain_bits; bit < board->bit_count; bit++) {
        int cell = board->cell_of_bit[bit];
        if (element_is_potion(board->tiles[cell].item) &&
            can_walk_to(situation, cell) && !rng_below(rng, ++count)) {
            subgoal->kind = SUBGOAL_VISIT;
            subgoal->cell = cell;
            subgoal->prefers_mimic = false;
        }
    }
    return count;
}

/* An edge of it, and most likely a near one. */
static bool pick_tar(const Situation *situation, Rng *rng, Subgoal *subgoal)
{
    const Board *board = situation->board;
    int least = INT32_MAX;
    int noise = 2 << rng_below(rng, 6);

    for (int y = 0; y < board->room->height; y++) {
        for (uint64_t bits = board->tar.rows[y + 1]; bits; bits &= bits - 1) {
            Square at = {__builtin_ctzll(bits), y};
            if (!tar_can_be_cut(&board->tar, at) ||
                !can_strike(situation, cell_at(at)))
                continue;
            int order = situation->map->cells[cell_at(at)].steps +
                        rng_below(rng, noise);
            if (order < least) {
                least = order;
                subgoal->kind = SUBGOAL_STRIKE;
                subgoal->cell = cell_at(at);
            }
        }
    }
    return least < INT32_MAX;
}

/* In a room with none of these, it draws no random number. */
static bool pick_for_later_elements(const Situation *situation,
                                    const Weights *weights, Rng *rng,
                                    Subgoal *subgoal)
{
    if (situation->board->is_plain)
        return false;
    subgoal->prefers_mimic = rng_percent(rng, CHANCE_OF_MIMIC);
    return (rng_percent(rng, weights->drinking) &&
            pick_potion(situation, rng, subgoal)) ||
           (rng_percent(rng, situation->map->meets_black_door
                                 ? CHANCE_OF_CLEARING_TAR
                                 : CHANCE_OF_CUTTING) &&
            pick_tar(situation, rng, subgoal));
}

static void pick_purpose(const Situation *situation, const Weights *weights,
                         Rng *rng, Subgoal *subgoal)
{
    const DistanceMap *map = situation->map;

    if (pick_for_later_elements(situation, weights, rng, subgoal))
        return;
    if (map->meets_red_door && map->trapdoor_steps == 1 &&
        rng_percent(rng, weights->sweeping)) {
        subgoal->kind = SUBGOAL_SWEEP;
        return;
    }
    if (situation->may_leave && !map->exit.doors &&
        rng_percent(rng, CHANCE_OF_LEAVING)) {
        subgoal->kind = SUBGOAL_LEAVE;
        return;
    }
    if ((rng_percent(rng, weights->slaying) &&
         pick_quarry(situation, weights, rng, subgoal)) ||
        (rng_percent(rng, CHANCE_OF_ORB) &&
         pick_orb(situation, rng, subgoal)) ||
        (map->meets_red_door && rng_percent(rng, CHANCE_OF_TRAPDOOR) &&
         pick_place(situation, true, rng, subgoal)))
        return;
    if (rng_percent(rng, CHANCE_OF_PLACE))
        pick_place(situation, false, rng, subgoal);
}

Subgoal subgoal_pick(const Problem *problem, const State *state,
                     const Board *board, const DistanceMap *map,
                     const Subgoal *last, const Weights *weights, Rng *rng)
{
    Situation situation = {state, board, map,
                           !state_has_monsters(state) ||
                               problem->setup.goal == GOAL_ESCAPE};
    Subgoal subgoal = {.kind = SUBGOAL_LINGER,
                       .cell = state->beethro.cell,
                       .setup = &problem->setup};
    /* Up to 4, 8, 16 or 32 turns: short waits are the commoner need. */
    int longest = 4 << rng_below(rng, 4);

    subgoal.turns = 1 + rng_below(rng, longest);
    /* From under half a step to a step and a half. */
    subgoal.kill_gain = 3 << rng_below(rng, 3);
    /* Twice the patience, half as often. */
    subgoal.patience = LEAST_PATIENCE << __builtin_ctzll(rng_next(rng) | 256);
    subgoal.spares_trapdoors = rng_percent(rng, CHANCE_OF_SPARING);
    /* To lure a monster is to go somewhere and wait. */
    if (last->kind != SUBGOAL_VISIT || rng_percent(rng, CHANCE_OF_MOVING_ON))
        pick_purpose(&situation, weights, rng, &subgoal);
    return subgoal;
}

/* The waypoints that have the same kills and doors. */
typedef struct {
    uint64_t hash;
    Frontier waypoints;
    int progress; /* of its best waypoint */
    int rollouts;
} Stage;

typedef struct {
    Attempt *attempt;
    LIST(Stage) stages;
    uint16_t *slots; /* a hash table of stages' numbers plus one */
    Frontier agenda; /* of stages */
    size_t waypoint_bytes;
    bool trusts_is_lost; /* not if it calls even the start lost */
} SubgoalSearch;

static void put_on_agenda(SubgoalSearch *search, int index)
{
    const Stage *stage = &search->stages.items[index];
    int disfavour = search->attempt->weights.restlessness *
                    int_log_sixteenths(FREE_ROLLOUTS + stage->rollouts) / 16;

    frontier_push(&search->agenda, 0,
                  (Candidate){stage->progress + disfavour, index});
}

static Stage *find_stage(SubgoalSearch *search, Evaluation evaluation)
{
    unsigned at = evaluation.stage % STAGE_SLOTS;

    while (search->slots[at] &&
           search->stages.items[search->slots[at] - 1].hash != evaluation.stage)
        at = (at + 1) % STAGE_SLOTS;
    if (!search->slots[at]) {
        LIST_PUSH(search->stages, (Stage){.hash = evaluation.stage,
                                          .progress = evaluation.progress});
        search->slots[at] = (uint16_t)search->stages.count;
        put_on_agenda(search, search->stages.count - 1);
    }
    return &search->stages.items[search->slots[at] - 1];
}

static bool has_room(const SubgoalSearch *search)
{
    return search->stages.count < STAGE_SLOTS / 2;
}

static int district_of(const Creature *creature)
{
    return creature->y / DISTRICT * ROOM_MOST_SIDE + creature->x / DISTRICT;
}

/* Returns whether it is worth going on from. */
static bool add_waypoint(SubgoalSearch *search, int node, const State *state)
{
    Attempt *attempt = search->attempt;
    Evaluation evaluation = attempt_evaluate(attempt, node, state);

    if (!search->stages.count)
        search->trusts_is_lost = !evaluation.is_lost;
    if (evaluation.is_lost && search->trusts_is_lost)
        return false;
    tree_store(&attempt->tree, node, state);

    Stage *stage = find_stage(search, evaluation);
    int neighbours =
        attempt_tally(attempt, evaluation.stage, district_of(&state->beethro));
    /* It is as new as the newest place that anyone with a sword is in. */
    for (int i = 0; i < state_count_mimics(state); i++)
        neighbours =
            int_min(neighbours,
                    attempt_tally(attempt, evaluation.stage,
                                  ROOM_MOST_SQUARES +
                                      district_of(&state_creatures(state)[i])));
    search->waypoint_bytes -= stage->waypoints.bytes;
    frontier_push(&stage->waypoints, 0,
                  (Candidate){evaluation.cost +
                                  attempt->weights.district_seen * neighbours,
                              node});
    search->waypoint_bytes += stage->waypoints.bytes;
    stage->progress = int_min(stage->progress, evaluation.progress);
    return has_room(search);
}

/* Returns the new node, or -1. */
static int place_mimic(Attempt *attempt, int node)
{
    Move move = MOVE_WAIT;

    attempt->work += WORK_OF_A_PLACEMENT;
    if (!placements_draw(attempt->workspace, attempt->here, &attempt->rng,
                         &move, 1))
        return -1;
    turn_play(attempt->workspace, attempt->here, move, NULL);
    return attempt_add(attempt, node, (Moves){&move, 1, 0}, attempt->here);
}

static void roll_out(SubgoalSearch *search, int node)
{
    Attempt *attempt = search->attempt;
    State *here = attempt->here;
    Subgoal subgoal = {0};

    state_copy(here, tree_state(&attempt->tree, node));
    do {
        if (here->placing) {
            node = place_mimic(attempt, node);
            continue;
        }
        const Board *board = workspace_board(attempt->workspace, here);
        subgoal = subgoal_pick(
            attempt->problem, here, board,
            distances_get(attempt->distances[OPTIMISTIC], board, here),
            &subgoal, &attempt->weights, &attempt->rng);
        SubgoalResult result =
            runner_run(attempt->runner, here, &subgoal, &attempt->rng);
        attempt->work += result.work;
        budget_spend(attempt->budget, 1 + result.tries);
        if (!result.moves.count)
            return;
        state_copy(here, result.state);
        node = attempt_add(attempt, node, result.moves, here);
    } while (node >= 0 && add_waypoint(search, node, here) &&
             rng_percent(&attempt->rng, attempt->weights.stamina));
}

void subgoal_search(Attempt *attempt)
{
    SubgoalSearch search = {
        attempt, .slots = xcalloc(STAGE_SLOTS, sizeof *search.slots)};

    state_copy(attempt->here, tree_state(&attempt->tree, attempt->best));
    add_waypoint(&search, attempt->best, attempt->here);
    while (
        has_room(&search) &&
        attempt_goes_on(attempt, search.waypoint_bytes + search.agenda.bytes +
                                     sizeof(Stage) * search.stages.capacity)) {
        int index = frontier_pop(&search.agenda).item;
        Stage *stage = &search.stages.items[index];
        Candidate waypoint = frontier_pop(&stage->waypoints);
        waypoint.cost += attempt->weights.waypoint_used;
        frontier_push(&stage->waypoints, 0, waypoint);
        stage->rollouts++;
        roll_out(&search, waypoint.item);
        put_on_agenda(&search, index);
    }
    LIST_EACH (Stage, stage, search.stages)
        frontier_free(&stage->waypoints);
    LIST_FREE(search.stages);
    frontier_free(&search.agenda);
    free(search.slots);
}
