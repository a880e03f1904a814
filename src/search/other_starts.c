/* A guess's squares are gathered into ways in, such as a level's rooms have. */
#include "search/other_starts.h"

#include "search/solve.h"

enum { BRIEF_STATES = 1000, BRIEF_BYTES = 8 << 20, MOST_BRIEF_SEARCHES = 200 };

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
        int length = room_edge_length(room, way.edge);
        for (way.first = 0; way.first < length; way.first += way.count + 1) {
            way.count = 0;
            while (way.first + way.count < length &&
                   bitboard_has(&fit, room_edge_square(room, way.edge,
                                                       way.first + way.count)))
                way.count++;
            way.setup.start =
                room_edge_square(room, way.edge, way.first + way.count / 2);
            way.setup.facing = direction_opposite(way.edge);
            if (way.count)
                LIST_PUSH(ways, way);
        }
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

static bool is_soon_disproved(const Room *room, const Setup *setup)
{
    Problem problem = problem_new(room, setup, NO_MOVES);
    Answer answer =
        solve(&problem, NULL, SOLVE_PROOF,
              (Budget){.states = BRIEF_STATES, .bytes = BRIEF_BYTES});

    free(answer.moves.items);
    problem_free(&problem);
    return answer.outcome == OUTCOME_IMPOSSIBLE;
}

/* Returns whether it moved the guess there. */
static bool try_way_in(Room *room, const WayIn *way, int *searches_left)
{
    if (way_in_obstruction(way, room).kind != OBSTRUCTION_NONE)
        return false;

    Setups setups = way_in_setups(way, room);
    bool is_moved = false;
    for (int i = 0; i < setups.count && *searches_left && !is_moved; i++) {
        (*searches_left)--;
        is_moved = !is_soon_disproved(room, &setups.items[i]);
        if (is_moved)
            guess_move(room, &setups.items[i]);
    }
    free(setups.items);
    return is_moved;
}

void guess_improve(Room *room)
{
    Setup setup = setup_alone(room);
    int searches_left = MOST_BRIEF_SEARCHES;

    if (!start_is_guessed(room, &setup) || !is_soon_disproved(room, &setup))
        return;
    WaysIn ways = guessed_ways_in(room, setup);
    LIST_EACH (const WayIn, way, ways)
        if (try_way_in(room, way, &searches_left))
            break;
    free(ways.items);
}
