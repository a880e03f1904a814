#include "dig/planner/planners.h"

extern const Planner chain_planner, pledge_planner;

const Planner *const planners[] = {&wallhug_planner, &chain_planner,
                                   &pledge_planner, &astar_planner};
const int planner_count = COUNT_OF(planners);

_Static_assert(COUNT_OF(planners) <= MOST_PLANNERS, "raise MOST_PLANNERS");

PlannerNames planner_names(void)
{
    PlannerNames names = {{NULL}};

    for (int i = 0; i < planner_count; i++)
        names.words[i] = planners[i]->name;
    return names;
}

const Planner *planner_after(const Planner *planner)
{
    for (int i = 1; i < planner_count; i++)
        if (planners[i - 1] == planner)
            return planners[i];
    return planners[0];
}
