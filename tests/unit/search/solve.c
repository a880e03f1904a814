#include "support.h"

#include "delve/floor.h"
#include "delve/generate.h"
#include "room/monsters.h"
#include "search/compare.h"
#include "search/parallel.h"

#include <stdatomic.h>

SUITE(search_solve);

static const Budget ample = {.states = 2000000, .bytes = 256 << 20};

enum { TOO_MANY = -2, MOST_PLAIN_STATES = 1500, EVERY_PERIOD = 30 };

/* The whole picture counts, facings and all. */
static bool plain_has_seen(State *const *seen, int count, const State *state)
{
    bool timed = false;

    for (int i = 0; i < state->creature_count; i++)
        timed |= elements[state_creatures(state)[i].kind].period;
    for (int i = 0; i < count; i++)
        if (state_same_picture(seen[i], state) &&
            seen[i]->refilled == state->refilled &&
            (!(state->digging || seen[i]->digging) ||
             seen[i]->turn == state->turn) &&
            (!timed || (seen[i]->turn - state->turn) % EVERY_PERIOD == 0))
            return true;
    return false;
}

/* Every move, and a placement on every square, from every state, with nothing
 * left out of a state but its turn where nothing reads it. Returns the fewest
 * moves, or -1. */
static int plain_fewest(const Problem *problem, Workspace *workspace)
{
    const Room *room = problem->room;
    State *seen[MOST_PLAIN_STATES + MOST_MOVES_OF_A_STATE],
        *state = workspace_new_state(workspace);
    int depths[COUNT_OF(seen)] = {0};
    int count = 0, fewest = problem_is_solved(problem, problem->start) ? 0 : -1;

    seen[count++] = state_snapshot(problem->start);
    for (int next = 0; next < count && fewest == -1; next++) {
        for (int i = -MOVE_COUNT;
             i < room->width * room->height && fewest == -1; i++) {
            state_copy(state, seen[next]);
            if (!turn_play(workspace, state,
                           i < 0 ? (Move)(MOVE_COUNT + i)
                                 : move_placing((Square){i % room->width,
                                                         i / room->width}),
                           NULL))
                continue;
            if (problem_is_solved(problem, state)) {
                fewest = depths[next] + 1;
            } else if (!state_is_over(state) &&
                       !plain_has_seen(seen, count, state)) {
                depths[count] = depths[next] + 1;
                seen[count++] = state_snapshot(state);
            }
        }
        fewest = fewest == -1 && count >= MOST_PLAIN_STATES ? TOO_MANY : fewest;
    }
    while (count)
        free(seen[--count]);
    free(state);
    return fewest;
}

Test(search_solve, shortest_agrees_with_plain_breadth_first_search)
{
    Rng rng = {4};
    int solved = 0, impossible = 0, placing = 0;

    for (int i = 0; i < 600; i++) {
        Room *room = random_room(&rng, 5, 2);
        room->goal = (Goal)(i % GOAL_AS_DRAWN);
        Workspace *workspace = workspace_alone(room);
        Problem problem = problem_new(room, &workspace->setup, NO_MOVES);
        int fewest = plain_fewest(&problem, workspace);
        Answer answer = fewest == TOO_MANY ? (Answer){0}
                                           : solve(&problem, tuned_portfolio,
                                                   SOLVE_FEWEST, ample);
        if (fewest == -1)
            assert_int(answer.outcome, OUTCOME_IMPOSSIBLE);
        else if (fewest >= 0)
            cr_assert(answer.fewest && answer.moves.count == fewest, "room %d",
                      i);
        solved += fewest > 2;
        impossible += fewest == -1;
        placing += moves_count_turns(answer.moves) < answer.moves.count;
        free(answer.moves.items);
        problem_free(&problem);
        workspace_free(workspace);
        room_free(room);
    }
    cr_assert(solved > 30 && impossible > 30 && placing > 3);
}

static void assert_finds(const char *drawing)
{
    Room *room = draw_room(drawing);
    Setup setup = setup_alone(room);
    Problem problem = problem_new(room, &setup, NO_MOVES);
    Answer first = solve(&problem, tuned_portfolio, SOLVE_UNPROVED, ample),
           again = solve(&problem, tuned_portfolio, SOLVE_UNPROVED, ample);

    cr_assert(first.moves.count, "%s", drawing);
    assert_int(moves_to_finish(room, first.moves), first.moves.count);
    cr_assert(moves_equal(first.moves, again.moves));
    free(first.moves.items);
    free(again.moves.items);
    problem_free(&problem);
    room_free(room);
}

Test(search_solve,
     the_portfolio_finds_the_same_way_through_hordes_orbs_and_trapdoors)
{
    assert_finds("####################|#.....#rr.#......QQ#|#.###.#rr.%....B..."
                 "#|#...#.#rr.#........#|###.#..rr###.####G##|#@..####........."
                 "#X#|####################");
    assert_finds("############|#1.@.2.3####|#.......####|#a#b#c######|#.a.b.c."
                 "e..#|############|[legend]|a = yellow-door|b = yellow-door|c "
                 "= yellow-door|1 = orb open a close b|2 = orb toggle a toggle "
                 "b|3 = orb toggle b toggle c");
    assert_finds("____________|_@,,,,,__###|__,,_,,,.R.r|__,,,,,__###|__,_,,,__"
                 "___|__,,,_______");
}

Test(search_solve, the_portfolio_lures_monsters_out_and_minds_one_way_arrows)
{
    assert_finds(
        "#############|#...........#|#.#####^###.#|#.#.....###.#|#.#.#######.#|"
        "#.#...r.r##.#|#.#########.#|#.....@.....#|#############");
    assert_finds("###########|#r.r.#....#|#.##.>..@.#|#r...#....#|########v##|#"
                 "#####e...#|###########");
}

Test(search_solve, the_portfolio_cuts_tar_places_mimics_and_escapes)
{
    assert_finds(
        "############|#@..ttttt..#|#...ttttT..#|#...ttttt..#|############");
    assert_finds("#########|#@!.#...#|#...#.B.#|#...#...#|#########");
    assert_finds("#########|#@...##r#|#....####|#......X#|#########|[room]|"
                 "goal = escape");
}

Test(search_solve, running_out_of_states_or_memory_proves_nothing)
{
    Room *room = draw_room("##########|#@.......#|#........#|#...e..e.#|#......"
                           "..#|#________#|#________#|#w_______#|##########");
    Setup setup = setup_alone(room);
    Problem problem = problem_new(room, &setup, NO_MOVES);
    atomic_bool cancelled = true;

    assert_int(solve(&problem, tuned_portfolio, SOLVE_ANY,
                     (Budget){.states = 50, .bytes = 64 << 20})
                   .outcome,
               OUTCOME_UNKNOWN);
    cr_assert(solve(&problem, tuned_portfolio, SOLVE_PROOF,
                    (Budget){.states = 1000000, .bytes = 1})
                  .out_of_memory);
    assert_int(solve(&problem, tuned_portfolio, SOLVE_ANY, ample).outcome,
               OUTCOME_IMPOSSIBLE);
    assert_int(
        solve_in_time(room, &setup, NO_MOVES,
                      &(SolveOptions){.seconds = 200, .bytes = 256 << 20})
            .outcome,
        OUTCOME_IMPOSSIBLE);
    assert_int(solve_in_time(room, &setup, NO_MOVES,
                             &(SolveOptions){.seconds = 200,
                                             .bytes = 256 << 20,
                                             .cancel = &cancelled})
                   .outcome,
               OUTCOME_UNKNOWN);
    problem_free(&problem);
    room_free(room);
}

Test(search_solve, floors_are_reproducible_winnable_and_turn_on_steering)
{
    for (int i = 0; i < 20; i++) {
        Floor floor = floor_generate(i, 1 + i, NULL),
              again = floor_generate(i, 1 + i, NULL);
        Room *room = floor.room;
        cr_assert(room_equal(room, again.room));
        assert_int(setup_alone(room).goal, GOAL_EXIT);
        assert_int(moves_to_finish(room, room->solution), room->solution.count);
        Setup setup = setup_alone(room);
        setup.unsteered = true;
        cr_assert(1 + i < FLOOR_FIRST_LAIR_DEPTH ||
                  turn_moves_to_finish(room, &setup, NULL, room->solution) < 0);
        floor_free(&floor);
        floor_free(&again);
    }
}
