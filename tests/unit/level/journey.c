/* What a journey knows, as it goes on and is taken back. */
#include "files_at_hand.h"

#include "files/hold/hold_file.h"
#include "level/journey.h"

static Hold *hold;
static Journey *journey;

enum { A, B, SECRET, GAP, WALLED, C };

static void begin(void)
{
    Diagnostics faults = {0};

    enter_folder();
    put_file("hold.ini", "[level One]|row = a b secret|row = gap walled|"
                         "secret = secret|optional = walled|"
                         "missing = gap 4x3 bomb|[level Two]|row = c");
    put_file("a.ini", "[map]|####|@.B.|#.##");
    put_file("b.ini", "[room]|rule = direct|[map]|##X#|@...|####");
    put_file("secret.ini", "[map]|####|Sz.@|####");
    put_file("walled.ini", "[map]|....|#@.B|####");
    put_file("c.ini", "[map]|####|#@X#|####");
    hold = hold_open(".", &faults);
    cr_assert(hold && hold->levels, "%s", describe_diagnostics(&faults));
    diagnostics_free(&faults);
    journey = journey_new(hold->levels, visit_by_entrance(hold->levels, 0),
                          RULE_COUNT);
}

static void end(void)
{
    journey_free(journey);
    hold_free(hold);
    leave_folder();
}

TestSuite(level_journey, .timeout = 900, .init = begin, .fini = end);

/* From the start. Returns how many were played. */
static int replay(const char *moves, bool in_one_level)
{
    int played = 0;

    journey_rewind(journey, 0);
    free(journey_replay(journey, moves_of(moves), in_one_level, &played));
    return played;
}

Test(level_journey,
     a_room_is_conquered_by_leaving_it_clear_or_by_having_no_monster)
{
    assert_int(journey_rooms_left(journey, 0), 2);
    replay("666", false);
    assert_int(journey_count_conquered(journey), 0);
    replay("6666", false);
    cr_assert(journey_count_conquered(journey) == 2 &&
              !journey_rooms_left(journey, 0));
    cr_assert(journey->workspace->setup.level_is_complete &&
              journey->workspace->setup.rule == RULE_DIRECT);
    cr_assert(!journey_past_setup(journey, 0).conquered &&
              !journey_past_setup(journey, 0).level_is_complete);
    cr_assert(!journey_rewind(journey, 4) &&
              journey_count_conquered(journey) == 2);
    cr_assert(journey_rewind(journey, 3) && !journey_count_conquered(journey));
    cr_assert(!journey->rooms[B].visited && journey->rooms[A].visited);
    assert_int(journey->workspace->setup.rule, RULE_CLASSIC);
    replay("32", false);
    cr_assert(journey_visit(journey)->room == GAP &&
              !journey_count_conquered(journey));
}

Test(level_journey, stairs_lead_to_the_next_level_and_then_to_the_end)
{
    assert_int(replay("66666965", true), 6);
    cr_assert(journey_visit(journey)->entrance == 1 && !journey->has_ended);
    assert_int(replay("66666965", false), 7);
    cr_assert(journey->has_ended && journey->visits.count == 3);
    cr_assert(journey_level_arrival(journey, 1) == 6 &&
              journey_level_arrival(journey, 0) == 0);
    Journey *copy = journey_clone(journey);
    journey_rewind(journey, 6);
    cr_assert(!journey->has_ended && copy->has_ended &&
              journey_count_conquered(copy) == 3);
    assert_int(copy->rules.items[1], RULE_DIRECT);
    journey_free(copy);
    replay("666646", false);
    cr_assert(journey_last_arrival(journey, A) == 5 &&
              journey_last_arrival(journey, B) == 6);
    cr_assert(journey_last_arrival(journey, C) == -1 &&
              journey_level_arrival(journey, 1) == -1);
}

Test(level_journey,
     he_knows_of_the_rooms_that_he_could_step_into_but_for_secrets)
{
    cr_assert(journey_knows(journey, A) && journey_knows(journey, B) &&
              journey_knows(journey, GAP));
    cr_assert(!journey_knows(journey, WALLED) && !journey_knows(journey, C));
    replay("6666", false);
    cr_assert(!journey_knows(journey, SECRET) &&
              !journey_knows(journey, WALLED));
}

Test(level_journey,
     an_edge_refuses_him_where_a_wall_or_a_living_serpent_faces_it)
{
    const Visit visit = {B, {0, 1}, DIR_E, -1, 0};

    cr_assert(journey_setup(journey, visit).refusing[DIR_E / 2] == 7);
    cr_assert(journey_setup(journey, visit).refusing[DIR_W / 2] == 5);
    journey_conquer(journey, SECRET, 9);
    cr_assert(journey_workspace(journey, visit)->setup.refusing[DIR_E / 2] ==
              5);
}

Test(level_journey, it_goes_back_only_into_moves_that_still_lead_where_they_did)
{
    replay("666669", false);
    assert_int(journey_nearest_past(journey, moves_of("666669"), 2), 2);
    assert_int(journey_nearest_past(journey, moves_of("666669"), 5), 5);
    assert_int(journey_nearest_past(journey, moves_of("666569"), 2), 4);
    assert_int(journey_nearest_past(journey, moves_of("666569"), 0), 0);
    assert_int(journey_nearest_past(journey, moves_of("666655"), 4), 4);
    assert_int(journey_nearest_past(journey, moves_of("553269"), 2), 4);
    journey->visits.items[1].facing = DIR_N;
    assert_int(journey_nearest_past(journey, moves_of("666669"), 2), 4);
    journey->visits.items[1] = (Visit){B, {1, 1}, DIR_E, -1, 4};
    assert_int(journey_nearest_past(journey, moves_of("666669"), 2), 4);
}
