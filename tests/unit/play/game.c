/* A game: going back and forth, what that costs, resting and hints. */
#include "driving.h"

#include "play/hint.h"
#include "play/loss_check.h"
#include "play/verdict.h"

SUITE(play_game);

static Game *played_in(const char *drawing, const char *keys)
{
    Game *game = game_new(draw_room(drawing));

    press_keys(game, keys);
    return game;
}

static void assert_keys_give(const char *drawing, const char *keys,
                             const char *moves)
{
    Game *game = played_in(drawing, keys);
    char *played = moves_text(game_moves_played(game));

    cr_expect_str_eq(played, moves, "'%s' in %s gives '%s', not '%s'", keys,
                     drawing, played, moves);
    free(played);
    game_free(game);
}

Test(play_game, undo_then_redo_changes_nothing)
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

Test(play_game, going_back_is_one_step_of_undo_and_that_one_of_redo)
{
    static const char *const cases[][2] = {
        {"666R", ""},           {"666Rz", "666"},    {"666RzZ", ""},
        {"666RZ", "6"},         {"666Rqz", ""},      {"666Rqzz", "666"},
        {"666Rqzzz", "66"},     {"666RqzzZZ", "q"},  {"666RRz", "666"},
        {"666zRz", "66"},       {"66Rq5Rwzz", "q5"}, {"66Rq5Rwzzzzz", "66"},
        {"666Rqzz5zZ", "6665"}, {"666RqzzRzZ", ""},  {"66RqzzzZZZ", "q"},
        {"66Rqzz5zzZZ", "665"}, {"66RqzzRZZZ", "66"}};

    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_keys_give("@....._r", cases[i][0], cases[i][1]);
}

Test(play_game, a_checkpoint_is_the_turn_of_stepping_on_to_it)
{
    assert_keys_give("@x.x.._r", "65666r", "6566");
    assert_keys_give("@x.x.._r", "65666rr", "6");
    assert_keys_give("@x.x.._r", "65666rrr", "");
    assert_keys_give("@x.x.._r", "65666rqzz", "65666");
}

Test(play_game, nothing_is_played_after_the_end_or_in_place_of_a_mimic)
{
    assert_keys_give("r.@", "5555", "55");
    Game *game = played_in("@!..#._r", "66");
    cr_assert(!game_play(game, move_placing((Square){4, 0})) &&
              !game_play(game, move_placing((Square){40, 0})) &&
              game_play(game, move_placing((Square){5, 0})) &&
              !game_play(game, move_placing((Square){3, 0})));
    assert_played(game, "6(5,0)");
    game_set_future(game, moves_of("5(0,0)5"));
    game_seek(game, 99);
    cr_assert(game->played == 3 && game->moves.count == 3);
    game_free(game);
}

Test(play_game, remains_and_events_go_with_the_move_that_made_them)
{
    Game *game = played_in("@..B.B_r", "66");

    cr_assert(game->remains.count == 1 && game->remains.items[0].at.x == 3);
    press_keys(game, "66z");
    cr_assert(game->remains.count == 1 && !game->events.count);
    press_keys(game, "z");
    assert_int(game->remains.count, 1);
    press_keys(game, "z");
    assert_int(game->remains.count, 0);
    game_free(game);
}

Test(play_game, moves_are_followed_into_a_changed_room_as_far_as_they_apply)
{
    Game *game = played_in("@...._r", "5R6666");

    cr_assert(game_change(game, draw_room("@....._r"), game->setup));
    cr_assert(!game_change(game, draw_room("@..#._r"), game->setup));
    assert_played(game, "66");
    press_keys(game, "zzz");
    assert_played(game, "5");
    cr_assert(!game_change(game, draw_room("@...._r|r......"), game->setup));
    game_free(game);

    game = played_in("r.@", "55S");
    cr_assert(game->setup.rule == RULE_DIRECT && game->played == 2,
              "a death that was there before is kept");
    game_free(game);
}

Test(play_game, only_a_change_is_a_revision)
{
    Game *game = played_in("@...._r", "");

    for (const char *key = "6zZRzS"; *key; key++) {
        int before = game->revision;
        press_keys(game, (char[]){*key, '\0'});
        cr_assert(game->revision > before, "%c", *key);
    }
    press_keys(game, "z");
    int before = game->revision;
    press_keys(game, "zR");
    cr_assert(!game_act(game, ACTION_LOOK) && game->revision == before);
    game_free(game);
}

Test(play_game, resting_stops_when_a_monster_is_near_or_all_have_settled)
{
    assert_keys_give("r......@", " ", "555");
    assert_keys_give("@......r", " ", "55555");
    assert_keys_give("r.._...@", " ", "55");
    assert_keys_give("r..@", " ", "5");
    assert_keys_give("r.@", "5 ", "5");
    assert_keys_give("@.#_B|[digs]|4 = 2,0", " ", "5555");
    assert_keys_give("@..###_B|[digs]|2 = 5,0|3 = 4,0|5 = 3,0", " ", "555");
    assert_keys_give("@###_B|[digs]|2 = 3,0|3 = 2,0|4 = 1,0", " ", "555");
    assert_keys_give("w~~~~|_____|___@B|[room]|facing = w", "555 ", "555");
}

Test(play_game, resting_waits_for_eggs)
{
    /* The queen is cornered, and lays on turn 30. */
    Game *game = played_in("@._..Q|___...", " ");

    cr_assert(game->played >= 30);
    game_free(game);
}

Test(play_game, par_is_only_for_a_setup_that_the_solution_finishes)
{
    Diagnostics faults = {0};
    Room *room =
        room_load(SOURCE_FOLDER "/rooms/6-two-rules/the-hook.ini", &faults);
    Setup setup = setup_alone(room);

    assert_int(room_par(room, &setup), room->solution.count);
    setup.start.x++;
    assert_int(room_par(room, &setup), 0);
    setup = setup_alone(room);
    setup.rule = RULE_DIRECT;
    assert_int(room_par(room, &setup), 0);
    room_free(room);
}

static void assert_offers(Stakes stakes, const char *expected)
{
    static const Action asked[] = {
        ACTION_UNDO,   ACTION_RESTART,     ACTION_HINT,      ACTION_DANGER,
        ACTION_SWITCH, ACTION_SWITCH_RULE, ACTION_LEVEL_MAP, ACTION_TOOLS,
        ACTION_SAVE,   ACTION_NONE};
    char offers[COUNT_OF(asked) + 1] = "";

    for (int i = 0; i < COUNT_OF(asked); i++) {
        offers[i] = stakes_offer(&stakes, asked[i]) ? '+' : '-';
        cr_assert((offers[i] == '+') == !stakes_refusal(&stakes, asked[i]));
    }
    cr_expect_str_eq(offers, expected, "%s", offers);
}

Test(play_game, each_way_of_playing_has_its_own_keys)
{
    assert_offers(stakes_of_a_room(), "++++++---+");
    assert_offers(stakes_of_a_journey(), "+++++-+--+");
    assert_offers(stakes_of_delve(1, 1), "+-+-----++");
    assert_offers(stakes_of_a_raid(), "---+---+-+");
}

Test(play_game, undos_and_hints_are_paid_for_only_where_they_are_scarce)
{
    Game *game = played_in("@............_r", "6z");

    game_take_hint(game, moves_of("666"));
    cr_assert(game->stakes.undos == UNLIMITED &&
              game->stakes.hints == UNLIMITED);
    assert_int(game_advice(game).count, 1);
    game->stakes = stakes_of_delve(1, 1);
    press_keys(game, "z");
    assert_int(game->stakes.undos, 1);
    press_keys(game, "6z6");
    assert_contains(stakes_refusal(&game->stakes, ACTION_UNDO), "no undos");
    cr_assert(!stakes_refusal(&game->stakes, ACTION_HINT));
    game_take_hint(game, moves_of("66q66666666"));
    assert_contains(stakes_refusal(&game->stakes, ACTION_HINT), "no hints");
    cr_assert(!stakes_refusal(&game->stakes, ACTION_E));
    cr_assert(game_advice(game).count == 8 && game->advice_length == 11);
    press_keys(game, "6");
    assert_int(game_advice(game).items[0], MOVE_ANTICLOCKWISE);
    press_keys(game, "6");
    assert_int(game_advice(game).count, 0);
    game_free(game);
}

static void await(Inquiry *inquiry)
{
    cr_assert(inquiry_is_pending(inquiry));
    wait_for_wake();
    cr_assert(inquiry_poll(inquiry) && !inquiry_is_pending(inquiry) &&
              !inquiry_poll(inquiry));
}

static Outcome ask_hint(Hint *hint, const Game *game)
{
    hint_ask(hint, game, wake_fd());
    await(&hint->inquiry);
    return hint->inquiry.answer.outcome;
}

Test(play_game, a_hint_follows_the_designers_solution_while_the_player_does)
{
    Game *game =
        played_in("______|_@..B_|______|[room]|solution = 5q5w66", "5q");
    Hint hint = {0};

    assert_int(ask_hint(&hint, game), OUTCOME_SOLVED);
    cr_assert(moves_equal(hint.line, moves_of("5q5w66")));
    press_keys(game, "q");
    assert_int(ask_hint(&hint, game), OUTCOME_SOLVED);
    cr_assert(moves_equal(moves_before(hint.line, 3), moves_of("5qq")));
    assert_int(moves_to_finish(game->room, hint.line), hint.line.count);
    hint_clear(&hint);
    cr_assert(!hint.line.count && !hint.inquiry.room);
    Setup setup = game->setup;
    setup.facing = DIR_N;
    game_begin(game, game->room, setup);
    assert_int(game_solution(game).count, 0);
    game_free(game);
}

Test(play_game, a_hint_finds_the_last_turn_from_which_the_room_could_be_won)
{
    Game *game = played_in("_______|_B.@,._|_______", "566555");
    Hint hint = {0};

    assert_int(ask_hint(&hint, game), OUTCOME_IMPOSSIBLE);
    assert_int(hint.winnable, 2);
    hint_clear(&hint);
    game_free(game);
}

Test(play_game, a_verdict_counts_the_moves_that_the_solution_needs)
{
    Game *game =
        played_in("______|_@..B_|______|[room]|solution = 556655", "6");
    RoomVerdict verdict = {0};

    verdict_ask_of_game(&verdict, game, wake_fd());
    await(&verdict.inquiry);
    assert_int(verdict.inquiry.answer.moves.count, 4);
    game->setup.conquered = true;
    game->room->solution.count = 0;
    verdict_ask_of_game(&verdict, game, wake_fd());
    await(&verdict.inquiry);
    assert_int(verdict.inquiry.answer.moves.count, 2);
    verdict_ask_of_game(&verdict, game, wake_fd());
    verdict_clear(&verdict);
    cr_assert(!inquiry_is_pending(&verdict.inquiry));
    game_free(game);
}

Test(play_game, a_floor_is_lost_when_it_can_no_longer_be_left)
{
    Game *game =
        played_in("_________|_X.@,.__B|_________|[room]|goal = escape", "");
    LossCheck check = {0};

    loss_check_start(&check, game, 0, wake_fd());
    await(&check.inquiry);
    cr_assert(!loss_check_has_failed(&check) &&
              check.inquiry.answer.outcome == OUTCOME_SOLVED);
    press_keys(game, "56655");
    loss_check_start(&check, game, 0, wake_fd());
    wait_for_wake();
    cr_assert(!loss_check_has_failed(&check), "not until it is polled");
    cr_assert(inquiry_poll(&check.inquiry) && loss_check_has_failed(&check));
    assert_int(check.winnable, 2);
    inquiry_clear(&check.inquiry);
    game_free(game);
}
