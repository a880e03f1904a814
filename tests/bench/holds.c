/* The solver on a hold, as a player needs it. Each room with monsters has to be
 * cleared, and then in a second try conquered and left, from a way in that its
 * level offers. Every third such room is counted apart, so that it can be kept
 * out of any tuning. Then each level is played, unless all its rooms are
 * missing. */
#include "base/clock.h"
#include "files/hold/hold_file.h"
#include "level/level_check.h"
#include "search/any_way_in.h"
#include "search/level_bot.h"

#include <stdio.h>

enum { APART = 3 };

static const char usage[] =
    "usage: holds HOLD SECONDS-A-LEVEL SECONDS-A-ROOM [LEVEL...]\n"
    "With 0 seconds, that part is left out.\n";

static const SolveOptions usual = {.bytes = (size_t)SOLVE_USUAL_MEGABYTES << 20,
                                   .polish = POLISH_NONE};

typedef struct {
    const Levels *levels;
    Bitboard *reached;
    bool *is_chosen; /* for each level */
} Bench;

typedef struct {
    int rooms, cleared, left;
} Count;

static Outcome solve_room(const Bench *bench, int index, Goal goal,
                          double seconds)
{
    WaysIn ways = level_ways_in(bench->levels, index, bench->reached);
    SolveOptions options = usual;
    Setup won;

    options.seconds = seconds;
    LIST_EACH (WayIn, way, ways)
        way->setup.goal = goal;

    Answer answer = solve_any_way_in(bench->levels->rooms.items[index].room,
                                     ways, &options, clock_seconds, &won);
    free(answer.moves.items);
    free(ways.items);
    return answer.outcome;
}

static void try_room(const Bench *bench, int index, double seconds,
                     bool is_apart, Count *count)
{
    const LevelRoom *place = &bench->levels->rooms.items[index];
    Outcome clearing = solve_room(bench, index, GOAL_CLEAR, seconds);
    const char *how = clearing == OUTCOME_IMPOSSIBLE
                          ? "no way in from which it can be cleared"
                          : "gave up";

    count->rooms++;
    if (clearing == OUTCOME_SOLVED) {
        count->cleared++;
        if (solve_room(bench, index, GOAL_EXIT, seconds) == OUTCOME_SOLVED) {
            count->left++;
            return;
        }
        how = "cleared, but not left";
    }
    printf("level %d, %s%s: %s\n", place->level + 1, place->name,
           is_apart ? " (apart)" : "", how);
    fflush(stdout);
}

static void try_rooms(const Bench *bench, double seconds)
{
    Count tuned = {0}, apart = {0};
    int number = 0;

    for (int i = 0; i < bench->levels->rooms.count; i++) {
        const LevelRoom *place = &bench->levels->rooms.items[i];
        if (!room_has_monsters(place->room))
            continue;
        bool is_apart = ++number % APART == 0;
        if (bench->is_chosen[place->level])
            try_room(bench, i, seconds, is_apart, is_apart ? &apart : &tuned);
    }
    printf("%d rooms: %d cleared, %d also left\n", tuned.rooms + apart.rooms,
           tuned.cleared + apart.cleared, tuned.left + apart.left);
    printf("%d of them apart: %d cleared, %d also left\n", apart.rooms,
           apart.cleared, apart.left);
}

static bool is_all_missing(const Levels *levels, int level)
{
    EACH_ROOM_OF (room, levels, level)
        if (!levels->rooms.items[room].lacks)
            return false;
    return true;
}

static bool play_level(const Levels *levels, int level, double seconds)
{
    LevelOptions options = {usual, clock_seconds, NULL};
    double began = clock_seconds();

    options.solver.seconds = seconds;

    LevelAnswer answer = level_solve(levels, level, &options);
    bool finished = answer.finished;
    printf("level %d: %s, %d left, %d moves, %.1f s\n", level + 1,
           finished ? "finished" : "gave up", answer.rooms_left,
           answer.moves.count, clock_seconds() - began);
    fflush(stdout);
    level_answer_free(&answer);
    return finished;
}

static void play_levels(const Bench *bench, double seconds)
{
    int played = 0, finished = 0;

    for (int level = 0; level < bench->levels->levels.count; level++) {
        if (!bench->is_chosen[level] || is_all_missing(bench->levels, level))
            continue;
        played++;
        if (play_level(bench->levels, level, seconds))
            finished++;
    }
    printf("%d levels: %d finished\n", played, finished);
}

int main(int argc, char **argv)
{
    enum { HOLD = 1, LEVEL_SECONDS, ROOM_SECONDS, FIRST_LEVEL };

    Diagnostics faults = {0};
    Hold *hold = argc >= FIRST_LEVEL ? hold_open(argv[HOLD], &faults) : NULL;

    diagnostics_free(&faults);
    if (!hold || !hold->levels) {
        fputs(usage, stderr);
        hold_free(hold);
        return EXIT_FAILURE;
    }
    const Levels *levels = hold->levels;
    Bench bench = {levels, levels_reach(levels),
                   xcalloc(levels->levels.count, sizeof(bool))};
    double level_seconds = strtod(argv[LEVEL_SECONDS], NULL);
    double room_seconds = strtod(argv[ROOM_SECONDS], NULL);
    for (int level = 0; level < levels->levels.count; level++) {
        bench.is_chosen[level] = argc == FIRST_LEVEL;
        for (int i = FIRST_LEVEL; i < argc; i++)
            if (strtol(argv[i], NULL, 10) == level + 1)
                bench.is_chosen[level] = true;
    }
    if (room_seconds > 0)
        try_rooms(&bench, room_seconds);
    if (level_seconds > 0)
        play_levels(&bench, level_seconds);
    free(bench.is_chosen);
    free(bench.reached);
    hold_free(hold);
    return EXIT_SUCCESS;
}
