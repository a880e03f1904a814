/* What the sessions know of their holds, and whose saves they take up. */
#include "driving.h"
#include "files_at_hand.h"

#include "play/hint.h"
#include "play/journey_session.h"
#include "play/room_session.h"

#include <stdio.h>

FOLDER_SUITE(play_sessions);

static Hold *open_hold(const char *path)
{
    Diagnostics faults = {0};
    Hold *hold = hold_open(path, &faults);

    cr_assert(hold, "%s", describe_diagnostics(&faults));
    diagnostics_free(&faults);
    return hold;
}

static RoomSession *open_rooms(const char *path, PlayChoices choices)
{
    RoomSession *rooms = rooms_open(open_hold(path), saves, choices);

    cr_assert(!rooms_resume(rooms));
    return rooms;
}

static Session *open_journey(const char *path, PlayChoices choices)
{
    return &journey_session_open(open_hold(path), saves, choices)->session;
}

static void write_level(void)
{
    put_file("hold/hold.ini", "[level One]|row = a b");
    put_file("hold/a.ini", "[map]|______|_X.,@.|______");
    put_file("hold/b.ini", "[map]|________|@...B._.|________");
}

Test(play_sessions, the_largest_room_is_known_before_it_is_entered)
{
    put_file("two/a.ini", "[map]|@.B");
    put_file("two/room10.ini", "[map]|@....B");
    put_file("two/room9.ini", "[map]|@B|..|..|..");
    RoomSession *rooms = open_rooms("two", (PlayChoices){0});
    cr_assert(square_equal(rooms->session.largest_room, (Square){6, 4}));
    cr_assert(!rooms_enter(rooms, 1));
    assert_heading(&rooms->session, "room9.ini| 2/3|");
    session_close(&rooms->session);

    write_level();
    Session *session = open_journey("hold", (PlayChoices){0});
    cr_assert(square_equal(session->largest_room, (Square){8, 3}));
    cr_assert_str_eq(session->index_path, "hold/hold.ini");
    cr_assert(!session->teaches);
    session_close(session);
    session =
        open_journey("hold", (PlayChoices){.campaign = CAMPAIGN_OF_LEVELS});
    cr_assert(session->teaches);
    session_close(session);
}

Test(play_sessions, a_journey_that_has_followed_its_hold_belongs_to_it)
{
    write_level();
    Session *session = open_journey("hold", (PlayChoices){0});
    play_keys(session, "666");
    session_close(session);
    cr_assert(!rename("hold", "moved"));
    session_close(open_journey("moved", (PlayChoices){0}));
    assert_int(count_files("data/journeys"), 1);

    /* A copy elsewhere does not take it away. */
    write_level();
    cr_assert(!rename("hold", "copy"));
    session = open_journey("copy", (PlayChoices){0});
    assert_played(session->game, "");
    session_close(session);
    session = open_journey("moved", (PlayChoices){0});
    assert_played(session->game, "666");
    session_close(session);
}

Test(play_sessions, a_place_that_has_followed_its_file_belongs_to_it)
{
    put_file("a.ini", "[map]|@....B");
    RoomSession *rooms = open_rooms("a.ini", (PlayChoices){0});
    play_keys(&rooms->session, "66");
    session_close(&rooms->session);
    cr_assert(!rename("a.ini", "b.ini"));
    session_close(&open_rooms("b.ini", (PlayChoices){0})->session);
    put_file("c.ini", "[map]|@....B");
    rooms = open_rooms("c.ini", (PlayChoices){0});
    assert_played(rooms->session.game, "");
    session_close(&rooms->session);
    rooms = open_rooms("b.ini", (PlayChoices){0});
    assert_played(rooms->session.game, "66");
    assert_heading(&rooms->session, "b.ini||");
    assert_int(rooms_next_entry(rooms), 0);
    assert_int(count_files("data/places"), 1);
    session_close(&rooms->session);
}

static void assert_starts_at(Square wanted, Square expected)
{
    RoomSession *rooms =
        open_rooms("a.ini", (PlayChoices){.has_start = true, .start = wanted});

    cr_expect(square_equal(rooms->session.game->setup.start, expected), "%d,%d",
              wanted.x, wanted.y);
    session_close(&rooms->session);
}

Test(play_sessions, a_start_where_he_cannot_stand_gives_way_to_the_rooms_own)
{
    put_file("a.ini", "[map]|@.o.B");
    assert_starts_at((Square){3, 0}, (Square){3, 0});
    assert_starts_at((Square){2, 0}, (Square){0, 0});
    assert_starts_at((Square){9, 0}, (Square){0, 0});
}

Test(play_sessions, a_faulty_room_is_refused_by_name_and_the_game_stays)
{
    put_file("two/a.ini", "[map]|_____|_@.B_|_____");
    put_file("two/b.ini", "[map]|@.B");
    RoomSession *rooms = open_rooms("two", (PlayChoices){0});
    put_file("two/b.ini", "[map]|@.y");
    play_keys(&rooms->session, "6");
    assert_int(rooms->session.type->confirm(&rooms->session), NEXT_NOTHING);
    assert_contains(rooms->refusal, "b.ini");
    assert_int(rooms->index, 0);
    assert_played(rooms->session.game, "6");
    session_close(&rooms->session);
}

static void assert_hinted_way(const Game *game, const char *opening)
{
    Hint hint = {0};

    hint_ask(&hint, game, wake_fd());
    while (!inquiry_poll(&hint.inquiry))
        wait_for_wake();
    assert_int(hint.inquiry.answer.outcome, OUTCOME_SOLVED);
    char *typed = moves_text(hint.line);
    cr_expect(!strncmp(typed, opening, strlen(opening)), "%s", typed);
    free(typed);
    hint_clear(&hint);
}

Test(play_sessions, a_hint_takes_the_stairs_only_when_the_way_on_is_cut)
{
    write_level();
    Session *session = open_journey("hold", (PlayChoices){0});

    play_keys(session, "4");
    assert_hinted_way(session->game, "466");
    play_keys(session, "4");
    assert_hinted_way(session->game, "444");
    session_close(session);
}
