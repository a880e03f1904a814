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

/* A bridge that is no part of a step has a line of its own, with no number. */
static void print_trace(const RouteSteps *steps, const Deeds *deeds)
{
    int next = 0;

    for (int i = 0; i <= steps->count; i++) {
        const RouteStep *step = i < steps->count ? &steps->items[i] : NULL;
        for (; next < deeds->count && deeds->items[next].steps == i; next++) {
            Deed deed = deeds->items[next];
            if (!step || step->verdict.action != deed.action)
                printf("- %d,%d - ahead bridge\n", deed.at.x, deed.at.y);
        }
        if (step)
            print_step(i, step);
    }
}

static void print_slabs(const RouteSteps *steps, const Deeds *deeds)
{
    printf("route");
    LIST_EACH (const RouteStep, step, *steps)
        printf(" %d,%d", step->at.x, step->at.y);
    printf("\nactions");
    LIST_EACH (const Deed, deed, *deeds)
        printf(" %s:%d,%d", deed->action == SLAB_ACTION_DIG ? "mark" : "bridge",
               deed->at.x, deed->at.y);
    putchar('\n');
}

static void print_route(const Call *call, const Map *map, const Course *course)
{
    RouteSteps steps = {0};
    Deeds deeds = {0};
    Route route = route_record(map, &course->planner, course->from,
                               course->request, &steps, &deeds);

    if (call->options[OPT_TRACE])
        print_trace(&steps, &deeds);
    if (call->options[OPT_SLABS]) {
        print_slabs(&steps, &deeds);
        printf("result %s\n", result_word(route.result));
    } else {
        printf("result %s steps %d dig %d bridges %d cost %d\n",
               result_word(route.result), route.steps, route.digs,
               route.bridges, route.cost);
    }
    free(steps.items);
    free(deeds.items);
}

void tell_of_games_digger(const Call *call, const Dungeon *dungeon)
{
    if (dungeon->scenario.is_keeperfx && !call->options[OPT_PLANNER])
        complain("this is wallhug's route; the game's, as in a survey, takes "
                 "--planner keeperfx%s",
                 call->options[OPT_FLAGS] ? "" : " and that row's --flags");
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
    call_excludes(call, OPT_SLABS, OPT_TRACE);
    if (!call->misused) {
        request.keeper = route_digger(map, from);
        print_route(call, map, &(Course){planner, from, request});
        fflush(stdout);
        tell_of_games_digger(call, dungeon);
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
     {OPT_TRACE, NULL, "print a line for every step"},
     {OPT_SLABS, NULL, "print just its slabs, its actions and its result"}},
    run};
