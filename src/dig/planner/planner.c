/* The walk that planners share: ask for a heading, step, tread, and go
 * on until the slab has something for the task. It guards against a planner
 * that never arrives by a limit on steps, not by noticing that it circles. */
#include "dig/planner/planner.h"

const char *const how_words[] = {"start", "direct", "left", "right", "planned"};

const char *result_word(Result result)
{
    static const char *const words[] = {
        "no-route",      "gave-up",  "too-long", "bad-start",
        "stuck",         "boxed-in", "bridge",   "stepped-back",
        "bridge-wanted", "marked",   "reached",  "impassable"};
    return result < RESULT_PASSABLE ? words[result - RESULT_NO_ROUTE]
                                    : "passable";
}

Traveller traveller_new(const Planner *planner, Square start, Square target)
{
    return (Traveller){.planner = *planner,
                       .at = start,
                       .before = start,
                       .target = target,
                       .heading = DIR_NONE};
}

Ending traveller_ending(const Traveller *traveller)
{
    const Digger *digger = &traveller->digger;

    /* It counts a wall at each stop but the one that it gives up at. */
    return (Ending){traveller->at,
                    digger->stops > traveller->walls ? digger->retreat
                                                     : NOWHERE,
                    digger->stops};
}

void traveller_unshare(Traveller *traveller)
{
    LIST_UNSHARE(traveller->hug);
    LIST_UNSHARE(traveller->plan);
    LIST_UNSHARE(traveller->digger.new_bridges);
}

void traveller_free(Traveller *traveller)
{
    LIST_FREE(traveller->hug);
    LIST_FREE(traveller->plan);
    LIST_FREE(traveller->digger.new_bridges);
}

void traveller_plan_step(Traveller *traveller, const Grid *grid, Square from,
                         Square to)
{
    LIST_PUSH(traveller->plan, (PlannedStep){square_toward(from, to),
                                             (uint8_t)grid_weight(grid, to)});
}

Result traveller_follow_plan(Traveller *traveller)
{
    if (!traveller->plan.count)
        return RESULT_NO_ROUTE;
    traveller->plan.count--;
    traveller->heading = traveller->plan.items[traveller->plan.count].way;
    traveller->how = HOW_PLANNED;
    return RESULT_PASSABLE;
}

/* Drops a plan that a change has made dearer or impassable. */
static void review_plan(Traveller *traveller, const Grid *grid)
{
    Square at = traveller->at;

    for (int i = traveller->plan.count - 1; i >= 0; i--) {
        PlannedStep *step = &traveller->plan.items[i];
        at = square_step(at, step->way);
        int weight = grid_weight(grid, at);
        if (!weight || weight > step->weight) {
            traveller->plan.count = 0;
            return;
        }
        step->weight = (uint8_t)weight;
    }
}

static Result step_back(Traveller *traveller)
{
    traveller->steps_back++;
    if (traveller->steps_back >
        traveller->planner.parameters[PARAMETER_STEPS_BACK])
        return RESULT_GAVE_UP;
    traveller->at = traveller->before;
    traveller->how = HOW_DIRECT;
    traveller->plan.count = 0;
    return RESULT_STEPPED_BACK;
}

HOT_INLINE Result tread(const Traveller *traveller, Square at, Grid *grid,
                        Observer *observer)
{
    SlabCost cost = *grid_cost(grid, at);

    observer_tell(observer,
                  (PlannerEvent){.kind = PLANNER_STEP,
                                 .at = at,
                                 .heading = traveller->heading,
                                 .verdict = {cost.weight, cost.action},
                                 .how = traveller->how,
                                 .best = traveller->best,
                                 .turns = traveller->turns});
    return grid->tread(grid, at);
}

Result traveller_advance(Traveller *traveller, Grid *grid, Observer *observer)
{
    Result result = RESULT_PASSABLE;

    if (planner_goes_by_footings(&traveller->planner))
        return traveller->planner.type->advance(traveller, grid, observer);
    if (!grid_weight(grid, traveller->at))
        return traveller->started ? step_back(traveller) : RESULT_BAD_START;
    review_plan(traveller, grid);
    traveller->hug_was_left = true;
    if (!traveller->started) {
        traveller->started = true;
        result = tread(traveller, traveller->at, grid, observer);
        traveller->how = HOW_DIRECT;
    }
    while (result >= RESULT_PASSABLE) {
        if (square_equal(traveller->at, traveller->target))
            return RESULT_REACHED;
        if (traveller->steps == grid->width * grid->height)
            return RESULT_TOO_LONG;
        result = traveller->planner.type->choose(traveller, grid, observer);
        if (result < RESULT_PASSABLE)
            break;
        assert(!direction_is_diagonal(traveller->heading));
        traveller->before = traveller->at;
        Square to = square_step(traveller->at, traveller->heading);
        traveller->at = to;
        traveller->steps++;
        result = tread(traveller, to, grid, observer);
    }
    return result;
}
