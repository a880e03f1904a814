/* The explorer, its archive, and what one try passes on to the next. */
#include "support.h"

#include "search/explore/archive.h"
#include "search/explore/explorer.h"
#include "search/explore/numbering.h"
#include "search/parallel.h"

SUITE(search_explorer);

enum { AMPLE_BYTES = 64 << 20, AMPLE_STATES = 3000000 };

static const char orbs[] =
    "############|#1.@.2.3####|#.......####|#a#b#c######|#.a.b.c.e..#|"
    "############|[legend]|a = yellow-door|b = yellow-door|c = yellow-door|"
    "1 = orb open a close b|2 = orb toggle a toggle b|3 = orb toggle b toggle "
    "c";

/* The roach can be killed, but no sword reaches the wraithwing's cell. */
static const char hopeless[] =
    "###########|#@....r##W#|#......####|#......####|###########";

typedef struct {
    Room *room;
    Problem problem;
} Puzzle;

static Puzzle puzzle_of(const char *drawing)
{
    Room *room = draw_room(drawing);
    Setup setup = setup_alone(room);

    return (Puzzle){room, problem_new(room, &setup, NO_MOVES)};
}

static void end_puzzle(Puzzle *puzzle)
{
    problem_free(&puzzle->problem);
    room_free(puzzle->room);
}

/* In slices of so many states. */
static Moves explore(const Problem *problem, uint64_t slice)
{
    Explorer *explorer = explorer_new(problem, AMPLE_BYTES);
    Moves moves = {0};
    int number = 0;

    for (uint64_t spent = 0; !moves.count && spent < AMPLE_STATES;) {
        Budget budget = {.states = slice};
        if (!explorer_is_under_way(explorer))
            explorer_begin(explorer, number++, NO_MOVES);
        moves = explorer_run(explorer, &budget);
        spent += slice - budget.states;
    }
    explorer_free(explorer);
    return moves;
}

static void assert_explores(const char *drawing)
{
    Puzzle puzzle = puzzle_of(drawing);
    Moves whole = explore(&puzzle.problem, AMPLE_STATES);
    Moves sliced = explore(&puzzle.problem, 100);

    cr_assert(whole.count, "%s", drawing);
    assert_int(moves_to_finish(puzzle.room, whole), whole.count);
    cr_assert(moves_equal(whole, sliced));
    free(whole.items);
    free(sliced.items);
    end_puzzle(&puzzle);
}

Test(search_explorer, it_finds_the_same_way_however_its_budget_is_sliced)
{
    assert_explores(orbs);
    assert_explores("____________|_@,,,,,__###|__,,_,,,.R.r|__,,,,,__###|"
                    "__,_,,,_____|__,,,_______");
    assert_explores("#########|#@...##r#|#....####|#......X#|#########|[room]|"
                    "goal = escape");
}

Test(search_explorer, it_spends_each_mimic_on_a_cell_of_its_own)
{
    assert_explores("#################|#@.!.!.!........#|#...............#|"
                    "#################|#################|#..B##..B##..B###|"
                    "#################");
}

Test(search_explorer, it_leads_a_serpent_into_a_dead_end)
{
    assert_explores("############|#@.........#|#..........#|#.....Szzz.#|"
                    "#..........#|###.########|###.########|############");
}

Test(search_explorer, it_gets_back_out_before_the_tar_plugs_the_passage)
{
    assert_explores("##################|#######.......ttt#|#X@...........tTt#|"
                    "#.............ttt#|#######..........#|##################");
}

Test(search_explorer, whatever_it_finds_in_any_room_wins)
{
    Rng rng = {7};
    int solved = 0;

    for (int i = 0; i < 300; i++) {
        Room *room = random_room(&rng, 8, 6);
        room->goal = (Goal)(i % GOAL_AS_DRAWN);
        Setup setup = setup_alone(room);
        Problem problem = problem_new(room, &setup, NO_MOVES);
        if (answer_at_a_glance(&problem).outcome == OUTCOME_UNKNOWN) {
            Explorer *explorer = explorer_new(&problem, 1 << 22);
            explorer_begin(explorer, i, NO_MOVES);
            Moves moves = explorer_run(explorer, &(Budget){.states = 3000});
            if (moves.count) {
                assert_int(moves_to_finish(room, moves), moves.count);
                solved++;
            }
            free(moves.items);
            explorer_free(explorer);
        }
        problem_free(&problem);
        room_free(room);
    }
    cr_assert(solved > 20, "%d", solved);
}

Test(search_explorer, it_goes_on_from_the_line_that_it_is_given)
{
    Puzzle puzzle = puzzle_of(orbs);
    Explorer *explorer = explorer_new(&puzzle.problem, AMPLE_BYTES);

    explorer_begin(explorer, 0, moves_of("5552"));

    Moves moves = explorer_run(explorer, &(Budget){.states = AMPLE_STATES});
    assert_int(moves_to_finish(puzzle.room, moves), moves.count);
    cr_assert(moves_equal(moves_before(moves, 4), moves_of("5552")));
    free(moves.items);
    explorer_free(explorer);
    end_puzzle(&puzzle);
}

Test(search_explorer, it_leaves_a_line_before_the_move_that_loses)
{
    Puzzle puzzle =
        puzzle_of("##########|#B....@,.#|##########|[room]|goal = clear");
    Explorer *explorer = explorer_new(&puzzle.problem, AMPLE_BYTES);

    explorer_begin(explorer, 0, moves_of("5566555"));

    Lead lead = explorer_best_line(explorer);
    cr_assert(moves_equal(lead.moves, moves_of("556")));
    free(lead.moves.items);
    explorer_free(explorer);
    end_puzzle(&puzzle);
}

/* The wraithwing's cell is out of reach, so no line has fewer monsters. */
Test(search_explorer, its_best_line_gets_on_even_where_nothing_can_be_killed)
{
    Puzzle puzzle = puzzle_of("##########|#@,,,.R#W#|##########");
    Explorer *explorer = explorer_new(&puzzle.problem, AMPLE_BYTES);
    int longest = 0;

    for (int number = 0; number < 8; number++) {
        explorer_begin(explorer, number, NO_MOVES);
        explorer_run(explorer, &(Budget){.states = 2000});

        Lead lead = explorer_best_line(explorer);
        longest = int_max(longest, lead.moves.count);
        free(lead.moves.items);
    }
    cr_assert(longest >= 4);
    explorer_free(explorer);
    end_puzzle(&puzzle);
}

/* Returns how many states it made before it gave up. */
static uint64_t give_up(int number, size_t bytes, int monsters_left)
{
    Puzzle puzzle = puzzle_of(hopeless);
    Explorer *explorer = explorer_new(&puzzle.problem, bytes);
    Budget budget = {.states = AMPLE_STATES};

    explorer_begin(explorer, number, NO_MOVES);
    cr_assert(!explorer_run(explorer, &budget).count && budget.states);

    Lead lead = explorer_best_line(explorer);
    Workspace *workspace = workspace_alone(puzzle.room);
    State *state = turn_replay(workspace, lead.moves);
    assert_int(state_count_monsters(state), monsters_left);
    assert_int(explorer_fewest_monsters(explorer), monsters_left);
    assert_int(lead.score, elite_score(state));
    free(state);
    free(lead.moves.items);
    workspace_free(workspace);
    explorer_free(explorer);
    end_puzzle(&puzzle);
    return AMPLE_STATES - budget.states;
}

Test(search_explorer, it_gives_up_later_each_time_and_at_once_with_no_memory)
{
    cr_assert(give_up(4, AMPLE_BYTES, 1) > give_up(0, AMPLE_BYTES, 1) * 3 / 2);
    assert_int(give_up(0, 1000, 2), 0);
}

Test(search_explorer, the_next_seeker_starts_from_what_the_last_one_learnt)
{
    Puzzle puzzle = puzzle_of(hopeless);
    Lessons lessons = {0};

    for (int tries = 1; tries <= 2; tries++) {
        Seeker *seeker = seeker_new(&puzzle.problem, &lessons, AMPLE_BYTES);
        cr_assert(seeker_can_explore(seeker));
        cr_assert(!seeker_explore(seeker, &(Budget){.states = 5000}).count);
        assert_int(seeker_fewest_monsters(seeker), 1);
        seeker_free(seeker);
        assert_int(lessons.explorations, tries);
        cr_assert(lessons.lines.count >= tries && lessons.lines.lines[0].count);
    }
    Seeker *cramped = seeker_new(&puzzle.problem, &lessons, 4 << 20);
    cr_assert(!seeker_can_explore(cramped));
    cr_assert(
        !seeker_attempt(cramped, NO_MOVES, &(Budget){.states = 50}).count);
    assert_int(lessons.attempts, 1);
    seeker_free(cramped);
    lessons_free(&lessons);
    end_puzzle(&puzzle);
}

Test(search_explorer, hashes_keep_their_numbers_as_the_table_grows)
{
    Numbering numbering = {0};

    for (int i = 0; i < 2000; i++)
        assert_int(numbering_find(&numbering, rng_mix(i % 1000)), i % 1000);
    cr_assert(numbering_bytes(&numbering) >= 2000 * sizeof(Numbered));
    numbering_free(&numbering);
}

/* An archive of one state, offered as if from many nodes. */
static struct {
    Puzzle puzzle;
    Trail trail;
    Tactics tactics;
    Rng rng;
    Archive *archive;
} shelf;

static void begin_shelf(void)
{
    use_utf8();
    shelf.puzzle = puzzle_of("@.B");
    shelf.tactics.haste = 4;
    shelf.archive = archive_new(&shelf.trail, &shelf.tactics,
                                (Taste){{[FEATURE_MAJORS] = 1}}, &shelf.rng);
}

static void end_shelf(void)
{
    archive_free(shelf.archive);
    end_puzzle(&shelf.puzzle);
}

TestSuite(search_archive, .timeout = 900, .init = begin_shelf,
          .fini = end_shelf);

static bool offer(int node, uint32_t atom, int turn, Reading reading)
{
    State *state = shelf.puzzle.problem.start;

    state->turn = turn;
    return archive_offer(shelf.archive, node, state, &reading,
                         &(Atoms){{{ATOM_BEETHRO, atom}}, 1});
}

/* Of 400. */
static int draws_of(int node)
{
    int count = 0;

    for (int i = 0; i < 400; i++)
        if (archive_draw(shelf.archive)->node == node)
            count++;
    return count;
}

static const Reading same = {0};

Test(search_archive, news_is_a_new_atom_a_new_stage_or_a_much_quicker_way)
{
    cr_assert(offer(0, 1, 20, same));
    cr_assert(!offer(1, 1, 20, same));
    cr_assert(offer(2, 2, 20, same));
    cr_assert(offer(3, 1, 20, (Reading){.layout = 1}));
    cr_assert(offer(4, 1, 20, (Reading){.features = {{1}}}));
    cr_assert(!offer(5, 1, 17, same));
    cr_assert(!offer(6, 1, 14, same));
    cr_assert(offer(7, 1, 10, same));
}

Test(search_archive, a_cell_goes_to_the_quicker_state_and_the_smaller_brood)
{
    shelf.tactics.brood_turns = 10;
    offer(0, 1, 20, same);
    offer(1, 1, 19, same);
    offer(2, 1, 19, same);
    offer(3, 1, 10, (Reading){.brood = 1});
    assert_int(draws_of(1), 400);
}

Test(search_archive, no_state_holds_a_cell_for_good)
{
    for (int node = 0; node < 32; node++)
        offer(node, 1, node, same);
    assert_int(draws_of(0), 400);
    for (int node = 32; node < 64; node++)
        offer(node, 1, node, same);
    assert_int(draws_of(32), 400);
}

Test(search_archive, the_cell_that_has_been_seen_least_goes_first)
{
    for (int i = 0; i < 8; i++)
        offer(0, 1, 0, same);
    offer(1, 2, 0, same);
    assert_int(archive_draw(shelf.archive)->node, 1);
    assert_int(archive_draw(shelf.archive)->node, 1);
    assert_int(archive_draw(shelf.archive)->node, 0);
}

Test(search_archive, a_worse_group_gets_some_draws_and_a_lost_one_none)
{
    offer(0, 1, 0, same);
    offer(1, 1, 0, (Reading){.features = {{[FEATURE_MAJORS] = 20}}});
    offer(2, 1, 0, (Reading){.features = {{[FEATURE_LOST] = 1}}});

    int worse = draws_of(1);
    cr_assert(worse > 20 && worse < 200, "%d", worse);
    assert_int(draws_of(2), 0);
}

Test(search_archive, a_group_that_brings_news_gets_more_draws_than_a_barren_one)
{
    static const Reading barren = {.features = {{[FEATURE_MAJORS] = 1}}};
    int draws = 0;

    shelf.tactics.flat = 100;
    offer(0, 0, 0, barren);
    offer(1, 0, 0, same);
    for (int i = 1; i <= 400; i++) {
        if (archive_draw(shelf.archive)->node == 0)
            continue;
        draws++;
        offer(1, (uint32_t)i, 0, same);
    }
    cr_assert(draws > 300, "%d", draws);
}

Test(search_archive, overall_an_atom_stays_with_the_best_rank_that_reaches_it)
{
    shelf.tactics.overall = 100;
    offer(0, 1, 0, (Reading){.features = {{2}}});
    offer(1, 2, 0, (Reading){.features = {{2}}});
    offer(2, 1, 90, (Reading){.features = {{1}}});
    offer(3, 1, 0, (Reading){.features = {{3}}});
    assert_int(draws_of(1), 200);
    assert_int(draws_of(2), 200);
}

Test(search_archive, a_state_that_loses_its_cell_gives_its_memory_back)
{
    offer(0, 1, 20, same);

    size_t bytes = trail_bytes(&shelf.trail);
    offer(1, 1, 10, same);
    assert_int(trail_bytes(&shelf.trail), bytes);
    offer(2, 2, 10, same);
    assert_int(trail_bytes(&shelf.trail), 2 * bytes);
}
