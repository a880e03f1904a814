/* Walking a long way at one key, and hints that lead through a level. */
#include "driving.h"
#include "files_at_hand.h"

#include "files/hold/hold_file.h"
#include "play/hint.h"
#include "play/travel.h"

FOLDER_SUITE(play_travel);

static void assert_runs(const char *drawing, Travelled result,
                        const char *moves)
{
    Game *game = game_new(draw_room(drawing));

    cr_expect(travel_run(game, DIR_E) == result, "%s", drawing);
    cr_expect(moves_equal(game_moves_played(game), moves_of(moves)),
              "%d moves in %s", game->played, drawing);
    game_free(game);
}

Test(play_travel, running_stops_at_whatever_is_worth_a_look)
{
    assert_runs("#####B|@...##|######", TRAVEL_ARRIVED, "666");
    assert_runs("#####B|@#..##|######", TRAVEL_NO_WAY, "");
    assert_runs("##.##B|@...##|######", TRAVEL_ARRIVED, "66");
    assert_runs("#####B|@...##|##.###", TRAVEL_ARRIVED, "66");
    assert_runs("....#B|@...##|..####", TRAVEL_ARRIVED, "666");
    assert_runs("#####B|@.?.##|######|[legend]|? = scroll Hm", TRAVEL_ARRIVED,
                "66");
    assert_runs("#####B|@.,.##|######", TRAVEL_ARRIVED, "6");
    assert_runs("#####B|@,..##|######", TRAVEL_ARRIVED, "6");
    assert_runs("#####B|@...%#|######", TRAVEL_ARRIVED, "66");
    assert_runs("#####B|@..X##|######", TRAVEL_ARRIVED, "66");
    assert_runs("#########|@.......r|#########", TRAVEL_IN_DANGER, "666");
    assert_runs("#####|@....|#.r##", TRAVEL_IN_DANGER, "");
}

static void assert_walks(const char *drawing, Square to, Travelled result,
                         const char *moves)
{
    Game *game = game_new(draw_room(drawing));
    Destination destination = {to.x < 0 ? TO_STAIRS : TO_SQUARE, .at = to};

    cr_expect(travel_to(game, destination) == result, "%s", drawing);
    char *played = moves_text(game_moves_played(game));
    cr_expect_str_eq(played, moves, "%s in %s", played, drawing);
    free(played);
    game_free(game);
}

Test(play_travel, a_walk_is_straight_and_disturbs_nothing_that_it_need_not)
{
    const Square east = {3, 0};

    assert_walks("@....X|......", east, TRAVEL_ARRIVED, "666");
    assert_walks("@,...X|......", east, TRAVEL_ARRIVED, "369");
    assert_walks("@,..#X", east, TRAVEL_ARRIVED, "666");
    assert_walks("@,.._B", east, TRAVEL_NO_WAY, "");
    assert_walks("@!..#X", east, TRAVEL_NO_WAY, "");
    assert_walks("@i..#X", east, TRAVEL_NO_WAY, "");
    assert_walks("@..X.X", east, TRAVEL_ARRIVED, "666");
    assert_walks("@.X..X", east, TRAVEL_NO_WAY, "");
    assert_walks("@.+..X|1#####|[legend]|1 = orb open +", east, TRAVEL_ARRIVED,
                 "ww666");
    assert_walks("@...#_B|[digs]|2 = 4,0", east, TRAVEL_ARRIVED, "666");
}

Test(play_travel, it_stops_beside_the_stairs_and_when_a_monster_is_near)
{
    assert_walks("@...X", NOWHERE, TRAVEL_ARRIVED, "666");
    assert_walks("@X", NOWHERE, TRAVEL_ARRIVED, "6");
    assert_walks("@.......X|_________|_____r___", NOWHERE, TRAVEL_IN_DANGER,
                 "66");
    assert_walks("@...X|_____|__B__", NOWHERE, TRAVEL_ARRIVED, "666");
}

static Hold *hold;

/* The stairs are behind a blue door in a, and c is the one room to conquer. */
static Game *begin_level(void)
{
    Diagnostics faults = {0};

    put_file("hold.ini", "[level One]|row = a b c|entrance = b|optional = a b");
    put_file("a.ini", "[map]|######|#X.U.@|######");
    put_file("b.ini", "[map]|#####|..@..|#####");
    put_file("c.ini", "[map]|#####|@..B#|#####");
    hold = hold_open(".", &faults);
    diagnostics_free(&faults);
    return game_of_journey(journey_new(
        hold->levels, visit_by_entrance(hold->levels, 0), RULE_COUNT));
}

static void end_level(Game *game)
{
    game_free(game);
    hold_free(hold);
}

static Travelled go_to(Game *game, int room)
{
    return travel_to(game, (Destination){TO_ROOM, .room = room});
}

Test(play_travel,
     it_goes_through_conquered_rooms_and_counts_on_the_one_it_leaves)
{
    const Destination stairs = {.kind = TO_STAIRS};
    Game *game = begin_level();

    assert_int(travel_to(game, stairs), TRAVEL_NO_WAY);
    assert_int(go_to(game, 0), TRAVEL_ARRIVED);
    assert_int(travel_to(game, stairs), TRAVEL_NO_WAY);
    assert_int(travel_to(game, (Destination){TO_SQUARE, .at = {1, 1}}),
               TRAVEL_NO_WAY);
    assert_int(go_to(game, 2), TRAVEL_ARRIVED);
    assert_played(game, "444666666");
    assert_int(travel_to(game, stairs), TRAVEL_NO_WAY);
    press_keys(game, "66");
    assert_int(travel_to(game, (Destination){TO_SQUARE, .at = {4, 1}}),
               TRAVEL_NO_WAY);
    assert_int(journey_rooms_left(game->journey, 0), 1);
    assert_int(travel_to(game, stairs), TRAVEL_ARRIVED);
    cr_assert(journey_visit(game->journey)->room == 0 &&
              game->state->beethro.x == 2);
    end_level(game);
}

Test(play_travel, running_goes_as_far_as_the_next_room)
{
    Game *game = begin_level();

    assert_int(travel_run(game, DIR_W), TRAVEL_ARRIVED);
    cr_assert(game->played == 3 && game->first == 3);
    end_level(game);
}

Test(play_travel, a_restart_goes_to_the_start_of_the_visit_and_lasts_as_long)
{
    Game *game = begin_level();

    press_keys(game, "6665R");
    assert_played(game, "666");
    press_keys(game, "qzz");
    assert_played(game, "6665");
    press_keys(game, "R4");
    assert_int(game->to_undo.count, 0);
    end_level(game);
}

static void assert_hint(const Game *game, Move last)
{
    Hint hint = {0};

    hint_ask(&hint, game, wake_fd());
    wait_for_wake();
    cr_assert(inquiry_poll(&hint.inquiry) &&
              hint.inquiry.answer.outcome == OUTCOME_SOLVED);
    assert_int(direction_dx((Direction)hint.line.items[hint.line.count - 1]),
               direction_dx((Direction)last));
    hint_clear(&hint);
}

Test(play_travel, hints_lead_to_the_room_that_is_left_and_then_to_the_stairs)
{
    Game *game = begin_level();

    press_keys(game, "44");
    assert_hint(game, MOVE_E);
    press_keys(game, "66666");
    assert_hint(game, MOVE_W);
    press_keys(game, "66444");
    assert_hint(game, MOVE_W);
    end_level(game);
}

Test(play_travel, a_diagonal_run_does_not_stop_for_the_wall_that_it_leaves)
{
    Game *game =
        game_new(draw_room("######B|#....##|#....##|#....##|#@...##|#######"));

    assert_int(travel_run(game, DIR_NE), TRAVEL_ARRIVED);
    assert_played(game, "999");
    game_free(game);
}
