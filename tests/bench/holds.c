/* The solver on a hold: each level, and then each room with monsters that no
 * level's moves conquered. Every third such room is counted apart, so that it
 * can be kept out of any tuning. */
#include "base/clock.h"
#include "files/hold/hold_file.h"
#include "search/level_bot.h"

#include <stdio.h>

enum { APART = 3 };

static const SolveOptions usual = {.bytes = (size_t)SOLVE_USUAL_MEGABYTES << 20,
                                   .polish = POLISH_NONE};

static bool play_level(const Levels *levels, int level, double seconds,
                       bool *conquered)
{
    LevelOptions options = {usual, clock_seconds, NULL};
    double began = clock_seconds();
    int played = 0;

    options.solver.seconds = seconds;
    LevelAnswer answer = level_solve(levels, level, &options);
    Journey *journey =
        journey_new(levels, visit_by_entrance(levels, level), RULE_COUNT);
    free(journey_replay(journey, answer.moves, true, &played));
    EACH_ROOM_OF (room, levels, level)
        conquered[room] = journey->rooms[room].conquered;
    printf("level %d: %s, %d left, %d moves, %.1f s\n", level + 1,
           answer.finished ? "finished" : "gave up", answer.rooms_left, played,
           clock_seconds() - began);
    fflush(stdout);
    journey_free(journey);
    level_answer_free(&answer);
    return answer.finished;
}

static bool clear_room(const LevelRoom *place, double seconds)
{
    SolveOptions options = usual;
    Setup setup = setup_alone(place->room);

    options.seconds = seconds;
    setup.goal = GOAL_CLEAR;
    Answer answer = solve_in_time(place->room, &setup, NO_MOVES, &options);
    if (answer.outcome != OUTCOME_SOLVED)
        printf("    level %d, %s: %s, %d left\n", place->level + 1, place->name,
               answer.outcome == OUTCOME_IMPOSSIBLE
                   ? "impossible from its start"
                   : "gave up",
               answer.fewest_monsters);
    fflush(stdout);
    free(answer.moves.items);
    return answer.outcome == OUTCOME_SOLVED;
}

int main(int argc, char **argv)
{
    Diagnostics faults = {0};
    Hold *hold = argc == 4 ? hold_open(argv[1], &faults) : NULL;
    int finished = 0, rooms[2] = {0}, cleared[2] = {0};

    diagnostics_free(&faults);
    if (!hold || !hold->levels) {
        fputs("usage: holds HOLD SECONDS-A-LEVEL SECONDS-A-ROOM\n", stderr);
        hold_free(hold);
        return EXIT_FAILURE;
    }
    const Levels *levels = hold->levels;
    bool *conquered = xcalloc(levels->rooms.count, sizeof *conquered);
    for (int level = 0; level < levels->levels.count; level++)
        finished += play_level(levels, level, strtod(argv[2], NULL), conquered);
    for (int i = 0; i < levels->rooms.count; i++) {
        if (!room_has_monsters(levels->rooms.items[i].room))
            continue;
        bool is_apart = (rooms[0] + rooms[1] + 1) % APART == 0;
        rooms[is_apart]++;
        cleared[is_apart] += conquered[i] || clear_room(&levels->rooms.items[i],
                                                        strtod(argv[3], NULL));
    }
    printf("%d of %d levels; %d of %d rooms, and %d of the %d apart\n",
           finished, levels->levels.count, cleared[0], rooms[0], cleared[1],
           rooms[1]);
    free(conquered);
    hold_free(hold);
    return EXIT_SUCCESS;
}
