/* Times the exact search on a room, and the making of Delve's floors. */
#include "base/clock.h"
#include "delve/floor.h"
#include "delve/generate.h"
#include "files/room/room_file.h"
#include "search/bfs.h"

#include <math.h>
#include <stdio.h>

enum { REPEATS = 40, FLOORS = 1000, DEEPEST = 15 };

static void time_bfs(const Room *room)
{
    Setup setup = setup_alone(room);
    /* With no way out, this goal makes it visit every state there is. */
    setup.goal = GOAL_EXIT;
    Problem problem = problem_new(room, &setup, NO_MOVES);
    BfsProgress progress = {0};
    double seconds = INFINITY;

    for (int i = 0; i < REPEATS; i++) {
        double began = clock_seconds();

        Bfs *bfs = bfs_new(&problem, (size_t)1 << 30);
        progress = bfs_run(bfs, &(Budget){.states = UINT64_MAX});
        bfs_free(bfs);
        double pass = clock_seconds() - began;
        seconds = pass < seconds ? pass : seconds;
    }
    printf("%s: %llu states, %.2f million a second, %.1f bytes each\n",
           room->name, (unsigned long long)progress.states,
           (double)progress.states / seconds / 1e6,
           (double)progress.bytes / (double)progress.states);
    problem_free(&problem);
}

static bool time_floors(void)
{
    double total = 0, slowest = 0;
    int sound = 0;

    for (int i = 0; i < FLOORS; i++) {
        double began = clock_seconds();
        Floor floor = floor_generate(i, 1 + i % DEEPEST, NULL);
        double seconds = clock_seconds() - began;
        Floor again = floor_generate(i, 1 + i % DEEPEST, NULL);
        Setup setup = setup_alone(floor.room);
        sound += room_equal(floor.room, again.room) &&
                 turn_moves_to_finish(floor.room, &setup, NULL,
                                      floor.room->solution) > 0;
        total += seconds;
        slowest = seconds > slowest ? seconds : slowest;
        floor_free(&floor);
        floor_free(&again);
    }
    printf("floors to depth %d: %d of %d reproducible and winnable, %.3f s on "
           "average, %.3f s at most\n",
           DEEPEST, sound, FLOORS, total / FLOORS, slowest);
    return sound == FLOORS;
}

int main(int argc, char **argv)
{
    Diagnostics faults = {0};

    if (argc < 2)
        return time_floors() ? EXIT_SUCCESS : EXIT_FAILURE;
    Room *room = room_load(argv[1], &faults);
    diagnostics_free(&faults);
    if (!room)
        return EXIT_FAILURE;
    time_bfs(room);
    room_free(room);
    return EXIT_SUCCESS;
}
