/* What a saved room does to the hold.ini that names its squares. */
#include "files_at_hand.h"

#include <unistd.h>

#include "edit/draft.h"
#include "edit/follow.h"
#include "edit/hold_follow.h"

FOLDER_SUITE(edit_follow);

#define TWO_STAIRS "[map]|X..@.X|......|......"
#define LEVEL "[level A]|row = a|"
#define BOTH LEVEL "stairs = a 0,0 end|stairs = a 5,0 to A"
#define BOTH_MIRRORED LEVEL "stairs = a 5,0 end|stairs = a 0,0 to A"

static Draft *open_room(const char *path)
{
    Diagnostics faults = {0};
    Draft *draft = draft_open(path, false, "spares", &faults);

    cr_assert(draft);
    diagnostics_free(&faults);
    return draft;
}

static Draft *open_in(const char *hold, const char *room)
{
    put_file("hold.ini", hold);
    put_file("a.ini", room);
    return open_room("a.ini");
}

static void place_whole(Draft *draft, Placing placing, Square size)
{
    Rect whole = {.size = design_size(draft->design)};

    cr_assert(draft_rearrange(draft, (Mapping){whole, placing}, size));
}

static void mirror(Draft *draft)
{
    place_whole(draft, (Placing){.mirrored = true}, design_size(draft->design));
}

static void rotate(Draft *draft)
{
    Square size = design_size(draft->design);

    place_whole(draft, (Placing){.rotated = true}, (Square){size.y, size.x});
}

static void place_part(Draft *draft, Rect rect, Placing placing)
{
    cr_assert(draft_rearrange(draft, (Mapping){rect, placing},
                              design_size(draft->design)));
}

static void assert_file(const char *path, const char *lines)
{
    put_file("expected", lines);

    char *text = read_whole(path), *expected = read_whole("expected");
    cr_assert_str_eq(text, expected, "%s", text);
    free(text);
    free(expected);
}

static void assert_saves(Draft *draft, const char *hold)
{
    assert_int(draft_save(draft, false), SAVE_DONE);
    cr_assert(!draft_is_changed(draft));
    assert_file("hold.ini", hold);
}

Test(edit_follow, stairs_and_entrances_are_mirrored_and_the_rest_stays_as_typed)
{
    put_file("b.ini", TWO_STAIRS);

    Draft *draft = open_in(
        "[Level A; B]\r|row = a b\r|  Entrance: a.ini 1,2 facing NE ; in\r|"
        "stairs = b 0,0 end\r|stairs = a.ini, 1,1 0,0 to A; B\r|"
        "STAIRS = a end # rest\r|[entrance Far]\r|level = A; B\r|at = b 1,1\r|"
        "[entrance Near]\r|at = a facing w\r|level = A; B\r",
        TWO_STAIRS);
    mirror(draft);
    assert_saves(
        draft,
        "[Level A; B]\r|row = a b\r|  Entrance: a.ini 4,2 facing nw ; in\r|"
        "stairs = b 0,0 end\r|stairs = a.ini 4,0 5,1 to A; B\r|"
        "STAIRS = a end # rest\r|[entrance Far]\r|level = A; B\r|at = b 1,1\r|"
        "[entrance Near]\r|at = a facing e\r|level = A; B\r");
    draft_free(draft);
}

Test(edit_follow, nothing_is_written_before_a_save_and_undo_goes_past_one)
{
    Draft *draft = open_in(BOTH "|entrance = a 1,2 facing n", TWO_STAIRS);

    rotate(draft);
    assert_file("hold.ini", BOTH "|entrance = a 1,2 facing n");
    assert_saves(draft, LEVEL "stairs = a 2,0 end|stairs = a 2,5 to A|"
                              "entrance = a 0,1 facing e");
    cr_assert(draft_travel(draft, -1));
    assert_saves(draft, BOTH "|entrance = a 1,2 facing n");
    cr_assert(draft_travel(draft, 1) && draft_travel(draft, -1));
    mirror(draft);
    assert_saves(draft, BOTH_MIRRORED "|entrance = a 4,2 facing n");
    draft_free(draft);
}

Test(edit_follow, what_was_typed_in_the_hold_meanwhile_follows_too)
{
    Draft *draft = open_in(LEVEL "entrance = a 0,1", TWO_STAIRS);

    place_whole(draft, (Placing){.corner = {1, 0}}, (Square){7, 3});
    rotate(draft);
    assert_saves(draft, LEVEL "entrance = a 1,1");
    put_file("hold.ini", LEVEL "entrance = a 0,2 facing s|stairs = a 2,6 end");
    cr_assert(draft_travel(draft, -1) && draft_travel(draft, -1));
    mirror(draft);
    assert_saves(draft, LEVEL "entrance = a 4,2 facing w|stairs = a 0,0 end");
    draft_free(draft);
}

Test(edit_follow, stairs_that_are_cut_off_leave_a_comment_until_undone)
{
    const char *hold = LEVEL "stairs = a 0,0 end|stairs = a 3,0 5,2 to A|"
                             "entrance = a 0,2";
    Draft *draft = open_in(hold, TWO_STAIRS);

    place_whole(draft, (Placing){.corner = {-1, 0}}, (Square){5, 2});
    assert_saves(draft, LEVEL "; stairs = a 0,0 end|stairs = a 2,0 4,1 to A|"
                              "entrance = a 0,1");
    assert_int(draft->ties.regrets.count, 1);
    assert_int(draft_save(draft, false), SAVE_DONE);
    assert_int(draft->ties.regrets.count, 0);
    cr_assert(draft_travel(draft, -1));
    assert_saves(draft, hold);
    draft_free(draft);
}

Test(edit_follow, stairs_that_are_erased_and_brought_back_get_their_line_back)
{
    Draft *draft = open_in(BOTH, TWO_STAIRS);

    mirror(draft);
    Design design = design_clone(draft->design);
    design_erase(design, (Square){0, 0});
    cr_assert(draft_commit(draft, design));
    assert_saves(draft, LEVEL "stairs = a 5,0 end|; stairs = a 5,0 to A");
    cr_assert(draft_travel(draft, -1));
    assert_saves(draft, BOTH_MIRRORED);
    draft_free(draft);
}

Test(edit_follow, a_selection_may_split_a_line_or_land_under_an_earlier_one)
{
    Draft *draft = open_in(LEVEL "stairs = a 0,0 2,1 end|stairs = a 5,0 to A",
                           "[map]|XXX@.X|......|......");

    place_part(draft, (Rect){{5, 0}, {1, 1}}, (Placing){.corner = {1, 1}});
    assert_saves(draft, LEVEL "stairs = a 0,0 2,0 end|stairs = a 1,1 to A");
    place_part(draft, (Rect){{0, 0}, {1, 1}}, (Placing){.corner = {0, 2}});
    assert_saves(draft, LEVEL "stairs = a 1,0 2,0 end|stairs = a 0,2 end|"
                              "stairs = a 1,1 to A");
    draft_free(draft);
}

Test(edit_follow, stairs_that_led_on_by_default_still_do)
{
    Draft *draft = open_in(LEVEL "stairs = a 0,0 1,1 to A", TWO_STAIRS);

    place_part(draft, (Rect){{5, 0}, {1, 1}}, (Placing){.corner = {1, 1}});
    assert_saves(draft, LEVEL "stairs = a 0,0 to A");
    draft_free(draft);
}

Test(edit_follow, an_entrance_that_turns_without_beethro_gets_a_facing)
{
    Draft *draft = open_in(LEVEL "entrance = a 0,1", TWO_STAIRS);

    place_part(draft, (Rect){{0, 0}, {2, 2}}, (Placing){.mirrored = true});
    assert_saves(draft, LEVEL "entrance = a 1,1 facing w");
    draft_free(draft);
}

Test(edit_follow, swapping_two_stairs_is_a_change_though_the_room_looks_alike)
{
    Draft *draft = open_in(BOTH, "[map]|X....X|@.....");
    Mapping top = {{{0, 0}, {6, 1}}, {.mirrored = true}};
    Mapping floor = {{{1, 1}, {4, 1}}, {.mirrored = true, .corner = {1, 1}}};

    cr_assert(!draft_rearrange(draft, floor, (Square){6, 2}));
    cr_assert(draft_rearrange(draft, top, (Square){6, 2}));
    cr_assert(draft_is_changed(draft));
    cr_assert(draft_rearrange(draft, top, (Square){6, 2}));
    cr_assert(!draft_is_changed(draft));
    cr_assert(draft_travel(draft, -1));
    assert_saves(draft, BOTH_MIRRORED);
    draft_free(draft);
}

Test(edit_follow, a_walk_turns_in_that_room_only)
{
    put_file("b.ini", "[map]|#.#|#@X|###");

    Draft *draft = open_in("[level A]|row = a|row = b|walk = 6q226 ; par",
                           "[map]|@.#|#.#");
    mirror(draft);
    assert_saves(draft, "[level A]|row = a|row = b|walk = 6q226 ; par");
    assert_int(draft->ties.regrets.count, 0);
    draft_free(draft);
    draft = open_in("[level A]|row = a|row = b|walk = 6q2226 ; par",
                    "[map]|@.#|#.#");
    mirror(draft);
    assert_saves(draft, "[level A]|row = a|row = b|walk = 4w2226 ; par");
    draft_free(draft);
}

Test(edit_follow, a_walk_is_rotated_with_its_mimics)
{
    Draft *draft = open_in(LEVEL "walk = 6(0,1)56", "[map]|@!X|...");

    rotate(draft);
    assert_saves(draft, LEVEL "walk = 2(0,0)52");
    draft_free(draft);
}

Test(edit_follow, a_walk_that_cannot_turn_stays_and_is_reported_if_it_fails)
{
    const char *hold = "[level A]|row = a b|walk = 6666";

    put_file("b.ini", "[map]|@.X");
    Draft *draft = open_in(hold, "[map]|.@.");
    mirror(draft);
    assert_saves(draft, hold);
    assert_int(draft->ties.regrets.count, 0);
    place_whole(draft, (Placing){0}, (Square){5, 1});
    assert_saves(draft, hold);
    assert_contains(draft->ties.regrets.items[0],
                    "left as it was: 'clew solve . --level 1 --write'");
    draft_free(draft);
}

Test(edit_follow, the_command_for_a_new_walk_names_the_folder)
{
    put_file("my keep/hold.ini", LEVEL);
    char *advice = hold_walk_advice("my keep/", 1);

    assert_contains(advice, "'clew solve \"my keep\" --level 2 --write'");
    free(advice);
}

Test(edit_follow, a_save_names_the_stored_moves_that_it_breaks_and_only_once)
{
    Draft *draft =
        open_in(LEVEL, "[room]|solution = 66|[map]|#####|#@.X#|#...#|#####|"
                       "[demo Round]|moves = 39|[demo Long]|moves = 566|[demo "
                       "Idle]|moves = 5");
    Design design = design_clone(draft->design);

    mirror(draft);
    assert_saves(draft, LEVEL);
    cr_assert_null(draft->broken_moves);
    room_paint(design.room, (Square){2, 1}, EL_WALL, DIR_N);
    cr_assert(draft_commit(draft, design));
    assert_saves(draft, LEVEL);
    cr_assert_str_eq(draft->broken_moves,
                     "The room is no longer finished by its stored solution, "
                     "nor by the demo 'Long'.");
    assert_saves(draft, LEVEL);
    cr_assert_null(draft->broken_moves);
    draft_free(draft);
}

Test(edit_follow, every_level_and_hold_that_lays_the_room_out_follows)
{
    put_file("hold.ini", "[level A]|folder = w/x/y/z|row = a|entrance = a 0,1|"
                         "[level B]|row = w/x/y/z/a|entrance = w/x/y/z/a 1,1");
    put_file("w/x/y/z/a.ini", TWO_STAIRS);
    put_file("w/x/y/z/hold.ini", BOTH);
    put_file("side/hold.ini", BOTH);
    cr_assert(!symlink("../w/x/y/z/a.ini", "side/a.ini"));

    Draft *draft = open_room("side/a.ini");
    mirror(draft);
    assert_saves(draft, "[level A]|folder = w/x/y/z|row = a|entrance = a 5,1|"
                        "[level B]|row = w/x/y/z/a|entrance = w/x/y/z/a 4,1");
    assert_file("w/x/y/z/hold.ini", BOTH_MIRRORED);
    assert_file("side/hold.ini", BOTH_MIRRORED);
    draft_free(draft);
}

Test(edit_follow, work_that_is_recovered_still_moves_the_squares)
{
    Draft *draft = open_in(BOTH, TWO_STAIRS);

    rotate(draft);
    mirror(draft);
    place_whole(draft, (Placing){.corner = {0, 1}}, (Square){3, 7});
    draft_free(draft);
    draft = open_room("a.ini");
    cr_assert(draft_find_orphan(draft) && draft_recover(draft));
    assert_saves(draft, LEVEL "stairs = a 0,1 end|stairs = a 0,6 to A");
    draft_free(draft);
    cr_assert(!drift_read(" 0 0 6 3 1 0 0 0 6 3 6 9999").count);
    cr_assert(!drift_read(" 0 0 6 3 1 0 0 0 6 3 0 3").count);
}

Test(edit_follow, a_copy_or_a_reloaded_room_leaves_the_hold_alone)
{
    Draft *draft = open_in(BOTH, TWO_STAIRS);
    Diagnostics faults = {0};

    mirror(draft);
    put_file("a.ini", "[map]|X.@..X");
    cr_assert(draft_reload(draft, &faults));
    assert_saves(draft, BOTH);
    mirror(draft);
    assert_int(draft_save_as(draft, "copy.ini"), SAVE_DONE);
    rotate(draft);
    assert_saves(draft, BOTH);
    diagnostics_free(&faults);
    draft_free(draft);
}

Test(edit_follow, a_room_is_not_saved_without_its_hold)
{
    char *hold = xformat("%s|;%2000s", BOTH, "long");
    Draft *draft = open_in(hold, TWO_STAIRS);
    struct rlimit limit;

    mirror(draft);
    set_disk_full(true);
    cr_assert(!getrlimit(RLIMIT_FSIZE, &limit));
    limit.rlim_cur = 1000;
    cr_assert(!setrlimit(RLIMIT_FSIZE, &limit));
    SaveResult result = draft_save(draft, false);
    set_disk_full(false);
    assert_int(result, SAVE_HOLD_FAILED);
    assert_file("a.ini", TWO_STAIRS);
    assert_file("hold.ini", hold);
    string_replace(&hold, xformat("%s|;%2000s", BOTH_MIRRORED, "long"));
    assert_saves(draft, hold);
    free(hold);
    draft_free(draft);
}

Test(edit_follow, levels_in_memory_follow_before_any_save)
{
    Draft *draft = open_in(BOTH "|entrance = a 0,2", TWO_STAIRS);
    int index = NO_ROOM;
    bool is_sound = false;
    Hold *hold = hold_search("a.ini", &index, &is_sound);
    Seat seat = seat_take(hold->levels, index);

    mirror(draft);
    Drift drift =
        layouts_drift(&draft->ties.layouts, FIRST_LAYOUT, draft_layout(draft));
    seat_fill(&seat, draft->design.room, drift);
    assert_int(level_stairs_lead(hold->levels, index, (Square){0, 0}), 0);
    assert_int(level_entrance(hold->levels, 0).at.x, 5);
    seat_fill(&seat, seat.room, (Drift){0});
    assert_int(level_stairs_lead(hold->levels, index, (Square){0, 0}),
               END_OF_HOLD);
    assert_int(level_entrance(hold->levels, 0).at.x, 0);
    free(drift.items);
    seat_leave(&seat);
    hold_free(hold);
    draft_free(draft);
}
