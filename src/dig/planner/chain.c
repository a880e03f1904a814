/* Follows the straight line to the target, as the Bug2 algorithm does. At
 * each wall a robot splits in two, one for each hand, and each hugs until it
 * stands on a later slab of the line. A wall that the line enters and leaves
 * is one that a hug goes right round, so some robot arrives whenever the
 * target can be reached. The route is not the shortest, and takes no heed of
 * weights. */
#include "dig/planner/hug.h"

/* A step of some robot. Robots that have split share the steps before. */
typedef struct {
    Square at;
    int before;
} Footprint;

typedef struct {
    int footprint;
    How how;
    Direction heading;
    int slab;             /* the last of the line that it stood on */
    Direction first_step; /* of its hug */
} Robot;

typedef LIST(Robot) Robots;

typedef struct {
    const Grid *grid;
    Observer *observer;
    Square start, target;
    int length, round;
    bool *left; /* for each slab of the line: has a robot gone on from it? */
    LIST(Footprint) footprints;
    Robots next;
} Chain;

/* The slab that is k straight steps along the line. */
static Square line_slab(const Chain *chain, int k)
{
    int dx = chain->target.x - chain->start.x;
    int dy = chain->target.y - chain->start.y;
    int along_x = (2 * k * abs(dx) + chain->length) / (2 * chain->length);
    return (Square){chain->start.x + int_sign(dx) * along_x,
                    chain->start.y + int_sign(dy) * (k - along_x)};
}

/* Slab k lies k steps from the start, so there is only one to compare with. */
static int place_on_line(const Chain *chain, Square at)
{
    int k = square_straight_steps(at, chain->start);
    return k <= chain->length && square_equal(at, line_slab(chain, k)) ? k : -1;
}

/* It has tried another way first, or this one. */
static void move(Chain *chain, Robot robot, Direction way, Direction tried)
{
    if (way == DIR_NONE)
        return;

    Square to = square_step(chain->footprints.items[robot.footprint].at, way);
    int slab = place_on_line(chain, to);
    LIST_PUSH(chain->footprints, (Footprint){to, robot.footprint});
    observer_tell_robot(chain->observer, to, robot.how, chain->round,
                        hug_checks(tried, way, robot.how), false);
    robot.footprint = chain->footprints.count - 1;
    robot.heading = way;
    if (slab > robot.slab) {
        robot.slab = slab;
        robot.how = HOW_DIRECT;
    }
    LIST_PUSH(chain->next, robot);
}

static void follow_line(Chain *chain, Robot robot, Square at)
{
    Square ahead = line_slab(chain, robot.slab + 1);
    Direction way = square_toward(at, ahead);

    if (chain->left[robot.slab])
        return;
    chain->left[robot.slab] = true;
    if (grid_weight(chain->grid, ahead)) {
        move(chain, robot, way, way);
        return;
    }
    for (robot.how = HOW_RIGHT; robot.how >= HOW_LEFT; robot.how--) {
        robot.first_step = hug_first_step(chain->grid, at, way, robot.how);
        move(chain, robot, robot.first_step, way);
    }
}

/* A robot that has come right round to its first step is dropped. */
static void run_robot(Chain *chain, Robot robot)
{
    Square at = chain->footprints.items[robot.footprint].at;

    if (robot.how == HOW_DIRECT) {
        follow_line(chain, robot, at);
        return;
    }
    Direction way = hug_step(chain->grid, at, robot.heading, robot.how);
    if (way != robot.first_step ||
        !square_equal(at, line_slab(chain, robot.slab)))
        move(chain, robot, way, hug_side(robot.heading, robot.how));
}

/* Returns the last footprint of the first robot to arrive, or -1. */
static int race(Chain *chain)
{
    Robots robots = {0};
    int arrival = -1;

    LIST_PUSH(chain->footprints, (Footprint){chain->start, -1});
    LIST_PUSH(chain->next, (Robot){.how = HOW_DIRECT});
    while (chain->next.count && arrival < 0) {
        Robots spare = robots;
        robots = chain->next;
        chain->next = spare;
        chain->next.count = 0;
        chain->round++;
        LIST_EACH (const Robot, robot, robots)
            run_robot(chain, *robot);
        LIST_EACH (const Robot, robot, chain->next)
            if (arrival < 0 && robot->slab == chain->length)
                arrival = robot->footprint;
    }
    free(robots.items);
    return arrival;
}

/* From the target backward, each slab goes on from the robot's first visit. */
static void plan_without_loops(const Chain *chain, int arrival,
                               Traveller *traveller)
{
    const Footprint *prints = chain->footprints.items;
    int width = chain->grid->width;
    int *first_visit = xmalloc(sizeof(int) * width * chain->grid->height);

    for (int i = arrival; i >= 0; i = prints[i].before)
        first_visit[prints[i].at.y * width + prints[i].at.x] = i;
    for (int i = arrival; i > 0;) {
        Square from = prints[prints[i].before].at;
        traveller_plan_step(traveller, chain->grid, from, prints[i].at);
        i = first_visit[from.y * width + from.x];
    }
    free(first_visit);
}

static Result choose(Traveller *traveller, const Grid *grid, Observer *observer)
{
    if (traveller->plan.count)
        return traveller_follow_plan(traveller);

    Chain chain = {.grid = grid,
                   .observer = observer,
                   .start = traveller->at,
                   .target = traveller->target};
    chain.length = square_straight_steps(chain.target, chain.start);
    chain.left = xcalloc(chain.length + 1, sizeof(bool));
    if (observer_interest(observer) == INTEREST_ROBOTS)
        for (int k = 1; k <= chain.length; k++)
            observer_tell(observer, (PlannerEvent){.kind = PLANNER_LINE,
                                                   .at = line_slab(&chain, k)});
    plan_without_loops(&chain, race(&chain), traveller);
    free(chain.left);
    free(chain.footprints.items);
    free(chain.next.items);
    return traveller_follow_plan(traveller);
}

const PlannerType chain_planner = {
    .name = "chain",
    .note = "sends robots both ways round every wall on the line",
    .choose = choose};
