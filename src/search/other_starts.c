/* A guess's squares are gathered into ways in, such as a level's rooms have. */
#include "search/other_starts.h"

#include "search/solve.h"

enum {
    FIRST_STATES = 250,
    MOST_STATES = 16000,
    MOST_WORK = 200000, /* states times creatures, which is what takes time */
    BRIEF_BYTES = 16 << 20,
    MOST_STARTS_TRIED = 64
};

/* The room may have been redrawn since the guess was made. */
static Bitboard fit_squares(const Room *room)
{
    Bitboard fit = {0};

    LIST_EACH (const Square, at, room->guess.ways_in)
        if (start_is_vacant(room, *at) && room_may_be_stood_on(room, *at))
            bitboard_put(&fit, *at, true);
    return fit;
}

static WaysIn guessed_ways_in(const Room *room, Setup setup)
{
    Bitboard fit = fit_squares(room);
    WayIn way = {.setup = setup};
    WaysIn ways = {0};

    for (way.edge = DIR_N; way.edge < DIR_NONE; way.edge += 2) {
        bool is_open[ROOM_MOST_SIDE] = {0};
        for (int i = 0; i < room_edge_length(room, way.edge); i++)
            is_open[i] =
                bitboard_has(&fit, room_edge_square(room, way.edge, i));
        ways_in_add_runs(&ways, way, room, is_open);
    }
    return ways;
}

Answer solve_from_other_starts(const Room *room, Setup *setup, Answer own,
                               const SolveOptions *options,
                               double (*clock)(void))
{
    if (own.outcome == OUTCOME_SOLVED || !start_is_guessed(room, setup) ||
        turn_moves_to_finish(room, setup, NULL, room->solution) >= 0)
        return own;

    WaysIn ways = guessed_ways_in(room, *setup);
    double ends = clock() + options->seconds;
    Answer best = own;
    for (int i = 0; i < ways.count && best.outcome != OUTCOME_SOLVED; i++) {
        SolveOptions share = *options;
        Setup won;
        share.seconds = (ends - clock()) / (ways.count - i);
        Answer answer = solve_way_in(room, &ways.items[i], &share, clock, &won);
        if (answer.outcome == OUTCOME_SOLVED)
            *setup = won;
        if (answer.outcome != OUTCOME_IMPOSSIBLE)
            best = answer;
    }
    free(ways.items);
    return best;
}

/* A search that will run out of states gets deep quickly, while one that fans
 * out does not. So it gets four times the states only for as long as that takes
 * it half as deep again. */
static bool is_soon_disproved(const Room *room, const Setup *setup)
{
    Problem problem = problem_new(room, setup, NO_MOVES);
    int most = int_min(MOST_STATES, MOST_WORK / (room->creatures.count + 1));
    Answer answer = {0};
    bool is_narrow = true;

    for (int states = int_min(FIRST_STATES, most);
         states <= most && is_narrow && answer.outcome == OUTCOME_UNKNOWN;
         states *= 4) {
        int depth = answer.depth;
        answer = solve(&problem, NULL, SOLVE_PROOF,
                       (Budget){.states = states, .bytes = BRIEF_BYTES});
        is_narrow = 2 * answer.depth >= 3 * depth;
    }
    free(answer.moves.items);
    problem_free(&problem);
    return answer.outcome == OUTCOME_IMPOSSIBLE;
}

/* The middle of each way in comes first, since squares side by side are mostly
 * alike. */
static Setups other_starts(const Room *room)
{
    WaysIn ways = guessed_ways_in(room, setup_alone(room));
    Setups starts = {0};

    LIST_EACH (const WayIn, way, ways)
        LIST_PUSH(starts, way->setup);
    LIST_EACH (const WayIn, way, ways) {
        Setups all = way_in_setups(way, room);
        for (int i = 1; i < all.count; i++)
            LIST_PUSH(starts, all.items[i]);
        free(all.items);
    }
    free(ways.items);
    return starts;
}

void guess_improve(Room *room)
{
    Setup setup = setup_alone(room);

    if (!start_is_guessed(room, &setup) || !is_soon_disproved(room, &setup))
        return;
    Setups starts = other_starts(room);
    for (int i = 0; i < starts.count && i < MOST_STARTS_TRIED; i++) {
        if (!is_soon_disproved(room, &starts.items[i])) {
            guess_move(room, &starts.items[i]);
            break;
        }
    }
    free(starts.items);
}
