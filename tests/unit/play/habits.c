/* Held keys, the keys that are named, timelines, and a level's figures. */
#include "driving.h"
#include "files_at_hand.h"

#include "files/hold/hold_file.h"
#include "play/exploits.h"
#include "play/journey_session.h"
#include "play/key_repeat.h"
#include "play/needed_keys.h"
#include "play/timeline.h"
#include "play/travel.h"
#include "play/victory.h"
#include "words/occasions.h"

FOLDER_SUITE(play_habits);

/* Each key comes after a gap in hundredths of a second, and 0 is one that was
 * queued. Its letter is H if it is held. */
static void assert_holds(const char *keys, const int *gaps,
                         const char *expected)
{
    KeyRepeat repeat = {0};
    Text found = {0};
    double now = 100;

    for (int i = 0; keys[i]; i++) {
        now += gaps[i] / 100.0;
        key_repeat_note(&repeat, keys[i], now, !gaps[i]);
        text_add(&found, repeat.phase == REPEAT_HELD ? "H" : ".");
    }
    cr_expect_str_eq(found.chars, expected, "%s, not %s", found.chars,
                     expected);
    text_free(&found);
}

Test(play_habits, a_key_is_held_when_it_repeats_as_a_keyboard_does)
{
    assert_holds("66666", (int[]){500, 50, 3, 3, 3}, "..HHH");
    assert_holds("66666", (int[]){500, 20, 8, 20, 0}, "..HHH");
    assert_holds("66666", (int[]){500, 50, 3, 40, 40}, "..H..");
    assert_holds("66644", (int[]){500, 50, 3, 3, 3}, "..H..");
}

Test(play_habits, tapping_typing_ahead_and_a_script_are_not_holding)
{
    assert_holds("66666", (int[]){500, 18, 16, 13, 12}, ".....");
    assert_holds("66666", (int[]){500, 50, 0, 0, 3}, ".....");
    assert_holds("66666", (int[]){500, 3, 3, 3, 3}, ".....");
    assert_holds("66666", (int[]){500, 200, 3, 3, 3}, ".....");
}

static void assert_held_key_stops(const char *drawing, Move move, Travelled why,
                                  int turns)
{
    Game *game = game_new(draw_room(drawing));
    Travelled result = TRAVEL_ARRIVED;

    for (int i = 0; i < 9; i++)
        result = travel_by_held_key(game, move);
    cr_expect(result == why && game->played == turns, "%d turns in %s",
              game->played, drawing);
    game_free(game);
}

Test(play_habits, a_held_key_stops_at_a_wall_and_when_a_monster_is_near)
{
    assert_held_key_stops("#####B|@...##|######", DIR_E, TRAVEL_NO_WAY, 3);
    assert_held_key_stops("##########|@........r|##########", DIR_E,
                          TRAVEL_IN_DANGER, 3);
    assert_held_key_stops("##########|@........r|##########", MOVE_WAIT,
                          TRAVEL_IN_DANGER, 6);
    assert_held_key_stops("#####B|@...##|######", MOVE_WAIT, TRAVEL_ARRIVED, 9);
    assert_held_key_stops("#####B|@...##|######", MOVE_CLOCKWISE,
                          TRAVEL_ARRIVED, 9);
}

/* Of the keys that are not always needed. */
static void assert_needs(const char *drawing, const char *keys,
                         const char *expected)
{
    static const Action some[] = {
        ACTION_LOOK,       ACTION_OVERLAY, ACTION_REST,
        ACTION_RUN,        ACTION_TRAVEL,  ACTION_STAIRS,
        ACTION_CHECKPOINT, ACTION_RESTART, ACTION_LEVEL_MAP};
    Game *game = game_new(draw_room(drawing));
    Text words = {0};

    press_keys(game, keys);
    cr_expect(game_needs_key(game, ACTION_UNDO));
    for (int i = 0; i < COUNT_OF(some); i++) {
        if (game_needs_key(game, some[i])) {
            text_separate(&words, " ");
            text_add(&words, actions[some[i]].word);
        }
    }
    cr_expect_str_eq(text_string(&words), expected, "'%s' in %s",
                     text_string(&words), drawing);
    text_free(&words);
    game_free(game);
}

Test(play_habits, a_key_is_needed_once_the_room_has_a_use_for_it)
{
    assert_needs("@...._rX", "", "look");
    assert_needs("@...._rX", "6", "look restart");
    assert_needs("@...._B", "", "look");
    assert_needs("@..._rB", "", "look overlay rest");
    assert_needs("@..._w", "", "look overlay rest");
    assert_needs("@....", "", "run travel");
    assert_needs("@...X", "", "run travel stairs");
    assert_needs("@.c._B|[legend]|c = checkpoint", "", "look checkpoint");
}

static void assert_ticks(Game *game, const char *moves, const char *expected)
{
    static const char *const kinds[] = {"kill", "room", "death"};
    Text words = {0};

    game_set_future(game, moves_of(moves));
    Timeline timeline = timeline_of(game);
    LIST_EACH (const Tick, tick, timeline)
        text_printf(&words, "%s %d, ", kinds[tick->kind], tick->played);
    cr_expect_str_eq(text_string(&words), expected, "'%s'",
                     text_string(&words));
    assert_int(game->played, 0);
    text_free(&words);
    free(timeline.items);
}

Test(play_habits, a_timeline_has_the_kills_and_stops_at_a_death)
{
    Game *game = game_new(draw_room("@.B.B...r"));

    assert_ticks(game, "6", "kill 1, ");
    game_begin(game, draw_room("#########|r....@.B#|#########"),
               (Setup){.start = {5, 1}, .facing = DIR_E});
    assert_ticks(game, "655555555", "kill 1, death 6, ");
    game_free(game);
}

Test(play_habits, a_jump_goes_to_the_nearest_tick_or_to_a_turn)
{
    Timeline timeline = {(Tick[]){{3, TICK_KILL}, {7, TICK_KILL}}, 2, 0};

    assert_int(timeline_after(&timeline, 0), 3);
    assert_int(timeline_after(&timeline, 3), 7);
    assert_int(timeline_after(&timeline, 7), MOST_MOVES);
    assert_int(timeline_before(&timeline, 9), 7);
    assert_int(timeline_before(&timeline, 7), 3);
    assert_int(timeline_before(&timeline, 3), 0);
    assert_int(moves_until_turn(moves_of("6(1,1)66"), 0), 0);
    assert_int(moves_until_turn(moves_of("6(1,1)66"), 2), 3);
    assert_int(moves_until_turn(moves_of("6(1,1)66"), 9), 4);
}

/* Walking east conquers a and b, with three kills. Waiting in b is death. */
static Session *open_journey(void)
{
    Diagnostics faults = {0};

    put_file("hold/hold.ini", "[level One]|row = a b|[level Two]|row = c");
    put_file("hold/a.ini", "[map]|####|@.B.|####");
    put_file("hold/b.ini", "[map]|########|@..B.rX#|########");
    put_file("hold/c.ini", "[map]|#####|#@.X#|###B#");
    Hold *hold = hold_open("hold", &faults);
    cr_assert(hold, "%s", describe_diagnostics(&faults));
    diagnostics_free(&faults);
    return &journey_session_open(hold, saves, (PlayChoices){0})->session;
}

static void assert_occasion(const Game *game, int completed,
                            const char *expected)
{
    Occasion occasion = journey_occasion(game, completed);

    assert_contains(occasion.text, expected);
    occasion_clear(&occasion);
}

static void die(Session *session)
{
    play_keys(session, "6666"
                       "66qqq555");
    assert_int(session->game->state->status, STATUS_DEAD);
}

Test(play_habits, a_level_ends_with_its_moves_kills_and_deaths)
{
    Session *session = open_journey();

    die(session);
    /* Neither redoing a death nor quitting makes it more or fewer. */
    play_keys(session, "zZRz");
    session_close(session);
    session = open_journey();
    play_keys(session, "R666666");
    assert_occasion(session->game, 0,
                    "One is complete. 2 of 2 rooms conquered: 10 moves, 3 "
                    "kills and 1 death.");
    assert_occasion(session->game, -1, "10 moves, 3 kills and 1 death.");
    cr_assert(!journey_farewell(session->game->journey));
    assert_int(victory_length(
                   saves, session->game->journey->levels->rooms.items[1].room),
               6);
    assert_int(victory_length(saves, session->game->room), -1);

    play_keys(session, "66");
    assert_occasion(session->game, -1,
                    "2 of 3 rooms conquered: 12 moves, 3 kills and 1 death.");
    Exploits last = exploits_in(session->game, 2, 1);
    cr_assert(last.moves == 2 && !last.kills && !last.deaths);
    session_close(session);
}

Test(play_habits, a_death_outlasts_going_back_to_before_its_room)
{
    Session *session = open_journey();

    die(session);
    game_go_back(session->game, 1);
    session_keep(session);
    session_close(session);
    session = open_journey();
    assert_played(session->game, "6");
    assert_int(session->game->journey->rooms[1].visited, 0);
    assert_int(exploits_in(session->game, 0, 2).deaths, 1);
    session_close(session);
}

Test(play_habits, leaving_a_room_unconquered_is_told)
{
    Session *session = open_journey();

    cr_assert(!journey_farewell(session->game->journey));
    play_keys(session, "66664");
    char *words = journey_farewell(session->game->journey);
    assert_contains(words, "You leave b unconquered.");
    free(words);
    session_close(session);
}

Test(play_habits,
     a_journeys_timeline_has_its_rooms_and_its_stairs_are_named_late)
{
    Session *session = open_journey();

    assert_ticks(session->game, "666666666666",
                 "kill 1, room 4, kill 6, kill 7, room 10, ");
    play_keys(session, "6");
    cr_assert(game_needs_key(session->game, ACTION_LEVEL_MAP));
    cr_assert(!game_needs_key(session->game, ACTION_STAIRS));
    session_close(session);
}
