/* The text of each kind of save: what is read from it, and what is refused. */
#include "files_at_hand.h"

#include "saves/delve_save.h"
#include "saves/journey_save.h"
#include "saves/place.h"
#include "saves/records.h"
#include "saves/victory_save.h"

FOLDER_SUITE(saves_kinds);

static char *framed(const SaveType *type, const char *lines)
{
    char *text =
        xformat("[clew]|version = %d||%s||[end]|", type->version, lines);

    for (char *at = text; *at; at++)
        if (*at == '|')
            *at = '\n';
    return text;
}

static bool parse(const SaveType *type, const char *lines, void *save)
{
    char *text = framed(type, lines);
    Diagnostics faults = {0};

    memset(save, 0, type->size);
    bool is_sound = save_parse(type, text, strlen(text), save, &faults);
    diagnostics_free(&faults);
    free(text);
    return is_sound;
}

/* Leaves the save for the caller to look at and clear. */
static void assert_round_trip(const SaveType *type, const char *lines,
                              void *save)
{
    char *text = framed(type, lines);

    cr_assert(parse(type, lines, save), "%s", text);
    char *written = save_text(type, save);
    cr_assert_str_eq(written, text, "%s", written);
    free(written);
    free(text);
}

static void assert_refused(const SaveType *type, const char *lines)
{
    unsigned char *save = xmalloc(type->size);

    cr_expect(!parse(type, lines, save), "%s", lines);
    for (size_t i = 0; i < type->size; i++)
        cr_assert(!save[i], "%s", lines);
    free(save);
}

Test(saves_kinds, a_place_has_its_entry_its_rule_and_its_branches)
{
    Place place;

    assert_round_trip(
        &place_type,
        "[bookmark]|hold = \"/a; b.hold\"|room = \"c.ini\"|fingerprint = 9|"
        "rule = direct|forced = yes|start = 0,31|played = 1|moves = 6q||"
        "[branch undo]|at = 1|fork = 1|played = 3|moves = 22||"
        "[branch redo]|at = 2|fork = 0|played = 0|moves = 8",
        &place);
    cr_assert(place.rule == RULE_DIRECT && place.is_rule_forced &&
              square_equal(place.start, (Square){0, 31}));
    cr_assert(place.history.to_undo.items[0].played == 3 &&
              place.history.to_redo.items[0].at == 2);
    save_clear(&place_type, &place);
    assert_round_trip(&place_type,
                      "[bookmark]|room = \"c.ini\"|fingerprint = 9|"
                      "rule = classic|played = 1|moves = 6",
                      &place);
    cr_assert(!place.hold && place.start.x < 0);
    save_clear(&place_type, &place);
}

Test(saves_kinds, a_place_that_contradicts_itself_is_refused)
{
    static const char *const cases[] = {
        "[bookmark]|moves = 6",
        "[bookmark]|room = a|moves = x",
        "[bookmark]|room = a|start = here",
        "[bookmark]|room = a|fingerprint = x",
        "[bookmark]|room = a|colour = red",
        "[bookmark]|room = a|played = 2|moves = 6",
        "[bookmark]|room = a|[branch undo]|at = 0|fork = 1|played = 1",
        "[bookmark]|room = a|[branch undo]|at = 2|fork = 2|played = 1",
        "[bookmark]|room = a|[branch undo]|played = 2|moves = 6"};

    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_refused(&place_type, cases[i]);
}

Test(saves_kinds, any_path_reads_back_as_it_was_written)
{
    Rng rng = {13};

    for (int i = 0; i < 2000; i++) {
        Diagnostics faults = {0};
        Place place = {random_text(&rng, true), random_text(&rng, true),
                       .start = NOWHERE};
        Place read = {0};
        char *text = save_text(&place_type, &place);
        cr_assert(save_parse(&place_type, text, strlen(text), &read, &faults) &&
                      !strcmp(read.hold, place.hold) &&
                      !strcmp(read.room, place.room),
                  "%s", text);
        free(text);
        save_clear(&place_type, &place);
        save_clear(&place_type, &read);
    }
}

Test(saves_kinds, the_escapes_of_earlier_releases_are_read)
{
    Place place;

    cr_assert(parse(
        &place_type,
        "[bookmark]|room = \"a\\nb\\\\n\\x41\\xg1\\x1g\\y41\xe9x41\"", &place));
    cr_assert_str_eq(place.room, "a\nb\\nA\\xg1\\x1g\\y41\xe9x41");
    save_clear(&place_type, &place);
}

Test(saves_kinds, a_victory_has_a_start_only_if_it_is_not_the_rooms_own)
{
    Victory victory;

    assert_round_trip(
        &victory_type,
        "[bookmark]|rule = direct|facing = sw|start = 0,2|moves = 6", &victory);
    cr_assert(victory.rule == RULE_DIRECT && victory.demo.facing == DIR_SW);
    save_clear(&victory_type, &victory);
    assert_round_trip(&victory_type,
                      "[bookmark]|rule = classic|facing = n|moves = 6",
                      &victory);
    save_clear(&victory_type, &victory);
    assert_refused(&victory_type, "[bookmark]|moves = 6");
    assert_refused(&victory_type, "[bookmark]|facing = n|room = a");
}

Test(saves_kinds, a_delve_run_has_the_hint_that_was_paid_for)
{
    DelveSave save;

    assert_round_trip(&delve_type,
                      "[bookmark]|seed = 5|depth = 2|undos = 3|hints = 4|"
                      "points = 70|hint = 66q|hint-length = 12|moves = 6",
                      &save);
    cr_assert(save.run.seed == 5 && save.run.depth == 2 &&
              save.run.undos == 3 && save.run.hints == 4 &&
              save.run.points == 70);
    save_clear(&delve_type, &save);
    assert_refused(&delve_type, "[bookmark]|seed = 5");
    assert_refused(&delve_type, "[bookmark]|depth = 5|room = a");
}

#define ROOM_A "[room]|level = \"One\"|name = \"a\"|fingerprint = 7|"
#define JOURNEY(visits) \
    "[bookmark]|place = p|visits = " visits "|moves = 666|" ROOM_A

Test(saves_kinds, a_journey_has_its_rooms_by_name_and_each_arrival)
{
    JourneySave save;

    assert_round_trip(
        &journey_type,
        "[bookmark]|hold = \"/h\"|place = \"One\"|rule = direct|ended = yes|"
        "visits = 0/1,2/se/entrance/direct/1 0/3,0/n/edge/classic/2|"
        "played = 3|moves = 6666||" ROOM_A "visited = 2|conquered = 4",
        &save);
    const SavedVisit *second = &save.arrivals.items[1];
    cr_assert(second->first == 3 && !second->by_entrance &&
              second->rule == RULE_CLASSIC && second->start.x == 3);
    cr_assert(save.rooms.items[0].conquered == 4 && save.has_ended);
    save_clear(&journey_type, &save);
    assert_round_trip(
        &journey_type,
        "[bookmark]|place = \"One\"|visits = 0/1,2/e/edge/direct/0|"
        "played = 1|moves = 6||" ROOM_A "visited = 1|conquered = 0",
        &save);
    save_clear(&journey_type, &save);
}

Test(saves_kinds, a_journey_with_an_arrival_that_cannot_be_is_refused)
{
    static const char *const cases[] = {
        JOURNEY(""),
        JOURNEY("0/1,1/e/edge/direct"),
        JOURNEY("1/1,1/e/edge/direct/0"),
        JOURNEY("x/1,1/e/edge/direct/0"),
        JOURNEY("0/1/e/edge/direct/0"),
        JOURNEY("0/1,1/up/edge/direct/0"),
        JOURNEY("0/1,1/e/air/direct/0"),
        JOURNEY("0/1,1/e/edge/mine/0"),
        JOURNEY("0/1,1/e/edge/direct/x"),
        JOURNEY("0/1,1/e/edge/direct/4"),
        JOURNEY("0/1,1/e/edge/direct/0 0/1,1/e/edge/direct/0"),
        JOURNEY("0/1,1/e/edge/direct/0") "[room]|name = b",
        JOURNEY("0/1,1/e/edge/direct/0") "[room]|level = b",
        JOURNEY("0/1,1/e/edge/direct/0") "[what]",
        "[bookmark]|level = One|moves = 6",
        "[bookmark]|level = One|place = p|arrivals = 1 1|moves = 6"};

    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_refused(&journey_type, cases[i]);
}

Test(saves_kinds, records_have_rooms_and_scores)
{
    Records records;

    assert_round_trip(&records_type,
                      "[finished]|room = \"a\"|fingerprint = 3|best = 4||"
                      "[finished]|room = \"b\"|best = 5||"
                      "[delve]|seed = 18446744073709551615|depth = 3|"
                      "points = 70|date = 2026-01-02",
                      &records);
    assert_int(records_best(&records, 3), 4);
    assert_int(records_best(&records, 4), -1);
    assert_int(records_best_by_name(&records, "b"), 5);
    assert_int(records_best_by_name(&records, "a"), -1);
    save_clear(&records_type, &records);
    assert_refused(&records_type, "[finished]|best = 1");
    assert_refused(&records_type, "[finished]|room = a");
    assert_refused(&records_type, "[delve]|colour = red");
}

Test(saves_kinds, the_oldest_branches_go_when_there_are_too_many_or_too_long)
{
    Branches branches = {0};

    for (int i = 0; i < 40; i++)
        branches_add(&branches, (Branch){.at = i});
    cr_assert(branches.count == 30 && branches.items[0].at == 10);
    for (int i = 0; i < 3; i++)
        branches_add(
            &branches,
            (Branch){.moves = {xcalloc(600000, sizeof(Move)), 600000, 600000}});
    assert_int(branches.count, 2);
    Branches copy = branches_clone(branches);
    cr_assert(copy.items != branches.items &&
              copy.items[1].moves.items != branches.items[1].moves.items);
    branches_free(&copy);
    branches_free(&branches);
}
