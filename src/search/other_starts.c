/* Doorways come first, since squares side by side are mostly alike. The rest are
 * tried only to make sure of "impossible". */
#include "search/other_starts.h"

#include "base/clock.h"
#include "search/solve.h"

enum { BRIEF_STATES = 1000, BRIEF_BYTES = 8 << 20 };

static Setup moved_to(Setup setup, Start start)
{
    setup.start = start.at;
    setup.facing = start.facing;
    return setup;
}

static bool is_cancelled(const SolveOptions *options)
{
    return options->cancel && *options->cancel;
}

/* Keeps in `best` a solution, or else a search that gave up. */
static void try_start(const Room *room, Setup *setup, Start start,
                      const SolveOptions *options, Answer *best)
{
    Setup moved = moved_to(*setup, start);
    Answer answer = is_cancelled(options) || options->seconds <= 0
                        ? (Answer){.outcome = OUTCOME_UNKNOWN}
                        : solve_in_time(room, &moved, NO_MOVES, options);

    if (answer.outcome == OUTCOME_SOLVED)
        *setup = moved;
    if (answer.outcome != OUTCOME_IMPOSSIBLE)
        *best = answer;
}

Answer solve_from_other_starts(const Room *room, Setup *setup, Answer own,
                               const SolveOptions *options)
{
    if (own.outcome == OUTCOME_SOLVED || !start_is_guessed(room, setup) ||
        turn_moves_to_finish(room, setup, NULL, room->solution) >= 0)
        return own;

    Starts doorways = guess_other_doorways(room);
    Starts all = guess_all_others(room);
    Answer best = own;
    for (int i = 0; i < doorways.count && best.outcome != OUTCOME_SOLVED; i++)
        try_start(room, setup, doorways.items[i], options, &best);

    /* These may be a thousand, so they share the time of one search. */
    SolveOptions shared = *options;
    double ends = clock_seconds() + options->seconds;
    for (int i = 0; i < all.count && best.outcome == OUTCOME_IMPOSSIBLE; i++) {
        shared.seconds = ends - clock_seconds();
        try_start(room, setup, all.items[i], &shared, &best);
    }
    free(doorways.items);
    free(all.items);
    return best;
}

static bool is_soon_disproved(const Room *room, Setup setup)
{
    Problem problem = problem_new(room, &setup, NO_MOVES);
    Answer answer =
        solve(&problem, NULL, SOLVE_PROOF,
              (Budget){.states = BRIEF_STATES, .bytes = BRIEF_BYTES});

    free(answer.moves.items);
    problem_free(&problem);
    return answer.outcome == OUTCOME_IMPOSSIBLE;
}

void guess_improve(Room *room)
{
    Setup setup = setup_alone(room);

    if (!start_is_guessed(room, &setup) || !is_soon_disproved(room, setup))
        return;
    Starts others = guess_all_others(room);
    LIST_EACH (const Start, start, others) {
        if (is_soon_disproved(room, moved_to(setup, *start)))
            continue;
        room->start = room->guess.at = start->at;
        room->facing = start->facing;
        break;
    }
    free(others.items);
}
