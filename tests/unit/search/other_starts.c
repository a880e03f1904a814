/* A guessed start gives way to one that can work. */
#include "support.h"

#include "files/room/room_writer.h"
#include "search/other_starts.h"

SUITE(search_other_starts);

/* The brain is in reach only from the east. */
#define SPLIT "#######|@.#.B..|#######|[room]|goal = clear|"
/* From the west he is stuck in a passage, with a roach behind his sword. */
#define AMBUSH "#####|@r...|#####|[room]|goal = clear|facing = w|"

static double stopped_clock(void)
{
    return 0;
}

static void expect_outcome(const char *drawing, Outcome own, Outcome expected,
                           int x)
{
    Room *room = draw_room(drawing);
    Setup setup = setup_alone(room);
    SolveOptions options = {
        .seconds = 600, .bytes = 1 << 24, .threads = 1, .polish = POLISH_NONE};
    Answer answer = solve_from_other_starts(
        room, &setup, (Answer){.outcome = own}, &options, stopped_clock);

    cr_expect(answer.outcome == expected && setup.start.x == x,
              "%s: %d from %d", drawing, answer.outcome, setup.start.x);
    if (answer.outcome == OUTCOME_SOLVED && own != OUTCOME_SOLVED)
        cr_expect(turn_moves_to_finish(room, &setup, NULL, answer.moves) >= 0);
    free(answer.moves.items);
    room_free(room);
}

Test(search_other_starts, only_a_guess_that_has_failed_is_replaced)
{
    expect_outcome(SPLIT "[guess]|start = 0,1|ways-in = 0,1 6,1",
                   OUTCOME_IMPOSSIBLE, OUTCOME_SOLVED, 6);
    expect_outcome(SPLIT "[guess]|start = 0,1|ways-in = 0,1 6,1",
                   OUTCOME_UNKNOWN, OUTCOME_SOLVED, 6);
    expect_outcome(SPLIT "[guess]|start = 0,1|ways-in = 0,1 6,1",
                   OUTCOME_SOLVED, OUTCOME_SOLVED, 0);
    expect_outcome(SPLIT "[guess]|start = 1,1|ways-in = 0,1 6,1",
                   OUTCOME_IMPOSSIBLE, OUTCOME_IMPOSSIBLE, 0);
    expect_outcome(SPLIT, OUTCOME_IMPOSSIBLE, OUTCOME_IMPOSSIBLE, 0);
}

Test(search_other_starts, squares_that_are_no_longer_ways_in_are_passed_over)
{
    expect_outcome(SPLIT "[guess]|start = 0,1|ways-in = 0,1 4,0 5,1 60,1",
                   OUTCOME_IMPOSSIBLE, OUTCOME_IMPOSSIBLE, 0);
}

Test(search_other_starts, a_guess_that_is_soon_disproved_is_moved)
{
    static const struct {
        const char *drawing;
        int x;
        Direction facing;
    } cases[] = {
        {SPLIT "[guess]|start = 0,1|ways-in = 0,1 6,1", 6, DIR_W},
        {SPLIT "[guess]|start = 0,1|ways-in = 0,1", 0, DIR_E},
        {AMBUSH "[guess]|start = 0,1|ways-in = 0,1", 0, DIR_E},
        {AMBUSH, 0, DIR_W},
        {"#####|@..B.|#####|[guess]|start = 0,1|ways-in = 4,1 0,1", 0, DIR_E}};

    for (int i = 0; i < COUNT_OF(cases); i++) {
        Room *room = draw_room(cases[i].drawing);
        guess_improve(room);
        cr_expect(room->start.x == cases[i].x &&
                      room->facing == cases[i].facing,
                  "case %d", i);
        room_free(room);
    }
}

Test(search_other_starts,
     a_guess_is_kept_in_its_file_and_lapses_when_he_is_moved)
{
    Room *room = draw_room(SPLIT "[Guess]|Start: 0, 1|ways-in = 0,1, 6, 1");
    Setup setup = setup_alone(room);
    char *text = room_write(room);
    char *caveat = guess_caveat(room, &setup);

    assert_contains(text, "[guess]\nstart = 0,1\nways-in = 0,1 6,1\n");
    assert_contains(caveat, "the start at 0,1 is only a guess");
    setup.start.x = 1;
    cr_expect_null(guess_caveat(room, &setup));
    free(caveat);
    free(text);
    room_free(room);
}
