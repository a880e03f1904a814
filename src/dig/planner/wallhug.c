/* Dungeon Keeper's ariadne wallhug: head for the target, and at a wall follow
 * it until nearer than where the wall was met. It never notices that a target
 * cannot be reached, and circles until the path limit. */
#include "dig/planner/hug.h"

static Result choose(Traveller *traveller, const Grid *grid, Observer *observer)
{
    if (how_is_hugging(traveller->how) &&
        square_distance2(traveller->at, traveller->target) >= traveller->best)
        return hug_go_on(traveller, grid, observer);
    return hug_go_direct(traveller, grid, observer);
}

const PlannerType wallhug_planner = {
    .name = "wallhug",
    .note = "hugs a wall until it is nearer than where it met it",
    .choose = choose,
    .hug_ends = "It is inside the ring, nearer than where it met the wall",
    .distance = square_distance2,
    .takes = HUG_PARAMETERS};
