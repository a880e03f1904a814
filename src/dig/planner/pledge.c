/* Pledge's algorithm: wallhug, but a hug ends when its turns add up to
 * nothing. That method is for getting out of a maze by keeping a heading,
 * and does not seek a point, so it may never arrive. */
#include "dig/planner/hug.h"

static Result choose(Traveller *traveller, const Grid *grid, Observer *observer)
{
    if (how_is_hugging(traveller->how) && traveller->turns)
        return hug_go_on(traveller, grid, observer);
    return hug_go_direct(traveller, grid, observer);
}

const PlannerType pledge_planner = {
    .name = "pledge",
    .note = "hugs a wall until its turns add up to nothing",
    .choose = choose,
    .hug_ends = "Its turns add up to nothing",
    .takes = HUG_PARAMETERS & ~(1U << PARAMETER_LEAVE)};
