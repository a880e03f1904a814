/* Playing a hold's rooms alone: records, places, and what comes next. */
#include "driving.h"
#include "files_at_hand.h"

#include "play/room_session.h"
#include "play/trial_session.h"
#include "play/victory.h"

#include <stdio.h>

FOLDER_SUITE(play_rooms);

static RoomSession *rooms;

static void write_rooms(void)
{
    put_file("three/a.ini", "[map]|______|_@..B_|______");
    put_file("three/b.ini",
             "[room]|name = Long|[map]|________|_@....B_|________");
    put_file("three/c.ini", "[map]|_______|_@...B_|_______");
}

static void close_rooms(void)
{
    session_close(&rooms->session);
    rooms = NULL;
}

static Session *open_with(const char *path, PlayChoices choices)
{
    Diagnostics faults = {0};

    if (rooms)
        close_rooms();
    rooms = rooms_open(hold_open(path, &faults), saves, choices);
    cr_assert(!rooms_resume(rooms));
    diagnostics_free(&faults);
    return &rooms->session;
}

static Session *open_rooms(const char *path)
{
    return open_with(path, (PlayChoices){0});
}

static void enter(int index)
{
    cr_assert(!rooms_enter(rooms, index));
    session_keep(&rooms->session);
}

Test(play_rooms, a_finish_is_recorded_with_its_moves_and_leads_to_the_next_room)
{
    Victory victory;

    write_rooms();
    Session *session = open_rooms("three");
    assert_int(rooms->resumed, RESUMED_NOTHING);
    session_keep(session);
    cr_assert(!disk_exists("data/places"), "only looking stores nothing");
    play_keys(session, "56");
    assert_int(session->type->confirm(session), NEXT_NOTHING);
    assert_int(rooms_best(rooms, 0), -1);
    play_keys(session, "6");
    cr_assert(rooms->is_recorded && rooms->old_best == -1);
    play_keys(session, "R66");
    cr_assert(rooms->old_best == 3 && rooms_best(rooms, 0) == 2);
    cr_assert(victory_load(saves, session->game->room, &victory) &&
              victory.demo.moves.count == 2);
    save_clear(&victory_type, &victory);
    assert_int(session->type->confirm(session), NEXT_GAME);
    assert_heading(session, "Long| 2/3|");
    cr_assert_str_eq(session->room_path, "three/b.ini");
    cr_assert(!rooms->is_recorded);
    enter(2);
    play_keys(session, "666");
    assert_int(session->type->confirm(session), NEXT_ENDING);
    assert_int(count_files("data/places"), 1);
    close_rooms();
}

Test(play_rooms, resuming_a_finished_room_goes_on_from_it)
{
    write_rooms();
    play_keys(open_rooms("three"), "66");
    open_rooms("three");
    assert_int(rooms->index, 1);
    enter(2);
    play_keys(&rooms->session, "666");
    Session *session = open_rooms("three");
    cr_assert(rooms->index == 2 && rooms->resumed == RESUMED_ROOM);
    assert_played(session->game, "");
    cr_assert(!rooms_enter(rooms, 2) && !game_is_finished(session->game));
    close_rooms();
}

Test(play_rooms,
     with_no_place_it_starts_at_the_first_unfinished_room_that_loads)
{
    write_rooms();
    play_keys(open_rooms("three"), "66");
    put_file("other/a.ini", "[map]|______|_@..B_|______");
    put_file("other/b.ini", "[map]|@y");
    open_rooms("other");
    assert_int(rooms->index, 0);
    play_keys(&rooms->session, "66");
    assert_int(rooms->session.type->confirm(&rooms->session), NEXT_NOTHING);
    assert_contains(rooms->refusal, "b.ini");
    put_file("more/a.ini", "[map]|______|_@..B_|______");
    put_file("more/b.ini", "[map]|@.B");
    open_rooms("more");
    assert_int(rooms->index, 1);
    close_rooms();
}

Test(play_rooms, each_room_in_progress_keeps_its_place)
{
    write_rooms();
    Session *session = open_rooms("three");
    play_keys(session, "q5z");
    enter(1);
    play_keys(session, "66R");
    enter(2);
    enter(0);
    cr_assert(rooms->resumed == RESUMED_ALL_MOVES);
    assert_int(count_files("data/places"), 2);
    session = open_rooms("three");
    play_keys(session, "Z");
    assert_played(session->game, "q5");
    enter(1);
    assert_int(rooms->resumed, RESUMED_ROOM);
    play_keys(session, "z");
    assert_played(session->game, "66");
    close_rooms();
}

Test(play_rooms, a_restart_can_be_undone_after_a_move_and_after_quitting)
{
    write_rooms();
    play_keys(open_rooms("three/b.ini"), "666Rw");
    Session *session = open_rooms("three/b.ini");
    assert_heading(session, "Long||");
    play_keys(session, "zz");
    assert_played(session->game, "666");
    session = open_rooms("three/b.ini");
    play_keys(session, "ZZ");
    assert_played(session->game, "w");
    close_rooms();
}

Test(play_rooms, a_forced_rule_leaves_the_moves_made_under_the_other)
{
    const PlayChoices forced = {.rule_choice = RULE_FORCED,
                                .rule = RULE_DIRECT};

    write_rooms();
    play_keys(open_rooms("three"), "5");
    Session *session = open_with("three", forced);
    assert_int(session->game->setup.rule, RULE_DIRECT);
    play_keys(session, "q");
    session = open_rooms("three");
    assert_int(session->game->setup.rule, RULE_CLASSIC);
    assert_played(session->game, "5");
    play_keys(session, "5");
    assert_played(open_with("three", forced)->game, "5q");
    close_rooms();
}

Test(play_rooms, a_preferred_rule_is_only_for_what_is_begun)
{
    const PlayChoices preferred = {.rule_choice = RULE_PREFERRED,
                                   .rule = RULE_DIRECT};

    write_rooms();
    play_keys(open_rooms("three"), "5");
    Session *session = open_with("three", preferred);
    assert_int(session->game->setup.rule, RULE_CLASSIC);
    play_keys(session, "5");
    assert_int(count_files("data/places"), 1);
    enter(1);
    assert_int(session->game->setup.rule, RULE_DIRECT);
    assert_int(open_rooms("three")->game->setup.rule, RULE_CLASSIC);
    close_rooms();
}

Test(play_rooms, a_room_tried_from_elsewhere_is_neither_resumed_nor_saved)
{
    PlayChoices choices = {
        .has_start = true, .start = {3, 1}, .facing = DIR_NE};

    write_rooms();
    play_keys(open_rooms("three/a.ini"), "5");
    Session *session = open_with("three/a.ini", choices);
    play_keys(session, "w");
    cr_assert(game_is_finished(session->game) && rooms_best(rooms, 0) < 0);
    assert_played(open_rooms("three/a.ini")->game, "5");
    choices.start.x = 30;
    assert_int(open_with("three/a.ini", choices)->game->setup.start.x, 1);
    close_rooms();
}

Test(play_rooms, a_place_follows_a_folder_or_a_file_that_is_moved)
{
    write_rooms();
    open_rooms("three");
    enter(1);
    play_keys(&rooms->session, "66");
    put_file("copy/a.ini", "[map]|@..B");
    put_file("copy/b.ini", "[map]|________|_@....B_|________");
    assert_int(open_rooms("copy")->game->played, 0);
    cr_assert(!rename("three", "moved"));
    put_file("unlike/a.ini", "[map]|@..B");
    put_file("unlike/b.ini", "[map]|@....B");
    assert_int(open_rooms("unlike")->game->played, 0);
    assert_played(open_rooms("moved")->game, "66");
    assert_int(count_files("data/places"), 1);
    play_keys(open_rooms("moved/c.ini"), "q");
    cr_assert(!rename("moved/c.ini", "d.ini"));
    assert_played(open_rooms("d.ini")->game, "q");
    close_rooms();
}

Test(play_rooms, a_place_of_release_1_1_follows_a_folder_of_the_same_name)
{
    write_rooms();
    put_file("data/places/0123.ini",
             "[clew]|version = 1|[bookmark]|"
             "hold = /gone/three|room = b.ini|moves = 6|[end]");
    put_file("four/a.ini", "[map]|@..B");
    put_file("four/b.ini", "[map]|@..B");
    assert_played(open_rooms("four")->game, "");
    assert_played(open_rooms("three")->game, "6");
    close_rooms();
}

Test(play_rooms, a_record_follows_a_room_that_moves_and_not_one_that_changes)
{
    write_rooms();
    char *path = path_absolute("three/a.ini");
    char *old =
        xformat("[clew]|version = 1|[finished]|room = %s|best = 7|[end]", path);

    put_file("data/records.ini", old);
    open_rooms("three");
    cr_assert(rooms_best(rooms, 0) == 7 && rooms_best(rooms, 1) == -1);
    cr_assert(!rename("three", "moved"));
    put_file("moved/a.ini", "[room]|name = New|[map]|______|_@..B_|______");
    open_rooms("moved");
    assert_int(rooms_best(rooms, 0), 7);
    put_file("moved/a.ini", "[map]|______|_@..r_|______");
    assert_int(rooms_best(rooms, 0), -1);
    close_rooms();
    free(old);
    free(path);
}

Test(play_rooms, a_fingerprint_never_changes_between_releases)
{
    Room *room = draw_room("@1+e^s|[legend]|1 = orb open +");

    cr_assert(room_fingerprint(room) == 14829175506778311337U);
    room_free(room);
}

Test(play_rooms, a_change_that_is_taken_back_costs_no_moves)
{
    Diagnostics faults = {0};

    put_file("a.ini", "[map]|@.....r");
    Session *session = open_rooms("a.ini");
    play_keys(session, "q6");
    put_file("a.ini", "[map]|@.....r|.......");
    assert_int(session->type->reload(session, &faults), RESUMED_ALL_MOVES);
    put_file("a.ini", "[map]|@#....r");
    assert_int(session->type->reload(session, &faults), RESUMED_SOME_MOVES);
    session_keep(session);
    put_file("a.ini", "[map]|@y");
    assert_int(session->type->reload(session, &faults), RESUMED_NOTHING);
    put_file("a.ini", "[map]|r@");
    open_rooms("a.ini");
    assert_int(rooms->resumed, RESUMED_SOME_MOVES);
    put_file("a.ini", "[map]|@.....r");
    assert_played(open_rooms("a.ini")->game, "q6");
    diagnostics_free(&faults);
    close_rooms();
}

Test(play_rooms, a_copy_that_has_fallen_behind_catches_up)
{
    write_rooms();
    Session *first = open_rooms("three");
    cr_assert(!first->type->catch_up(first));
    play_keys(first, "5");
    cr_assert(!first->type->catch_up(first));
    rooms = NULL;
    play_keys(open_rooms("three"), "q");
    cr_assert(first->type->catch_up(first) && !first->type->catch_up(first));
    assert_played(first->game, "5q");
    session_close(first);
    close_rooms();
}

static void add_drod_room(Hold *hold, const char *name, const char *drawing)
{
    HoldRoom room = {.path = xstrdup(name),
                     .name = xstrdup(name),
                     .room = drawing ? draw_room(drawing) : NULL};

    if (drawing && !hold->rooms.count) {
        LIST_PUSH(room.entries, (Square){0, 1});
        LIST_PUSH(room.entries, (Square){2, 0});
        LIST_PUSH(room.entries, (Square){4, 1});
    }
    LIST_PUSH(hold->rooms, room);
}

static Session *open_drod_hold(void)
{
    Hold *hold = xcalloc(1, sizeof *hold);

    *hold = (Hold){.path = xstrdup("."), .from_drod = true};
    LIST_PUSH(hold->chapters, (Chapter){xstrdup("Level"), NULL});
    add_drod_room(hold, "a.ini", "##.##|@....|####B");
    add_drod_room(hold, "b.ini", NULL);
    add_drod_room(hold, "c.ini", "@..B");
    rooms = rooms_open(hold, saves, (PlayChoices){0});
    cr_assert(!rooms_resume(rooms));
    return &rooms->session;
}

Test(play_rooms, each_entry_of_a_drod_room_keeps_its_own_place)
{
    Session *session = open_drod_hold();

    assert_heading(session, "a.ini|room 1/3|");
    cr_assert(!session->room_path && rooms_next(rooms) == 2 &&
              stakes_offer(&session->game->stakes, ACTION_ENTRY));
    play_keys(session, "6");
    assert_int(rooms_next_entry(rooms), 2);
    cr_assert(session->game->setup.start.x == 2 &&
              session->game->setup.facing == DIR_S);
    play_keys(session, "5");
    close_rooms();
    session = open_drod_hold();
    cr_assert(session->game->setup.start.x == 2 && session->game->played == 1);
    assert_int(rooms_next_entry(rooms), 3);
    assert_int(rooms_next_entry(rooms), 1);
    assert_played(session->game, "6");
    enter(2);
    assert_int(rooms_next_entry(rooms), 0);
    close_rooms();
}

Test(play_rooms, the_first_campaign_ends_before_the_rooms_of_the_second)
{
    open_with(SOURCE_FOLDER "/rooms",
              (PlayChoices){.campaign = CAMPAIGN_OF_ROOMS});
    enter(5);
    assert_heading(&rooms->session, "The Airlock|Doors and Orbs 2/5|");
    enter(37);
    assert_int(rooms_next(rooms), 38);
    enter(38);
    assert_int(rooms_next(rooms), -1);
    open_rooms(SOURCE_FOLDER "/rooms");
    enter(38);
    assert_int(rooms_next(rooms), 39);
    close_rooms();
}

Test(play_rooms, a_trial_gives_a_solution_only_as_the_room_is_drawn)
{
    Session *trial = trial_of_room(draw_room("_____|@..B_|_____"), "x/a.ini",
                                   (Square){0, 1});

    assert_heading(trial, "a.ini|trying it out|");
    cr_assert(!stakes_offer(&trial->game->stakes, ACTION_SAVE));
    play_keys(trial, "6");
    assert_int(trial->type->confirm(trial), NEXT_NOTHING);
    play_keys(trial, "6");
    cr_assert(trial_has_solution(trial) == game_is_finished(trial->game));
    session_close(trial);
    for (int x = 1; x <= 2; x++) {
        trial = trial_of_room(draw_room("______|_@..B_|______"), "a",
                              (Square){x, 1});
        play_keys(trial, "66");
        cr_assert(game_is_finished(trial->game));
        assert_int(trial->type->confirm(trial),
                   x == 1 ? NEXT_ENDING : NEXT_NOTHING);
        play_keys(trial, "S");
        cr_assert(!trial_has_solution(trial));
        session_close(trial);
    }
}
