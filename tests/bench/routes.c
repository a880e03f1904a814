/* Runs every planner over a list of routes, and prints reach, length, cost and
 * time. Each line of the list, after its heading, has a map (relative to the
 * list), a start, a target and flags, with tabs between. */
#include "base/clock.h"
#include "base/disk.h"
#include "dig/generate.h"
#include "dig/route.h"
#include "files/dungeon/dungeon_file.h"

#include <math.h>
#include <stdio.h>

enum { REPEATS = 200, GENERATED_MAPS = 20, ROUTES_A_MAP = 40 };

typedef struct {
    const Map *map;
    Square from;
    RouteRequest request;
    int fewest, cheapest;
} Trip;

typedef struct {
    LIST(Trip) trips;
    LIST(Dungeon *) dungeons;
} Course;

static void add_trip(Course *course, Square from, Square to, Flags flags)
{
    const Map *map = &course->dungeons.items[course->dungeons.count - 1]->map;
    Trip trip = {.map = map,
                 .from = from,
                 .request = {.keeper = route_digger(map, from),
                             .flags = flags,
                             .target = to}};

    trip.fewest = route_fewest_steps(map, from, trip.request);
    trip.cheapest = route_lowest_cost(map, from, trip.request);
    if (trip.fewest)
        LIST_PUSH(course->trips, trip);
}

static bool read_list(Course *course, const char *path)
{
    FILE *list = fopen(path, "r");
    char line[1024], name[256], last[256] = "", from[32], to[32], flags[32];
    char *folder = path_folder(path);
    bool sound = list && fgets(line, sizeof line, list);

    while (sound && fgets(line, sizeof line, list) &&
           sscanf(line, "%255s %31s %31s %31s", name, from, to, flags) == 4) {
        Square start = NOWHERE, target = NOWHERE;
        Flags set = 0;
        if (!course->dungeons.items || strcmp(name, last) != 0) {
            Diagnostics faults = {0};
            char *map = path_join(folder, name);
            LIST_PUSH(course->dungeons, dungeon_load(map, &faults));
            snprintf(last, sizeof last, "%s", name);
            diagnostics_free(&faults);
            free(map);
        }
        const Dungeon *dungeon =
            course->dungeons.items[course->dungeons.count - 1];
        sound = dungeon && square_parse(from, &start) &&
                square_parse(to, &target) && flags_parse(flags, &set) &&
                map_contains(&dungeon->map, start) &&
                map_contains(&dungeon->map, target);
        if (sound)
            add_trip(course, start, target, set);
    }
    if (list)
        fclose(list);
    free(folder);
    return sound;
}

static void generate_list(Course *course)
{
    Rng rng = {1};

    for (int seed = 1; seed <= GENERATED_MAPS; seed++) {
        Dungeon *dungeon = dungeon_generate(seed);
        LIST_PUSH(course->dungeons, dungeon);
        for (int i = 0; i < ROUTES_A_MAP; i++)
            add_trip(course, map_heart(&dungeon->map, 0),
                     generate_spot(&dungeon->map, &rng, 1), FLAGS_ALL);
    }
}

static void measure(const Course *course, Planner chosen)
{
    const Planner *planner = &chosen;
    int reachable = 0, reached = 0, refused = 0;
    double length = 0, cost = 0, seconds = INFINITY;

    LIST_EACH (const Trip, trip, course->trips) {
        Route route =
            route_simulate(trip->map, planner, trip->from, trip->request, NULL);
        refused += route.result == RESULT_NO_ROUTE;
        reachable += trip->fewest > 0;
        if (route.result != RESULT_REACHED || trip->fewest < 0)
            continue;
        reached++;
        length += (double)route.steps / trip->fewest;
        cost += (double)route.cost / trip->cheapest;
    }
    /* The fastest pass is the one that other programs disturbed least. */
    for (int i = 0; i < REPEATS; i++) {
        double began = clock_seconds();
        LIST_EACH (const Trip, trip, course->trips)
            if (trip->fewest > 0)
                route_simulate(trip->map, planner, trip->from, trip->request,
                               NULL);
        double pass = clock_seconds() - began;
        seconds = pass < seconds ? pass : seconds;
    }
    printf("%-8s %5d of %-5d %5d of %-5d %6.2f %6.2f %8.1f\n",
           planner->type->name, reached, reachable, refused,
           course->trips.count - reachable, length / reached, cost / reached,
           seconds / reachable * 1e6);
}

int main(int argc, char **argv)
{
    Course course = {0};
    bool sound = argc < 2 || read_list(&course, argv[1]);

    if (argc < 2)
        generate_list(&course);
    if (sound)
        puts("planner     reached        no-route     length   cost  us/route");
    else
        fprintf(stderr, "cannot read the routes of %s\n", argv[1]);
    for (int i = 0; sound && i < planner_count; i++)
        measure(&course, planner_usual(planners[i]));
    for (int i = 0; i < course.dungeons.count; i++)
        dungeon_free(course.dungeons.items[i]);
    free(course.dungeons.items);
    free(course.trips.items);
    return !sound;
}
