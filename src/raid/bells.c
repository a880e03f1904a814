/* The keeper always plans on the floor as it was drawn, with any boulders, so
 * what it will do from a square never depends on what it has done. */
#include "raid/bells.h"

static bool starts_a_bell(const RaidFloor *floor, int tunnel)
{
    return !tunnel || floor->tunnels.items[tunnel].bell !=
                          floor->tunnels.items[tunnel - 1].bell;
}

int bell_count(const RaidFloor *floor)
{
    int count = 0;

    for (int i = 0; raid_floor_has_bells(floor) && i < floor->tunnels.count;
         i++)
        if (starts_a_bell(floor, i))
            count++;
    return count;
}

Bell bell_numbered(const RaidFloor *floor, int number)
{
    const Pocket *heart = raid_floor_pocket(floor, POCKET_HEART);
    Bell bell = {.number = number};
    int last = floor->tunnels.count - 1, seen = -1;

    if (!raid_floor_has_bells(floor))
        return bell;
    for (int i = 0; i <= last; i++) {
        if (starts_a_bell(floor, i))
            seen++;
        if (seen == number && !bell.count)
            bell = (Bell){number, floor->tunnels.items[i].bell, i, 0};
        if (seen == number)
            bell.count++;
    }
    if (number > seen && heart && !heart->opens_at)
        return (Bell){number,
                      floor->tunnels.items[last].bell +
                          floor->gap * (number - seen),
                      last, 1};
    return bell;
}

static bool is_listed(Digs digs, Square at)
{
    LIST_EACH (const Dig, dig, digs)
        if (square_equal(dig->at, at))
            return true;
    return false;
}

/* Returns the turn on which its last step falls. */
static int plan_stretch(const RaidFloor *floor, const Map *map, Course course,
                        int turn, Digging *digging)
{
    RouteSteps steps = {0};
    Route route = course_run(map, &course, &steps);

    if (route.result != RESULT_REACHED || route.steps > LONGEST_ROUTE) {
        digging->has_stand_in = true;
        course.planner = planner_usual(&astar_planner);
        steps.count = 0;
        route = course_run(map, &course, &steps);
    }
    if (route.result != RESULT_REACHED) {
        digging->is_cut_off = true;
        steps.count = 0;
    }
    for (int i = 1; i < steps.count; i++) {
        Square at = steps.items[i].at;
        turn++;
        LIST_PUSH(digging->route, at);
        if (map_slab(map, at)->kind != SLAB_PATH &&
            !room_dig_turn(floor->room, at) && !is_listed(digging->digs, at))
            LIST_PUSH(digging->digs, (Dig){turn, at});
    }
    free(steps.items);
    return turn;
}

Digging bell_plan(const RaidFloor *floor, const Map *map, Bell bell,
                  Square target)
{
    Digging digging = {0};

    for (int i = 0; i < bell.count; i++) {
        Square from = floor->tunnels.items[bell.first + i].from;
        int turn = bell.turn;
        if (!i && bell.number == floor->rung && floor->lure.x >= 0) {
            turn = plan_stretch(floor, map,
                                raid_floor_course(floor, from, floor->lure),
                                turn, &digging);
            from = floor->lure;
        }
        plan_stretch(floor, map, raid_floor_course(floor, from, target), turn,
                     &digging);
    }
    return digging;
}

void digging_free(Digging *digging)
{
    LIST_FREE(digging->digs);
    LIST_FREE(digging->route);
}

void bell_ring(RaidFloor *floor, Square target, Digs digs)
{
    Bell bell = bell_next(floor);

    for (int i = 0; i < bell.count && bell.number < bell_count(floor); i++)
        floor->tunnels.items[bell.first + i].to = target;
    raid_floor_add_digs(floor, digs);
    floor->rung++;
    floor->lure = NOWHERE;
}

void bells_space_out(RaidFloor *floor, int turns)
{
    int number = bell_count(floor) - 1;

    /* From the last, so that each is compared with one that has not moved. */
    for (int i = floor->tunnels.count - 1; i >= 0; i--) {
        bool is_first = starts_a_bell(floor, i);
        floor->tunnels.items[i].bell += turns * number;
        if (is_first)
            number--;
    }
    floor->gap += turns;
}
