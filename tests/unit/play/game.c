#include "support.h"

#include "play/hint.h"
#include "words/explain.h"

SUITE(game);

Test(game, undo_then_redo_changes_nothing)
{
    Rng rng = {7};

    for (int i = 0; i < 200; i++) {
        Game *game = game_new(random_room(&rng, 14, 6));
        for (int turn = 0; turn < 45; turn++)
            game_play(game, random_move(&rng, game->workspace, game->state));
        State *end = xmemdup(game->state, state_size(game->state));
        int played = game->played;
        game_seek(game, rng_below(&rng, played + 1));
        game_seek(game, played);
        cr_assert(state_same_picture(game->state, end) &&
                  game->state->turn == end->turn);
        free(end);
        game_free(game);
    }
}

/* Monsters that act keep their order, so one is found by counting them. */
static int check_forecasts(Game *game)
{
    State *after = game_foresee(game, MOVE_WAIT, NULL);
    bool nobody_goes = !game->state->placing && !game_board(game)->tar_count &&
                       after->creature_count == game->state->creature_count &&
                       after->turn % 30 != 4 && !state_is_over(after) &&
                       after->turn % 10;

    for (int i = 0; nobody_goes && i < after->creature_count; i++) {
        if (elements[state_creatures(game->state)[i].kind].part_of)
            continue;
        Forecast forecast = explain_monster(game, i);
        cr_assert(square_equal(forecast.next,
                               creature_square(&state_creatures(after)[i])),
                  "%s", forecast.reason);
        forecast_free(&forecast);
    }
    int checked = nobody_goes ? after->creature_count : 0;
    free(after);
    return checked;
}

Test(game, look_predicts_the_step_that_is_taken_when_beethro_waits)
{
    Rng rng = {8};
    int checked = 0;

    for (int i = 0; i < 120; i++) {
        Game *game = game_new(random_room(&rng, 16, 8));
        for (int turn = 0; turn < 6 && !game_has_ended(game); turn++) {
            checked += check_forecasts(game);
            game_play(game, random_move(&rng, game->workspace, game->state));
        }
        game_free(game);
    }
    cr_assert(checked > 1000);
}

static void assert_reason(const char *drawing, const char *expected)
{
    Game *game = game_new(draw_room(drawing));
    Forecast forecast = explain_monster(game, 0);

    assert_contains(forecast.reason, expected);
    forecast_free(&forecast);
    game_free(game);
}

Test(game, look_gives_the_reason_in_words)
{
    assert_reason("r...|...@|B...",
                  "east: the lowest score open to it; a tie with south-east");
    assert_reason("rB.@|####", "east is blocked by a monster");
    assert_reason("r_B.@", "no score is good enough");
    assert_reason("r..@", "not brained");
    assert_reason("e..@", "asleep");
}

Test(game, a_route_marks_where_steps_became_crossings)
{
    Game *game = game_new(draw_room("~.~~~~@"));
    Chart *chart = explain_chart(game_board(game), PATHMAP_WATER, RULE_CLASSIC,
                                 (Square){6, 0});
    ScoreRoute route = explain_route(chart, (Square){0, 0});

    cr_assert_str_eq(explain_score(chart, (Square){0, 0}).chars,
                     "5006 = 5 crossings, 6 steps");
    assert_int(route.count, 6);
    for (int i = 0; i < route.count; i++)
        assert_int(route.items[i].charged, i == 1);
    free(route.items);
    free(chart);
    game_free(game);
}

Test(game, resting_stops_when_a_monster_is_near_or_all_have_settled)
{
    Game *chased = game_new(draw_room("r......@")),
         *safe = game_new(draw_room("r.._...@"));

    game_act(chased, ACTION_REST);
    game_act(safe, ACTION_REST);
    assert_int(chased->played, 3);
    game_play(chased, MOVE_WAIT);
    game_play(chased, MOVE_WAIT);
    assert_int(explain_danger(chased), 1U << MOVE_W);
    assert_int(safe->played, 2);
    game_free(chased);
    game_free(safe);
}

Test(game, a_checkpoint_is_the_turn_of_stepping_on_to_it)
{
    Game *game = game_new(draw_room("@x.x.._r"));

    cr_assert(game_replay(game, moves_of("65666")));
    game_act(game, ACTION_CHECKPOINT);
    assert_int(game->played, 4);
    game_act(game, ACTION_CHECKPOINT);
    assert_int(game->played, 1);
    game_free(game);
}

Test(game, moves_are_followed_as_far_as_they_apply)
{
    Game *game = game_new(draw_room("@...._r"));

    game_replay(game, moves_of("6666"));
    cr_assert(!game_change(game, draw_room("@..#._r"), game->setup));
    assert_int(game->played, 2);
    game_free(game);
}

Test(game, a_hint_finds_the_last_turn_from_which_the_room_could_be_won)
{
    Game *game = game_new(draw_room("_______|_B.@,._|_______"));

    game_replay(game, moves_of("566555"));
    Hint *hint = hint_new(game, NULL);
    atomic_bool cancel = false;
    hint_work(hint, &cancel);
    assert_int(hint->outcome, OUTCOME_IMPOSSIBLE);
    assert_int(hint->winnable, 2);
    hint_free(hint);
    game_free(game);
}

Test(game, stakes_charge_for_undos_and_hints_and_forbid_other_ways_back)
{
    Game *game = game_new(draw_room("@...._r"));

    game->stakes = (Stakes){.limited = true, .undos = 1, .hints = 1};
    game_act(game, ACTION_UNDO);
    assert_int(game->stakes.undos, 1);
    game_act(game, ACTION_E);
    game_act(game, ACTION_UNDO);
    assert_contains(game_refusal(game, ACTION_UNDO), "no undos");
    cr_assert(game_refusal(game, ACTION_RESTART) &&
              !game_refusal(game, ACTION_HINT));
    assert_int(game_buy_hint(game), 8);
    assert_contains(game_refusal(game, ACTION_HINT), "no hints");
    game_free(game);
}

Test(game, a_score_of_over_999_steps_is_not_read_as_a_crossing)
{
    Room *room = room_new(ROOM_MOST_SIDE, ROOM_MOST_SIDE);

    EACH_SQUARE (at, room->width, room->height) {
        bool water =
            at.y % 2 == 0 || at.x == (at.y % 4 == 1 ? room->width - 1 : 0);
        room_tile(room, at)->terrain = water ? EL_WATER : EL_PIT;
    }
    Game *game = game_new(room);
    Chart *chart = explain_chart(game_board(game), PATHMAP_WATER, RULE_CLASSIC,
                                 room->start);
    cr_assert_str_eq(explain_score(chart, (Square){0, 62}).chars,
                     "2016 = 0 crossings, 2016 steps");
    free(chart);
    game_free(game);
}

static int turns_rested(const char *drawing, const char *moves)
{
    Game *game = game_new(draw_room(drawing));

    game_replay(game, moves_of(moves));
    int before = game->played;
    game_act(game, ACTION_REST);
    int turns = game->played - before;
    game_free(game);
    return turns;
}

Test(game, resting_waits_for_eggs_and_not_for_a_monster_that_paces)
{
    /* The queen is cornered, and lays on turn 30. */
    cr_assert(turns_rested("@._.Q", "55555 55555 55555 55555 55555 55555 5") >=
              3);
    assert_int(turns_rested("w~~~~|_____|___@B|[room]|facing = w", "555"), 0);
}

Test(game, par_is_only_for_a_setup_that_the_solution_finishes)
{
    Diagnostics faults = {0};
    Room *room =
        room_load(SOURCE_FOLDER "/rooms/6-two-rules/the-hook.ini", &faults);
    Setup setup = setup_alone(room);

    assert_int(room_par(room, &setup), room->solution.count);
    setup.rule = RULE_DIRECT;
    assert_int(room_par(room, &setup), 0);
    room_free(room);
}
