/* clew route: one route through a map. */
#include "cli/command.h"

static void print_step(int number, const RouteStep *step)
{
    printf("%d %d,%d %s %s %s", number, step->at.x, step->at.y,
           direction_word(step->heading), how_words[step->how],
           slab_action_words[step->verdict.action]);
    if (step->robot_round > 0)
        printf(" robots:%s,%d", how_words[step->how], step->robot_round);
    puts(step->robot_round ? "" : " robots:none");
}

static ExitStatus run(Call *call)
{
    if (!call->options[OPT_FROM] || !call->options[OPT_TO])
        return call_misuse(call, "%s X,Y is missing",
                           call->options[OPT_FROM] ? "--to" : "--from");

    Dungeon *dungeon = open_dungeon(call->operands[0]);
    if (!dungeon)
        return EXIT_BAD_INPUT;
    const Map *map = &dungeon->map;
    Planner planner = call->options[OPT_PLANNER] ? call_planner(call)
                                                 : planner_usual(planners[0]);
    Square from = call_square(call, OPT_FROM, map->width, map->height);
    RouteRequest request = {
        .flags = call_flags(call, FLAG_DIG),
        .target = call_square(call, OPT_TO, map->width, map->height)};
    if (!call->misused) {
        RouteSteps steps = {0};
        request.keeper = route_digger(map, from);
        Route route = route_simulate(map, &planner, from, request,
                                     call->options[OPT_TRACE] ? &steps : NULL);
        for (int i = 0; i < steps.count; i++)
            print_step(i, &steps.items[i]);
        printf("result %s steps %d dig %d bridges %d cost %d\n",
               result_word(route.result), route.steps, route.digs,
               route.bridges, route.cost);
        free(steps.items);
    }
    dungeon_free(dungeon);
    return EXIT_DONE;
}

const Command route_command = {
    "route",
    "MAP",
    "Simulate one route through a dungeon or a KeeperFX map.",
    1,
    1,
    {{OPT_FROM, "X,Y", "the start (required)"},
     {OPT_TO, "X,Y", "the target (required)"},
     {OPT_FLAGS, "LIST", "any of dig,gold,bridge, or none; dig by default"},
     {OPT_PLANNER, "NAME", NULL},
     {OPT_TRACE, NULL, "print a line for every step"}},
    run};
