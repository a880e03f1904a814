/* How a computer keeper digs in KeeperFX 1.4.0, slab for slab, as
 * clew-keeperfx(7) tells it. Several rules look like mistakes. They are the
 * game's, and real routes turn on each of them, so none is to be mended. */
#include "dig/planner/keeperfx.h"

#include "dig/planner/scouts.h"

enum {
    BIAS = 128,         /* a sixth of a slab, north and west */
    SLOPE_STEPS = 256,  /* of the game's table of secants */
    SECANT_UNIT = 8192, /* what 1 is in that table */
};

/* What every part of a turn needs. */
typedef struct {
    Traveller *traveller;
    Digger *digger;
    Grid *grid;
    Observer *observer;
    bool is_rehearsal;
} Dig;

/* round(8192 sqrt(1 + (slope / 256)^2)), by Newton's method from above. */
static int secant(int slope)
{
    int scale = SECANT_UNIT / SLOPE_STEPS;
    int square = scale * scale * (SLOPE_STEPS * SLOPE_STEPS + slope * slope);
    int root = SECANT_UNIT + scale * slope / 2;

    while (root * root > square)
        root = (root + square / root) / 2;
    return square - root * root > root ? root + 1 : root;
}

static int range(Square at, Square target, int bias)
{
    int across = abs(RANGE_OF_A_SLAB * (target.x - at.x) + bias);
    int down = abs(RANGE_OF_A_SLAB * (target.y - at.y) + bias);
    int big = int_max(across, down);

    if (!big)
        return 0;
    int slope = SLOPE_STEPS * int_min(across, down) / big;
    return (int)((int64_t)big * secant(slope) / SECANT_UNIT);
}

static int digger_range(Square at, Square target)
{
    return range(at, target, BIAS);
}

static Direction aim_from(const Dig *dig, Square at)
{
    return traveller_toward(at, dig->traveller->target);
}

static bool is_arrival(const Dig *dig, Square at)
{
    return square_equal(at, dig->traveller->target) ||
           dig->grid->is_arrival(dig->grid, at);
}

static void tell(const Dig *dig, PlannerEvent seen)
{
    seen.best = dig->traveller->best;
    seen.turns = dig->traveller->turns;
    observer_tell(dig->observer, seen);
}

/* Of a step that digs nothing. A bridge is paid for when it is built, and that
 * covers the first step on to it. */
static Verdict weigh_step(const Dig *dig, Square at)
{
    Squares *bridges = &dig->digger->new_bridges;
    Footing footing = grid_footing(dig->grid, at);

    for (int i = 0; i < bridges->count; i++) {
        if (square_equal(bridges->items[i], at)) {
            LIST_REMOVE(*bridges, i);
            return (Verdict){0, SLAB_ACTION_WALK};
        }
    }
    if (footing.straight == STRAIGHT_DIG ||
        (footing.straight != STRAIGHT_WALK && !footing.is_open))
        return (Verdict){1, SLAB_ACTION_TOUCH};
    return (Verdict){footing.weight, SLAB_ACTION_WALK};
}

/* Adds a slab to the route. */
static void list(const Dig *dig, PlannerEvent step)
{
    Traveller *traveller = dig->traveller;
    Square last = dig->digger->listed;

    step.kind = PLANNER_STEP;
    step.heading = DIR_NONE;
    if (square_equal(last, NOWHERE)) {
        step.how = HOW_START;
    } else {
        traveller->steps++;
        traveller->before = last;
        if (square_straight_steps(last, step.at) == 1)
            step.heading = square_toward(last, step.at);
    }
    dig->digger->listed = step.at;
    tell(dig, step);
}

/* The step has a verdict only if it digs. */
static void stand(const Dig *dig, PlannerEvent step)
{
    Digger *digger = dig->digger;

    digger->foot = dig->traveller->at = step.at;
    digger->has_foot = true;
    digger->has_arrived = is_arrival(dig, step.at);
    dig->traveller->how = step.how;
    if (square_equal(step.at, digger->listed))
        return;
    if (!step.verdict.weight)
        step.verdict = weigh_step(dig, step.at);
    list(dig, step);
}

static PlannerEvent direct_step(Square to)
{
    return (PlannerEvent){.at = to, .how = HOW_DIRECT, .checks = 1};
}

static Result mark_and_stand(const Dig *dig, PlannerEvent step)
{
    step.verdict =
        (Verdict){grid_footing(dig->grid, step.at).weight,
                  dig->is_rehearsal ? SLAB_ACTION_WALK : SLAB_ACTION_DIG};
    stand(dig, step);
    return dig->is_rehearsal
               ? RESULT_PASSABLE
               : dig->grid->act(dig->grid, step.at, SLAB_ACTION_DIG);
}

static Result build(const Dig *dig, Square at)
{
    Traveller *traveller = dig->traveller;

    /* For a task that has to set out afresh while it waits for this. */
    traveller->before = traveller->at;
    dig->digger->foot = traveller->at = at;
    dig->digger->has_foot = true;
    tell(dig, (PlannerEvent){.kind = PLANNER_BRIDGE,
                             .at = at,
                             .verdict = {BRIDGE_WEIGHT, SLAB_ACTION_BRIDGE},
                             .how = HOW_DIRECT});
    if (dig->is_rehearsal)
        return RESULT_REHEARSED;
    LIST_PUSH(dig->digger->new_bridges, at);
    return dig->grid->act(dig->grid, at, SLAB_ACTION_BRIDGE);
}

static Errand errand_from_foot(const Dig *dig, Direction wall)
{
    return (Errand){dig->digger->foot, dig->traveller->target, wall,
                    dig->digger->hand, observer_interest(dig->observer)};
}

static void take_hand(const Dig *dig, How hand, Direction wall)
{
    dig->digger->hand = hand;
    dig->digger->facing = facing_along(wall, hand);
}

/* Only the step that follows a stop may bridge a ford. */
static Result step_along_wall(const Dig *dig, Square from, bool may_bridge)
{
    Digger *digger = dig->digger;
    Direction side = open_side(dig->grid, from, digger->facing, digger->hand);

    if (side == DIR_NONE)
        return RESULT_STUCK;
    PlannerEvent step = {.at = square_step(from, side),
                         .how = digger->hand,
                         .checks =
                             hug_checks(hug_side(digger->facing, digger->hand),
                                        side, digger->hand)};
    Footing footing = grid_footing(dig->grid, step.at);
    if (footing.is_ford && may_bridge)
        return build(dig, step.at);
    digger->facing = traveller_toward(digger->foot, step.at);
    digger->cursor = step.at;
    if (footing.straight == STRAIGHT_DIG)
        return mark_and_stand(dig, step);
    stand(dig, step);
    return RESULT_PASSABLE;
}

/* It aims from the slab that stopped it, and not from its own, so the retreat
 * may be a slab that it has never been on, or rock. */
static Result stop(const Dig *dig, Square obstacle)
{
    Traveller *traveller = dig->traveller;
    Digger *digger = dig->digger;
    Direction wall = aim_from(dig, obstacle);

    digger->cursor = square_step(obstacle, direction_opposite(wall));
    if (!digger->has_foot)
        digger->foot = digger->cursor;
    digger->has_foot = true;
    digger->stops++;
    tell(dig, (PlannerEvent){.kind = PLANNER_RETREAT,
                             .at = digger->cursor,
                             .round = digger->stops,
                             .checks = 1});
    if (digger->stops >= DIGGER_PATIENCE &&
        square_equal(digger->cursor, digger->retreat))
        return RESULT_STUCK;
    digger->retreat = digger->cursor;
    traveller->best = digger_range(digger->foot, traveller->target);
    tell(dig, (PlannerEvent){
                  .kind = PLANNER_WALL, .at = digger->foot, .heading = wall});
    PlannerEvent verdict =
        scouts_send(dig->grid, errand_from_foot(dig, wall), dig->observer);
    traveller->walls++;
    if (traveller->walls == traveller->planner.forced_wall)
        verdict.how = traveller->planner.forced_hand;
    tell(dig, verdict);
    take_hand(dig, verdict.how, wall);
    return step_along_wall(dig, digger->foot, true);
}

static bool can_walk(const Dig *dig, Square at)
{
    return grid_footing(dig->grid, at).straight == STRAIGHT_WALK;
}

/* The first slab on the straight way that needs more than walking, or at which
 * the route arrives. */
static Square end_of_walk(const Dig *dig)
{
    Square at = dig->digger->cursor;

    while (can_walk(dig, at) && !is_arrival(dig, at))
        at = square_step(at, aim_from(dig, at));
    return at;
}

static Result go_straight(const Dig *dig)
{
    Square end = end_of_walk(dig);
    Straight entry = grid_footing(dig->grid, end).straight;

    /* The turn after a bridge walks the same slabs, and lists them then. */
    if (entry == STRAIGHT_BUILD && !dig->is_rehearsal)
        return build(dig, end);
    for (Square at = dig->digger->cursor; !square_equal(at, end);
         at = square_step(at, aim_from(dig, at)))
        stand(dig, direct_step(at));
    if (entry == STRAIGHT_BUILD)
        return build(dig, end);
    if (entry == STRAIGHT_DIG) {
        dig->digger->has_dug = true;
        return mark_and_stand(dig, direct_step(end));
    }
    if (entry == STRAIGHT_STOP && !square_equal(end, dig->traveller->target))
        return stop(dig, end);
    stand(dig, direct_step(end));
    return RESULT_PASSABLE;
}

/* The rest of a straight turn that has marked a slab. A target that comes next
 * is stood on whatever it is, and left unmarked. */
static void look_past_dig(const Dig *dig)
{
    Digger *digger = dig->digger;
    Square next = square_step(digger->foot, aim_from(dig, digger->foot));

    digger->has_dug = false;
    if (square_equal(next, dig->traveller->target)) {
        stand(dig, direct_step(next));
        return;
    }
    digger->cursor = next;
    dig->traveller->best = digger_range(digger->foot, dig->traveller->target);

    Direction wall = aim_from(dig, next);
    PlannerEvent verdict =
        scouts_send(dig->grid, errand_from_foot(dig, wall), NULL);
    verdict.kind = PLANNER_SCOUTED;
    tell(dig, verdict);
    take_hand(dig, verdict.how, wall);
}

static Result take_turn(const Dig *dig)
{
    Traveller *traveller = dig->traveller;
    const Digger *digger = dig->digger;

    if (traveller->turns == DIGGER_TURNS)
        return RESULT_TOO_LONG;
    traveller->turns++;
    if (range(digger->cursor, traveller->target, digger->stops ? BIAS : 0) <=
        traveller->best)
        return go_straight(dig);
    return step_along_wall(dig, digger->cursor, false);
}

/* False for a bad start, which the game does not check for. */
static bool set_out(Traveller *traveller, Grid *grid)
{
    Footing start = grid_footing(grid, traveller->at);

    traveller->best = INT32_MAX;
    traveller->digger = (Digger){.cursor = traveller->at,
                                 .listed = NOWHERE,
                                 .hand = HOW_RIGHT,
                                 .facing = DIR_N};
    traveller->started = start.straight != STRAIGHT_STOP || start.is_open ||
                         square_equal(traveller->at, traveller->target);
    return traveller->started;
}

static Result advance(Traveller *traveller, Grid *grid, Observer *observer)
{
    Dig dig = {traveller, &traveller->digger, grid, observer,
               traveller->planner.parameters[PARAMETER_REHEARSE] &&
                   !grid->is_live};
    Result result = RESULT_PASSABLE;

    if (!traveller->started && !set_out(traveller, grid))
        return RESULT_BAD_START;
    while (result == RESULT_PASSABLE) {
        if (dig.digger->has_arrived)
            return RESULT_REACHED;
        if (dig.digger->has_dug)
            look_past_dig(&dig);
        else
            result = take_turn(&dig);
    }
    return result;
}

const PlannerType keeperfx_planner = {
    .name = "keeperfx",
    .note = "digs as the released game does, oddities and all",
    .advance = advance,
    .hug_ends = "It is in the ring, as near as where it stopped",
    .distance = digger_range,
    .takes = 1U << PARAMETER_REHEARSE};
