/* A journey loses no conquest, whatever is done to its hold or its save. */
#include "driving.h"
#include "files_at_hand.h"

#include "play/hold_saves.h"
#include "play/journey_session.h"
#include "play/room_session.h"
#include "play/trial_session.h"
#include "play/victory.h"
#include "words/occasions.h"

#include <stdio.h>

FOLDER_SUITE(play_journey);

#define ONE "[level One]|row = a b|"
#define TWO "[level Two]|row = c d|"
#define ROOM_A "[map]|####|@.B.|####"
#define ROOM_C "[map]|#####|#@.B.|#####"

/* Each room is conquered by walking east. */
#define TO_B "6666"
#define TO_C TO_B "6666"
#define TO_D TO_C "6666"
#define TO_END TO_D "66666"

static JourneySession *trip;

static void write_hold(void)
{
    put_file("hold/hold.ini", ONE TWO);
    put_file("hold/a.ini", ROOM_A);
    put_file("hold/b.ini", "[map]|######|@.B.X#|######");
    put_file("hold/c.ini", ROOM_C);
    put_file("hold/d.ini", "[map]|#######|@..B.X#|#######");
}

static void close_trip(void)
{
    session_close(&trip->session);
    trip = NULL;
}

static Hold *open_hold(const char *path)
{
    Diagnostics faults = {0};
    Hold *hold = hold_open(path, &faults);

    cr_assert(hold && hold->levels, "%s", describe_diagnostics(&faults));
    diagnostics_free(&faults);
    return hold;
}

static Session *open_with(const char *path, PlayChoices choices)
{
    if (trip)
        close_trip();
    trip = journey_session_open(open_hold(path), saves, choices);
    return &trip->session;
}

static Session *reopen(void)
{
    return open_with("hold", (PlayChoices){0});
}

static Session *walk(const char *keys)
{
    write_hold();
    play_keys(reopen(), keys);
    return &trip->session;
}

/* "ROOM X,Y turn N: CONQUERED..." */
static void assert_at(const char *expected)
{
    const Game *game = trip->session.game;
    const Levels *levels = game->journey->levels;
    Text words = {0};

    text_printf(&words, "%s %d,%d turn %d:", journey_room(game->journey)->name,
                game->state->beethro.x, game->state->beethro.y,
                game->state->turn);
    for (int i = 0; i < levels->rooms.count; i++)
        if (game->journey->rooms[i].conquered)
            text_printf(&words, " %s", levels->rooms.items[i].name);
    cr_assert_str_eq(words.chars, expected, "'%s', not '%s'", words.chars,
                     expected);
    text_free(&words);
}

/* "PLACE CONQUESTS MOVES, " for each. */
static void assert_others(const char *expected)
{
    KeptJourneys others = journey_session_others(trip);
    Text words = {0};

    LIST_EACH (const KeptJourney, other, others)
        text_printf(&words, "%s %d %d, ", other->place, other->conquests,
                    other->moves);
    cr_assert_str_eq(text_string(&words), expected, "'%s', not '%s'",
                     text_string(&words), expected);
    text_free(&words);
    kept_journeys_free(&others);
}

static void take_up_other(void)
{
    KeptJourneys others = journey_session_others(trip);

    cr_assert(journey_session_take_up(trip, others.items[0].key));
    journey_session_make_latest(trip);
    kept_journeys_free(&others);
}

Test(play_journey, it_resumes_with_its_undo_its_redo_and_its_victories)
{
    Victory victory;

    assert_heading(walk(TO_B), "b|1 room left|");
    cr_assert_str_eq(trip->session.room_path, "hold/b.ini");
    cr_assert_str_eq(trip->session.index_path, "hold/hold.ini");
    cr_assert(trip->session.room_stamp.exists);
    play_keys(&trip->session, "6666"
                              "6666"
                              "65z");
    Session *session = reopen();
    assert_int(trip->resumed, RESUMED_ALL_MOVES);
    assert_at("d 1,1 turn 1: a b c");
    assert_int(session->type->confirm(session), NEXT_NOTHING);
    play_keys(session, "Z");
    assert_at("d 1,1 turn 2: a b c");
    play_keys(session, "zzz");
    assert_at("c 4,1 turn 3: a b");
    cr_assert(
        victory_load(saves, trip->hold->levels->rooms.items[1].room, &victory));
    assert_int(victory.demo.moves.count, 4);
    save_clear(&victory_type, &victory);
    close_trip();
}

Test(play_journey, one_that_has_ended_stays_ended)
{
    walk(TO_END);
    Session *session = reopen();
    assert_int(session->type->confirm(session), NEXT_ENDING);
    assert_heading(session, "d|level complete|");
    assert_int(count_files("data/victories"), 4);
    put_file("hold/d.ini", "[map]|########|@..B..X#|########");
    reopen();
    assert_int(trip->resumed, RESUMED_SOME_MOVES);
    play_keys(&trip->session, "R");
    assert_at("d 0,1 turn 0: a b c d");
    close_trip();
}

Test(play_journey, a_change_to_an_early_room_costs_only_undo_into_it)
{
    walk(TO_D "6");
    put_file("hold/a.ini", "[room]|facing = n|" ROOM_A);
    play_keys(reopen(), "5");
    Session *session = reopen();
    assert_int(trip->resumed, RESUMED_ALL_MOVES);
    assert_at("d 1,1 turn 2: a b c");
    assert_int(session->game->played, 14);
    game_seek(session->game, 1);
    assert_at("b 0,1 turn 0: a");
    put_file("hold/a.ini", ROOM_A);
    game_seek(reopen()->game, 1);
    assert_at("a 1,1 turn 1:");
    close_trip();
}

Test(play_journey, a_change_to_the_present_room_costs_only_its_moves)
{
    walk(TO_D "qq5");
    put_file("hold/d.ini", "[map]|#######|@.r..X#|#######");
    reopen();
    assert_int(trip->resumed, RESUMED_SOME_MOVES);
    play_keys(&trip->session, "R");
    assert_at("d 0,1 turn 0: a b c");
    assert_others("Two 3 15, ");
    close_trip();
}

Test(play_journey, a_death_is_taken_back_on_resuming)
{
    write_hold();
    put_file("hold/a.ini", "[map]|####|@..r|####");
    play_keys(reopen(), "q55");
    assert_int(trip->session.game->state->status, STATUS_DEAD);
    reopen();
    assert_int(trip->resumed, RESUMED_ALL_MOVES);
    assert_at("a 0,1 turn 2:");
    close_trip();
}

Test(play_journey, he_comes_in_by_a_doorway_or_an_entrance_that_has_moved)
{
    walk(TO_D);
    put_file("hold/d.ini", "[map]|.######|#@.B.X#|#######");
    reopen();
    assert_at("d 0,0 turn 0: a b c");
    put_file("hold/d.ini", "[map]|#######|o.@B.X#|#######");
    reopen();
    assert_at("d 2,1 turn 0: a b c");
    game_seek(trip->session.game, 8);
    session_keep(&trip->session);
    put_file("hold/c.ini", "[map]|#####|#.@B.|#####");
    reopen();
    assert_at("c 2,1 turn 0: a b");
    close_trip();
}

Test(play_journey, renamed_and_reordered_levels_resume_in_the_right_place)
{
    walk(TO_D "6");
    put_file("hold/hold.ini", "[level One]|row = c d|[level Other]|row = a b");
    reopen();
    assert_at("d 1,1 turn 1: c a b");
    close_trip();
}

Test(play_journey, levels_with_the_same_names_for_rooms_are_told_apart)
{
    write_hold();
    put_file("hold/deep/a.ini", ROOM_C);
    put_file("hold/deep/b.ini", "[map]|#######|@..B.X#|#######");
    put_file("hold/hold.ini", ONE "[level Two]|folder = deep|row = a b");
    play_keys(reopen(), TO_C "6");
    put_file("hold/hold.ini",
             "[level X]|folder = deep|row = a b|[level Y]|row = a b");
    const Journey *journey = reopen()->game->journey;
    assert_int(journey_visit(journey)->room, 0);
    cr_assert(journey_rooms_left(journey, 0) == 2 &&
              !journey_rooms_left(journey, 1));
    close_trip();
}

Test(play_journey,
     a_room_that_is_renamed_or_moved_to_another_level_stays_conquered)
{
    walk(TO_D);
    cr_assert(!rename("hold/c.ini", "hold/e.ini"));
    put_file("hold/hold.ini", "[level One]|row = b|[level Two]|row = e d . a");
    reopen();
    assert_at("d 0,1 turn 0: b e a");
    close_trip();
}

Test(play_journey, a_room_that_is_taken_out_for_a_while_stays_conquered)
{
    walk(TO_D);
    put_file("hold/hold.ini", "[level One]|row = b|" TWO);
    play_keys(reopen(), "5");
    game_seek(trip->session.game, 0);
    assert_at("b 0,1 turn 0:");
    put_file("hold/hold.ini", ONE TWO);
    reopen();
    assert_at("d 0,1 turn 1: a b c");
    close_trip();
}

Test(play_journey, if_his_room_has_gone_he_is_in_the_one_before)
{
    walk(TO_D "6z6");
    put_file("hold/hold.ini", ONE "[level Two]|row = c");
    reopen();
    assert_int(trip->resumed, RESUMED_SOME_MOVES);
    assert_at("c 1,1 turn 0: a b c");
    play_keys(&trip->session, "Zz5");
    reopen();
    assert_at("c 1,1 turn 1: a b c");
    close_trip();
}

Test(play_journey, a_save_of_quite_another_hold_is_left_alone)
{
    walk(TO_B);
    put_file("hold/e.ini", "[map]|@....B");
    put_file("hold/hold.ini", "[level New]|row = e");
    play_keys(reopen(), "5");
    assert_int(trip->resumed, RESUMED_NOTHING);
    assert_int(count_files("data/journeys"), 2);
    close_trip();
}

Test(play_journey,
     it_follows_a_folder_that_is_moved_and_not_a_copy_or_a_stranger)
{
    walk(TO_D);
    put_file("copy/hold.ini", "[level One]|folder = ../hold|row = a b|"
                              "[level Two]|folder = ../hold|row = c d");
    assert_played(open_with("copy", (PlayChoices){0})->game, "");
    cr_assert(!rename("hold", "moved"));
    put_file("stranger/hold.ini", ONE);
    put_file("stranger/a.ini", ROOM_A);
    put_file("stranger/b.ini", "[map]|###|@.B|###");
    assert_played(open_with("stranger", (PlayChoices){0})->game, "");
    put_file("moved/a.ini", "[room]|facing = n|" ROOM_A);
    open_with("moved", (PlayChoices){0});
    assert_at("d 0,1 turn 0: a b c");
    assert_int(count_files("data/journeys"), 1);
    close_trip();
}

Test(play_journey, a_new_journey_keeps_the_old_and_each_can_be_had_back)
{
    walk(TO_D);
    Session *session = open_with("hold", (PlayChoices){.level = 2});
    session_keep(session);
    assert_at("c 1,1 turn 0:");
    assert_int(count_files("data/journeys"), 1);
    play_keys(session, "5");
    reopen();
    assert_at("c 1,1 turn 1:");
    assert_others("Two 3 12, ");
    take_up_other();
    reopen();
    assert_at("d 0,1 turn 0: a b c");
    assert_others("Two 0 1, ");
    journey_session_begin(trip, 0);
    play_keys(&trip->session, "5");
    assert_others("Two 3 12, Two 0 1, ");
    close_trip();
}

Test(play_journey, going_back_to_a_level_keeps_what_it_goes_back_on)
{
    Session *session = walk(TO_D "6");

    game_go_back(session->game, 0);
    session_keep(session);
    assert_others("Two 3 13, ");
    play_keys(session, "z");
    assert_at("d 1,1 turn 1: a b c");
    assert_others("");
    game_go_back(session->game, 0);
    session_keep(session);
    play_keys(session, "5" TO_D "66");
    assert_others("Two 3 13, ");
    close_trip();
}

Test(play_journey, undo_over_edges_leaves_no_clutter_once_it_is_made_good)
{
    Session *session = walk(TO_D "zzzzzzz");

    assert_at("b 1,1 turn 1: a");
    assert_others("Two 3 12, ");
    play_keys(session, "4"
                       "4"
                       "6666666");
    assert_others("Two 3 12, ");
    play_keys(session, "6666");
    assert_others("");
    close_trip();
}

Test(play_journey, going_back_twice_keeps_both_lines)
{
    Session *session = walk(TO_D);

    game_go_back(session->game, 0);
    session_keep(session);
    play_keys(session, "5" TO_B "6");
    game_go_back(session->game, 0);
    session_keep(session);
    assert_others("One 1 6, Two 3 12, ");
    close_trip();
}

Test(play_journey, a_forced_rule_is_for_one_run)
{
    const PlayChoices forced = {.rule_choice = RULE_FORCED,
                                .rule = RULE_DIRECT};

    walk("6");
    Session *session = open_with("hold", forced);
    assert_int(session->game->setup.rule, RULE_DIRECT);
    play_keys(session, "666"
                       "6");
    assert_int(session->game->setup.rule, RULE_DIRECT);
    session = reopen();
    assert_at("b 1,1 turn 1: a");
    assert_int(session->game->setup.rule, RULE_CLASSIC);
    assert_others("");
    play_keys(session, "zz");
    assert_int(session->game->setup.rule, RULE_DIRECT);
    close_trip();
}

Test(play_journey, one_that_is_begun_under_a_rule_keeps_it)
{
    write_hold();
    play_keys(open_with("hold", (PlayChoices){.rule_choice = RULE_PREFERRED,
                                              .rule = RULE_DIRECT}),
              "6");
    play_keys(reopen(), "666");
    assert_int(reopen()->game->setup.rule, RULE_DIRECT);
    close_trip();
}

Test(play_journey, a_visit_keeps_its_rule_where_the_other_would_change_it)
{
    const PlayChoices forced = {.rule_choice = RULE_FORCED,
                                .rule = RULE_DIRECT};
    char *room = read_whole(SOURCE_FOLDER "/rooms/6-two-rules/the-hook.ini");

    put_file("hold/hook.ini", room);
    put_file("hold/hold.ini", "[level One]|row = hook");
    Moves solution = moves_clone(reopen()->game->room->solution);
    solution.count--;
    play_moves(&trip->session, solution);
    Session *session = open_with("hold", forced);
    cr_assert(session->game->setup.rule == RULE_DIRECT &&
              trip->resumed == RESUMED_SOME_MOVES);
    journey_session_make_latest(trip);
    assert_int(count_files("data/journeys"), 2);
    assert_int(reopen()->game->setup.rule, RULE_DIRECT);
    assert_int(trip->resumed, RESUMED_ALL_MOVES);
    free(solution.items);
    free(room);
    close_trip();
}

Test(play_journey, a_reload_keeps_the_conquests_too)
{
    Diagnostics faults = {0};
    Session *session = walk(TO_D "6");

    put_file("hold/hold.ini", TWO ONE);
    assert_int(session->type->reload(session, &faults), RESUMED_ALL_MOVES);
    assert_at("d 1,1 turn 1: c a b");
    put_file("hold/hold.ini", "[level One]|row = nothing");
    assert_int(session->type->reload(session, &faults), RESUMED_NOTHING);
    diagnostics_free(&faults);
    put_file("hold/e.ini", "[map]|@....B");
    put_file("hold/hold.ini", "[level New]|row = e");
    assert_int(session->type->reload(session, &faults), RESUMED_SOME_MOVES);
    assert_at("e 0,0 turn 0:");
    diagnostics_free(&faults);
    close_trip();
}

Test(play_journey, a_copy_that_has_fallen_behind_catches_up)
{
    Session *first = walk("6");

    cr_assert(!first->type->catch_up(first));
    trip = NULL;
    play_keys(reopen(), "666");
    close_trip();
    trip = (JourneySession *)first;
    cr_assert(first->type->catch_up(first) && !first->type->catch_up(first));
    assert_at("b 0,1 turn 0: a");
    close_trip();
}

Test(play_journey, it_yields_to_a_room_that_was_since_left_in_progress)
{
    walk("6");
    cr_assert(!journey_session_yields(trip));
    RoomSession *rooms =
        rooms_open(hold_share(trip->hold), saves, (PlayChoices){0});
    cr_assert(!rooms_resume(rooms));
    play_keys(&rooms->session, "5z");
    cr_assert(!journey_session_yields(trip));
    play_keys(&rooms->session, "5");
    cr_assert(journey_session_yields(trip));
    open_with("hold", (PlayChoices){.level = 1});
    cr_assert(!journey_session_yields(trip));
    play_keys(reopen(), "5");
    cr_assert(!journey_session_yields(trip));
    session_close(&rooms->session);
    close_trip();
}

Test(play_journey, a_trial_of_a_level_names_its_room_and_gives_no_solution)
{
    write_hold();
    Hold *hold = open_hold("hold");
    Session *trial =
        trial_of_level(hold->levels, visit_by_entrance(hold->levels, 1));

    play_keys(trial, "6");
    assert_heading(trial, "c|2 rooms left|trying it out  turn 1");
    play_keys(trial, "666"
                     "66666");
    cr_assert(game_is_finished(trial->game) && !trial_has_solution(trial));
    session_close(trial);
    hold_free(hold);
}

static void write_old_save(const char *hold, const char *level,
                           const char *rest)
{
    char *path = xformat("data/journeys/%s.ini", save_key_of_hold(hold).chars);
    char *text = xformat("[clew]|version = 1|[bookmark]|hold = %s|level = %s|"
                         "place = Two|%s|[end]",
                         hold, level, rest);

    put_file(path, text);
    free(text);
    free(path);
}

static void write_old_save_here(const char *level, const char *rest)
{
    char *hold = path_absolute("hold");

    write_old_save(hold, level, rest);
    free(hold);
}

#define OLD_MOVES "played = 13|arrivals = 4 4 4|moves = " TO_D "65"

Test(play_journey, a_save_of_release_1_1_goes_on_in_the_same_file)
{
    write_hold();
    write_old_save_here("One", "rule = direct|" OLD_MOVES);
    play_keys(reopen(), "Z");
    assert_at("d 1,1 turn 2: a b c");
    assert_int(reopen()->game->setup.rule, RULE_DIRECT);
    assert_others("");
    write_old_save_here("One", "played = 17|arrivals = 4 4 4|moves = " TO_END);
    cr_assert(game_is_finished(reopen()->game));
    close_trip();
}

Test(play_journey, a_save_of_release_1_1_outlives_changed_rooms)
{
    write_hold();
    write_old_save_here("One", OLD_MOVES);
    put_file("hold/a.ini", "[room]|facing = e|[map]|#####|@.B..|#####");
    put_file("hold/b.ini", "[map]|.######|@.B..X#|.######");
    put_file("hold/c.ini", "[room]|facing = e|[map]|######|#@.B..|######");
    play_keys(reopen(), "5");
    assert_at("d 1,1 turn 2: a b c");
    assert_others("Two 3 13, ");
    close_trip();
}

Test(play_journey, the_way_out_of_a_changed_room_is_told_by_the_visits_after_it)
{
    write_hold();
    write_old_save_here("One",
                        "played = 11|arrivals = 6 4|moves = qw" TO_C "6");
    put_file("hold/a.ini", "[map]|#####|@.B..|#####");
    put_file("hold/b.ini", "[map]|.#####|@.B.X#|.#####");
    reopen();
    assert_at("c 2,1 turn 1: a b");
    game_seek(trip->session.game, 6);
    assert_at("b 0,1 turn 0: a");
    close_trip();
}

Test(play_journey, a_save_of_release_1_1_stops_at_a_room_with_no_way_out)
{
    write_hold();
    write_old_save_here("One", OLD_MOVES);
    put_file("hold/b.ini", "[map]|######|@.B..#|######");
    reopen();
    assert_at("b 0,1 turn 0: a");
    close_trip();
}

Test(play_journey, a_save_of_release_1_1_outlives_a_renamed_level_and_a_move)
{
    write_hold();
    put_file("hold/e.ini", "[map]|#@#|#B#");
    put_file("hold/hold.ini", "[level First]|row = e|" ONE TWO);
    write_old_save("/gone/other", "Nowhere", OLD_MOVES);
    assert_played(reopen()->game, "");
    write_old_save("/gone/hold", "Old", OLD_MOVES);
    reopen();
    assert_at("d 1,1 turn 1: a b c");
    write_old_save("/gone/third", "One",
                   "played = 4|arrivals = 4|moves = " TO_B);
    write_old_save("/gone/fourth", "One", "played = 2|arrivals = 2|moves = 66");
    write_old_save_here("Old", "played = 4|arrivals = 1 1 1|moves = 5555");
    reopen();
    assert_at("b 0,1 turn 0: a");
    assert_others("Two 3 13, ");
    close_trip();
}

#define SCRIPTED \
    SOURCE_FOLDER "/tests/cases/characters/lasting-takes-the-sword.hold"

static Hold *open_scripted(void)
{
    return hold_open_with(SCRIPTED, SCRIPTS_IGNORED, &(Diagnostics){0});
}

Test(play_journey, one_that_ignores_scripts_resumes_so)
{
    assert_int(hold_saves_scripts(saves, SCRIPTED), SCRIPTS_HEEDED);
    trip = journey_session_open(open_scripted(), saves, (PlayChoices){0});
    play_keys(&trip->session, "6");
    close_trip();
    assert_int(hold_saves_scripts(saves, SCRIPTED), SCRIPTS_IGNORED);
}

Test(play_journey, so_does_a_room_that_is_played_alone)
{
    RoomSession *rooms = rooms_open(open_scripted(), saves, (PlayChoices){0});

    cr_assert_null(rooms_resume(rooms));
    play_keys(&rooms->session, "5");
    session_close(&rooms->session);
    assert_int(hold_saves_scripts(saves, SCRIPTED), SCRIPTS_IGNORED);
}

static void assert_occasion(const char *index, const char *keys,
                            const char *title, const char *words)
{
    put_file("hold/hold.ini", index);
    put_file("hold/a.ini", "[map]|@.");
    put_file("hold/b.ini", "[map]|@X");
    Session *session = open_with("hold", (PlayChoices){.level = 1});
    play_keys(session, keys);
    Occasion occasion = journey_occasion(session->game, -1);
    cr_assert_str_eq(occasion.title, title);
    assert_contains(occasion.text, words);
    occasion_clear(&occasion);
    close_trip();
}

#define GAP "[level One]|row = a m b|missing = m 1x1 mud|"

Test(play_journey, a_missing_room_or_a_world_map_is_no_plain_win)
{
    assert_occasion(GAP, "6666", "The End",
                    "But you crossed 1 missing room as bare floor: 'm'.");
    assert_occasion(GAP "[level Two]|row = a", "6666", "Two",
                    "But you crossed 1 missing room");
    assert_occasion("[level One]|row = b|stairs = b end world-map", "6",
                    "No way on", "lead to a world map");
}

/* Of the journeys that are kept beside the present one. */
static int most_moves_kept(void)
{
    KeptJourneys others = journey_session_others(trip);
    int most = -1;

    LIST_EACH (const KeptJourney, other, others)
        most = int_max(most, other->moves);
    kept_journeys_free(&others);
    return most;
}

Test(play_journey, one_that_loses_its_room_to_a_reload_is_kept_as_it_was)
{
    Diagnostics faults = {0};
    Session *session = walk(TO_D "6");

    put_file("hold/hold.ini", ONE "[level Two]|row = c|");
    session->type->reload(session, &faults);
    play_keys(session, "5");
    assert_int(most_moves_kept(), strlen(TO_D "6"));
    diagnostics_free(&faults);
}

Test(play_journey, what_another_copy_has_played_is_not_overwritten)
{
    walk("6");
    JourneySession *other =
        journey_session_open(open_hold("hold"), saves, (PlayChoices){0});

    play_keys(&other->session, "66666");
    session_close(&other->session);
    game_play(trip->session.game, MOVE_WAIT);
    session_keep(&trip->session);
    assert_int(most_moves_kept(), 6);
}

Test(play_journey, one_undo_and_then_a_new_way_keeps_the_old_way)
{
    Session *session = walk(TO_D);

    play_keys(session, "z");
    game_go_back(session->game, 0);
    session_keep(session);
    play_keys(session, "5" TO_D);
    assert_int(most_moves_kept(), strlen(TO_D));
}
