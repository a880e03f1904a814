/* Wall following, and Dungeon Keeper's way of choosing a hand: two robots
 * try both ways round, and the first at the target wins. A robot stops at
 * its second wall, so in a maze neither arrives and the right hand wins by
 * default. */
#include "dig/planner/hug.h"

typedef struct {
    Square at;
    Direction heading;
    How hand;
    bool free; /* it has left the wall, and heads for the target */
    bool stopped;
} Robot;

/* These build `hug_ways` at compile time. Sides and turns are in quarters. TRY
 * is a side's direction if that side is open. WAY tries toward the hand, then
 * ahead, then away from the hand, then back. */
#define TRY(sides, side, otherwise) \
    ((sides) >> (side) % 4 & 1 ? (side) % 4 * 2 : (otherwise))
#define WAY(sides, ahead, hand)              \
    TRY(sides, (ahead) + (hand),             \
        TRY(sides, ahead,                    \
            TRY(sides, (ahead) + (hand) + 2, \
                TRY(sides, (ahead) + 2, DIR_NONE))))
#define WAYS(sides, hand)                                              \
    {                                                                  \
        WAY(sides, 0, hand), WAY(sides, 1, hand), WAY(sides, 2, hand), \
            WAY(sides, 3, hand)                                        \
    }
/* The left hand is three quarter turns clockwise, and the right is one. */
#define HANDS(sides)                   \
    {                                  \
        WAYS(sides, 3), WAYS(sides, 1) \
    }

const Direction hug_ways[16][2][4] = {
    HANDS(0),  HANDS(1),  HANDS(2),  HANDS(3), HANDS(4),  HANDS(5),
    HANDS(6),  HANDS(7),  HANDS(8),  HANDS(9), HANDS(10), HANDS(11),
    HANDS(12), HANDS(13), HANDS(14), HANDS(15)};

unsigned hug_find_sides(const Grid *grid, Square at)
{
    unsigned sides = 0;

#pragma GCC unroll 4
    for (unsigned side = 0; side < 4; side++)
        sides |=
            (unsigned)(grid_weight(grid,
                                   square_step(at, (Direction)(2 * side))) > 0)
            << side;
    return sides;
}

HOT_INLINE Direction robot_choose(Robot *robot, const Traveller *traveller,
                                  const Grid *grid)
{
    /* One step cannot bring a robot that is far outside the ring inside it. */
    int outside =
        square_distance2(robot->at, traveller->target) - traveller->best;
    if (!robot->free &&
        outside >= 2 * square_distance(robot->at, traveller->target))
        return hug_step(grid, robot->at, robot->heading, robot->hand);

    Direction way = robot_toward(robot->at, traveller->target);
    Square ahead = square_step(robot->at, way);

    if (robot->free)
        return grid_weight(grid, ahead) ? way : DIR_NONE;
    robot->free =
        square_distance2(ahead, traveller->target) < traveller->best &&
        grid_weight(grid, ahead);
    return robot->free ? way
                       : hug_step(grid, robot->at, robot->heading, robot->hand);
}

HOT_INLINE void robot_step(Robot *robot, const Traveller *traveller,
                           const Grid *grid, Direction blocked, int round)
{
    robot->heading = round == 1
                         ? hug_first_step(grid, robot->at, blocked, robot->hand)
                         : robot_choose(robot, traveller, grid);
    robot->stopped = robot->heading == DIR_NONE;
    robot->at = square_step(robot->at, robot->heading);
}

/* The round in which a robot arrives, or 0 if it does not within so many. */
static int robot_run(How hand, const Traveller *traveller, const Grid *grid,
                     Direction blocked, int rounds)
{
    Robot robot = {.at = traveller->at, .hand = hand};

    for (int round = 1; !robot.stopped; round++) {
        int steps_left = square_straight_steps(robot.at, traveller->target);
        if (!steps_left)
            return round - 1;
        if (round - 1 + steps_left > rounds)
            break;
        robot_step(&robot, traveller, grid, blocked, round);
    }
    return 0;
}

static How hand_of(const Traveller *traveller, Parameter parameter)
{
    return traveller->planner.parameters[parameter] ? HOW_RIGHT : HOW_LEFT;
}

/* In lock step, for an observer that wants each step. */
static PlannerEvent show_robots(const Traveller *traveller, const Grid *grid,
                                Direction blocked, Observer *observer)
{
    How first = hand_of(traveller, PARAMETER_FIRST);
    Robot robots[] = {{.at = traveller->at, .hand = first},
                      {.at = traveller->at, .hand = how_other_hand(first)}};
    PlannerEvent verdict = {.how = hand_of(traveller, PARAMETER_HAND)};

    for (int round = 1;
         round <= traveller->planner.parameters[PARAMETER_ROUNDS] &&
         verdict.stopped < COUNT_OF(robots);
         round++) {
        for (Robot *robot = robots; robot < robots + COUNT_OF(robots);
             robot++) {
            if (robot->stopped)
                continue;
            Direction tried =
                round == 1 ? blocked : hug_side(robot->heading, robot->hand);
            robot_step(robot, traveller, grid, blocked, round);
            if (robot->stopped)
                verdict.stopped++;
            observer_tell_robot(
                observer, robot->at, robot->hand, round,
                robot->free ? 1
                            : hug_checks(tried, robot->heading, robot->hand),
                robot->stopped);
            if (square_equal(robot->at, traveller->target))
                return (PlannerEvent){.how = robot->hand, .round = round};
        }
    }
    return verdict;
}

/* The robots never meet, so each can be run alone. The usual hand wins unless
 * the other arrives, so mostly its robot need not run. */
static PlannerEvent run_robots(const Traveller *traveller, const Grid *grid,
                               Direction blocked, Interest interest)
{
    How usual = hand_of(traveller, PARAMETER_HAND);
    int rounds = traveller->planner.parameters[PARAMETER_ROUNDS];
    int other =
        robot_run(how_other_hand(usual), traveller, grid, blocked, rounds);

    /* The usual hand has to beat that, or if it moves first, to match it. */
    if (other)
        rounds =
            usual == hand_of(traveller, PARAMETER_FIRST) ? other : other - 1;
    int own = other || interest >= INTEREST_ROUNDS
                  ? robot_run(usual, traveller, grid, blocked, rounds)
                  : 0;
    return (PlannerEvent){.how = other && !own ? how_other_hand(usual) : usual,
                          .round = own ? own : other};
}

static How ask_robots(Traveller *traveller, const Grid *grid, Direction blocked,
                      Observer *observer)
{
    Interest interest = observer_interest(observer);
    PlannerEvent verdict = interest == INTEREST_ROBOTS
                               ? show_robots(traveller, grid, blocked, observer)
                               : run_robots(traveller, grid, blocked, interest);

    verdict.kind = PLANNER_HAND;
    verdict.at = traveller->at;
    traveller->walls++;
    if (traveller->walls == traveller->planner.forced_wall)
        verdict.how = traveller->planner.forced_hand;
    observer_tell(observer, verdict);
    return verdict.how;
}

/* Going back counts as two turns away from the hand. */
static Result turn_to(Traveller *traveller, Direction from, Direction way)
{
    static const int toward_hand[] = {0, 1, -2, -1};

    if (way == DIR_NONE)
        return RESULT_BOXED_IN;
    int eighths = traveller->how == HOW_RIGHT ? way - from : from - way;
    traveller->turns += toward_hand[(eighths & 7) / 2];
    traveller->heading = way;
    return RESULT_PASSABLE;
}

/* For Pledge's count. A hug begins by turning away from the hand until the
 * way is open: by one quarter, by two to go back, or else by three. */
static int first_turns(const Traveller *traveller, Direction blocked)
{
    if (traveller->heading == hug_side(blocked, how_other_hand(traveller->how)))
        return -1;
    return traveller->heading == direction_opposite(blocked) ? -2 : -3;
}

Result hug_go_direct(Traveller *traveller, const Grid *grid, Observer *observer)
{
    Direction way = traveller_toward(traveller->at, traveller->target);

    traveller->how = HOW_DIRECT;
    traveller->heading = way;
    if (grid_weight(grid, square_step(traveller->at, way)))
        return RESULT_PASSABLE;
    /* Distances are whole numbers, so "as close" is "closer than one more". */
    traveller->best = square_distance2(traveller->at, traveller->target) +
                      traveller->planner.parameters[PARAMETER_LEAVE];
    traveller->hug.count = 0;
    traveller->hug_was_left = false;
    observer_tell(observer, (PlannerEvent){.kind = PLANNER_WALL,
                                           .at = traveller->at,
                                           .heading = way,
                                           .best = traveller->best});
    traveller->how = ask_robots(traveller, grid, way, observer);
    Result result =
        turn_to(traveller, way,
                hug_first_step(grid, traveller->at, way, traveller->how));
    traveller->turns = first_turns(traveller, way);
    return result;
}

/* Notes his pose, and returns whether the hug has had it before. */
static bool comes_round(Traveller *traveller)
{
    for (int i = 0; traveller->hug_was_left && i < traveller->hug.count; i++)
        if (square_equal(traveller->hug.items[i].at, traveller->at) &&
            traveller->hug.items[i].heading == traveller->heading)
            return true;
    LIST_PUSH(traveller->hug, (Pose){traveller->at, traveller->heading});
    return false;
}

Result hug_go_on(Traveller *traveller, const Grid *grid, Observer *observer)
{
    if (grid->is_live && comes_round(traveller)) {
        observer_tell(observer, (PlannerEvent){.kind = PLANNER_LOST,
                                               .at = traveller->at});
        return hug_go_direct(traveller, grid, observer);
    }
    return turn_to(
        traveller, traveller->heading,
        hug_step(grid, traveller->at, traveller->heading, traveller->how));
}
