#include "support.h"

#include "game/explain.h"
#include "game/hint.h"

SUITE(run);

Test(run, undo_then_redo_changes_nothing)
{
    Rng rng = {7};

    for (int i = 0; i < 200; i++) {
        Run *run = run_new(random_room(&rng, 14, 6));
        for (int turn = 0; turn < 45; turn++)
            run_play(run, (Move)rng_below(&rng, MOVE_COUNT));
        State *end = xmemdup(run->state, state_size(run->state));
        run_seek(run, rng_below(&rng, end->turn + 1));
        run_seek(run, end->turn);
        cr_assert(state_same_picture(run->state, end) &&
                  run->state->turn == end->turn);
        free(end);
        run_free(run);
    }
}

/* Monsters that act keep their order, so one is found by counting them. */
static int check_forecasts(Run *run)
{
    State *after = run_foresee(run, MOVE_WAIT, NULL);
    bool nobody_goes = after->status != STATUS_DEAD &&
                       after->monster_count == run->state->monster_count &&
                       !state_count(run->state, EL_EGG) &&
                       !state_is_over(after) && after->turn % 10;

    for (int i = 0; nobody_goes && i < after->monster_count; i++) {
        Forecast forecast = explain_monster(run, i);
        cr_assert(square_equal(forecast.next,
                               monster_square(&state_monsters(after)[i])),
                  "%s", forecast.reason);
        forecast_free(&forecast);
    }
    int checked = nobody_goes ? after->monster_count : 0;
    free(after);
    return checked;
}

Test(run, look_predicts_the_step_that_is_taken_when_beethro_waits)
{
    Rng rng = {8};
    int checked = 0;

    for (int i = 0; i < 120; i++) {
        Run *run = run_new(random_room(&rng, 16, 8));
        for (int turn = 0; turn < 6 && !run_has_ended(run); turn++) {
            checked += check_forecasts(run);
            run_play(run, (Move)rng_below(&rng, MOVE_COUNT));
        }
        run_free(run);
    }
    cr_assert(checked > 1000);
}

static void assert_reason(const char *drawing, const char *expected)
{
    Run *run = run_new(draw_room(drawing));
    Forecast forecast = explain_monster(run, 0);

    assert_contains(forecast.reason, expected);
    forecast_free(&forecast);
    run_free(run);
}

Test(run, look_gives_the_reason_in_words)
{
    assert_reason("r...|...@|B...",
                  "east: the lowest score open to it; a tie with south-east");
    assert_reason("rB.@|####", "east is blocked by a monster");
    assert_reason("r_B.@", "no score is good enough");
    assert_reason("r..@", "not brained");
    assert_reason("e..@", "asleep");
}

Test(run, a_route_marks_where_steps_became_crossings)
{
    Run *run = run_new(draw_room("~.~~~~@"));
    Score *scores =
        workspace_whole_pathmap(run->workspace, run->state, GAIT_WATER);
    ScoreRoute route =
        explain_route(run_board(run), scores, GAIT_WATER, RULE_CLASSIC,
                      (Square){0, 0}, (Square){6, 0});

    cr_assert_str_eq(
        explain_score(scores[cell_at((Square){0, 0})], GAIT_WATER).chars,
        "5006 = 5 crossings, 6 steps");
    assert_int(route.count, 6);
    for (int i = 0; i < route.count; i++)
        assert_int(route.items[i].charged, i == 1);
    free(route.items);
    free(scores);
    run_free(run);
}

Test(run, resting_stops_when_a_monster_is_near_or_all_have_settled)
{
    Run *chased = run_new(draw_room("r......@")),
        *safe = run_new(draw_room("r.._...@"));

    assert_int(run_rest(chased), 5);
    assert_int(explain_danger(chased), 1U << MOVE_W);
    assert_int(run_rest(safe), 2);
    run_free(chased);
    run_free(safe);
}

Test(run, a_checkpoint_is_the_turn_of_stepping_on_to_it)
{
    Run *run = run_new(draw_room("@x.x.._r"));

    cr_assert(run_replay(run, "65666"));
    assert_int(run_last_checkpoint(run), 4);
    run_seek(run, 4);
    assert_int(run_last_checkpoint(run), 1);
    run_free(run);
}

Test(run, moves_are_followed_as_far_as_they_apply)
{
    Run *before = run_new(draw_room("@...._r")),
        *after = run_new(draw_room("@..#._r"));

    run_replay(before, "6666");
    cr_assert(!run_follow(after, before));
    assert_int(after->state->turn, 2);
    run_free(before);
    run_free(after);
}

Test(run, a_hint_finds_the_last_turn_from_which_the_room_could_be_won)
{
    Run *run = run_new(draw_room("_______|_B.@,._|_______"));

    run_replay(run, "566555");
    Hint *hint = hint_new(run, NULL);
    atomic_bool cancel = false;
    hint_work(hint, &cancel);
    assert_int(hint->outcome, OUTCOME_IMPOSSIBLE);
    assert_int(hint->turn, 2);
    hint_free(hint);
    run_free(run);
}
