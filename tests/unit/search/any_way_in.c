/* The choice of a way in, a square and a facing. */
#include "level/drawn_levels.h"

#include "base/clock.h"
#include "search/any_way_in.h"
#include "search/legs.h"
#include "search/outlook.h"
#include "search/siege.h"

SUITE(search_any_way_in);

static const SolveOptions ample = {
    .seconds = 600, .bytes = 64 << 20, .threads = 1, .polish = POLISH_NONE};
static const Answer disproved = {.outcome = OUTCOME_IMPOSSIBLE};

Test(search_any_way_in, a_siege_tries_every_arrival_once_before_it_ends)
{
    Siege siege = {0};
    int tries[3][DIR_NONE] = {{0}};
    int count = 0;

    do {
        Arrival arrival = siege_arrival(&siege, 3, DIR_NONE);
        assert_int(tries[arrival.place][arrival.turn]++, 0);
        count++;
    } while (siege_note(&siege, &disproved, 3 * DIR_NONE));
    assert_int(count, 3 * DIR_NONE);
}

static int next_after(Siege *siege, int monsters_left)
{
    cr_assert(
        siege_note(siege, &(Answer){.fewest_monsters = monsters_left}, 9));
    return siege->present;
}

Test(search_any_way_in, a_siege_goes_back_to_the_arrival_that_got_furthest)
{
    Siege siege = {0};

    assert_int(next_after(&siege, 5), 0);
    assert_int(next_after(&siege, 5), 1);
    assert_int(next_after(&siege, 5), 0);
    assert_int(next_after(&siege, 5), 0);
    assert_int(next_after(&siege, 5), 2);
    assert_int(next_after(&siege, 4), 2);
    cr_assert(siege_note(&siege, &disproved, 9));
    assert_int(next_after(&siege, 8), 3);
}

/* Of the room in the east. */
static Outcome outcome_beside(const char *west, const char *east, Setup *won)
{
    Levels *levels = begin_levels();

    add_room(levels, 0, 0, west);

    const Room *room = add_room(levels, 1, 0, east)->room;
    WaysIn ways = level_ways_in(levels, 1, NULL);
    Answer answer = solve_any_way_in(room, ways, &ample, clock_seconds, won);
    if (answer.outcome == OUTCOME_SOLVED)
        assert_int(turn_moves_to_finish(room, won, NULL, answer.moves),
                   answer.moves.count);
    free(answer.moves.items);
    free(ways.items);
    levels_free(levels);
    return answer.outcome;
}

Test(search_any_way_in, a_room_is_impossible_only_from_every_way_and_facing)
{
    Setup won;

    assert_int(outcome_beside("@.|#.|#.|#.", "@##|###|###|..B", &won),
               OUTCOME_SOLVED);
    assert_int(won.start.y, 3);
    assert_int(outcome_beside("##|##|@.|##", "###|r##|@X#|###", &won),
               OUTCOME_SOLVED);
    cr_assert(won.facing != DIR_E);
    assert_int(outcome_beside("##|@.|##", "#####|@>.B#|#####", &won),
               OUTCOME_IMPOSSIBLE);
}

static Outlook outlook_in(const char *drawing)
{
    Room *room = draw_room(drawing);
    Setup setup = setup_alone(room);
    Outlook outlook = outlook_of(room, &setup);

    room_free(room);
    return outlook;
}

Test(search_any_way_in, a_glance_tells_what_is_proved_lost_from_what_looks_it)
{
    assert_int(outlook_in("@...B"), OUTLOOK_FAIR);
    assert_int(outlook_in("@.__B"), OUTLOOK_HOPELESS);
    assert_int(outlook_in("#########|#,,@,R.B#|#########"), OUTLOOK_POOR);
}

Test(search_any_way_in, a_leg_is_found_once_and_can_end_with_any_facing)
{
    Room *room = draw_room("######|#@..X#|######|[room]|goal = escape");
    Workspace *workspace = workspace_alone(room);
    Setup other = workspace->setup;
    Legs legs = {0};

    leg_try(legs_find(&legs, room, &workspace->setup), ample);
    other.facing = direction_turn(other.facing, 1);
    assert_int(legs_find(&legs, room, &other)->answer.outcome, OUTCOME_UNKNOWN);

    const Leg *leg = legs_find(&legs, room, &workspace->setup);
    assert_int(leg->answer.outcome, OUTCOME_SOLVED);
    for (Direction facing = DIR_N; facing < DIR_NONE; facing++) {
        Moves moves = leg_moves_facing(leg, facing);
        State *state = turn_replay(workspace, moves);
        cr_assert(state_has_left(state));
        assert_int(state->beethro.facing, facing);
        cr_assert(moves.count <= leg->answer.moves.count + DIR_NONE / 2);
        free(state);
        free(moves.items);
    }
    legs_free(&legs);
    workspace_free(workspace);
    room_free(room);
}
