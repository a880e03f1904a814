/* The quick proof comes first, then the room's own solution, and then a search
 * from each square and facing in turn, until one is not proved impossible. */
#include "search/way_in.h"

Answer way_in_try_solution(const Room *room, Setups setups, Setup *won)
{
    LIST_EACH (const Setup, setup, setups) {
        if (!square_equal(setup->start, room->start) ||
            setup->facing != room->facing)
            continue;
        Answer answer = answer_of_solution(room, setup);
        if (answer.outcome == OUTCOME_SOLVED) {
            *won = *setup;
            return answer;
        }
    }
    return (Answer){0};
}

static Answer search(const Room *room, Setups setups, SolveOptions options,
                     double (*clock)(void), Setup *won)
{
    double ends = clock() + options.seconds;

    LIST_EACH (const Setup, setup, setups) {
        options.seconds = ends - clock();
        if (options.seconds <= 0 || (options.cancel && *options.cancel))
            return (Answer){0};
        Answer answer = solve_in_time(room, setup, NO_MOVES, &options);
        /* Another square or facing may take fewer. */
        answer.fewest = answer.fewest && setups.count == 1;
        *won = *setup;
        if (answer.outcome != OUTCOME_IMPOSSIBLE)
            return answer;
    }
    return (Answer){.outcome = OUTCOME_IMPOSSIBLE};
}

Answer solve_way_in(const Room *room, const WayIn *way,
                    const SolveOptions *options, double (*clock)(void),
                    Setup *won)
{
    Obstruction why = way_in_obstruction(way, room);

    if (why.kind != OBSTRUCTION_NONE)
        return (Answer){.outcome = OUTCOME_IMPOSSIBLE, .why = why};

    Setups setups = way_in_setups(way, room);
    Answer answer = way_in_try_solution(room, setups, won);
    if (answer.outcome != OUTCOME_SOLVED)
        answer = search(room, setups, *options, clock, won);
    free(setups.items);
    return answer;
}
