#include "support.h"

#include "base/disk.h"
#include "edit/hold_edit.h"
#include "edit/hold_search.h"
#include "edit/new_room.h"

#include <unistd.h>

SUITE(edit_hold);

static HoldDraft *hold_draft_of(const char *text)
{
    Diagnostics faults = {0};

    for (const char *name = "abcd"; *name; name++) {
        char *path = xformat("%c.ini", *name);
        cr_assert(disk_write(path, "[map]\nX.X\n.@.\n", SURVIVES_KILL));
        free(path);
    }
    cr_assert(disk_write("hold.ini", text, SURVIVES_KILL));
    return hold_draft_open(".", &faults);
}

static void assert_becomes(HoldDraft *draft, char *text, const char *expected)
{
    cr_assert(!hold_draft_commit(draft, text));

    char *saved = read_whole("hold.ini");
    cr_assert_str_eq(saved, expected, "%s", saved);
    cr_assert(draft->is_sound, "%s", describe_diagnostics(&draft->faults));
    free(saved);
}

Test(edit_hold, a_change_to_a_level_touches_only_its_own_lines)
{
    char *folder = enter_scratch_folder();
    HoldDraft *draft =
        hold_draft_of("[Level A]\nRow: a.ini, b ; top\nrow = c ; low\n");

    assert_becomes(draft, hold_draft_place_room(draft, 0, "d", (Square){1, 1}),
                   "[Level A]\nRow: a.ini, b ; top\nrow = c  d ; low\n");
    assert_becomes(draft, hold_draft_place_room(draft, 0, "d", (Square){1, -1}),
                   "[Level A]\nrow = .  d\nRow: a.ini, b ; top\nrow = c ; "
                   "low\nentrance = a\n");
    assert_becomes(draft, hold_draft_set_standing(draft, 0, ROOM_SECRET),
                   "[Level A]\nrow = .  d\nRow: a.ini, b ; top\nrow = c ; "
                   "low\nentrance = a\nsecret = d\n");
    assert_becomes(draft,
                   hold_draft_set_stairs(draft, 0, ALL_STAIRS(END_OF_HOLD)),
                   "[Level A]\nrow = .  d\nRow: a.ini, b ; top\nrow = c ; "
                   "low\nentrance = a\nsecret = d\nstairs = d end\n");
    assert_becomes(
        draft,
        hold_draft_set_stairs(draft, 0, (Stairs){{2, 0}, {2, 0}, 0, false}),
        "[Level A]\nrow = .  d\nRow: a.ini, b ; top\nrow = c ; low\nentrance = "
        "a\nsecret = d\nstairs = d 2,0 to A\nstairs = d end\n");
    assert_becomes(draft, hold_draft_remove_room(draft, 0),
                   "[Level A]\nrow = .\nRow: a.ini, b ; top\nrow = c ; "
                   "low\nentrance = a\n");
    hold_draft_free(draft);
    leave_scratch_folder(folder);
}

Test(edit_hold, a_room_moves_between_chapters_with_its_comment)
{
    char *folder = enter_scratch_folder();
    HoldDraft *draft =
        hold_draft_of("[chapter 1]\nroom = a.ini ; first\n[chapter "
                      "2]\nabout = x\nroom = b.ini\n");

    assert_becomes(draft, hold_draft_add_part(draft, "L]; \"1\"", "a"),
                   "[chapter 1]\nroom = a.ini ; first\n[chapter 2]\nabout = "
                   "x\nroom = b.ini\n\n[level \"L]; \"1\"\"]\nrow = a\n");
    cr_assert_str_eq(level_title(draft->hold->levels, 0), "L]; \"1\"");
    cr_assert(!hold_draft_travel(draft, true));
    cr_assert(
        !hold_draft_commit(draft, hold_draft_shift_room(draft, 1, false)));
    cr_assert_str_eq(draft->history.text,
                     "[chapter 1]\n[chapter 2]\nabout = x\nroom = a.ini ; "
                     "first\nroom = b.ini\n");
    hold_draft_free(draft);
    leave_scratch_folder(folder);
}

Test(edit_hold, a_change_is_refused_rather_than_overwrite_another)
{
    char *folder = enter_scratch_folder();
    HoldDraft *draft = hold_draft_of("[level A]\nrow = a b\n");

    cr_assert(
        disk_write("hold.ini", "[level A]\nrow = a b c\n", SURVIVES_KILL));
    char *refusal = hold_draft_commit(draft, hold_draft_remove_room(draft, 1));
    cr_assert(refusal && draft->hold->levels->rooms.count == 3);
    free(refusal);
    hold_draft_free(draft);
    leave_scratch_folder(folder);
}

Test(edit_hold, a_title_may_hold_what_would_start_a_comment)
{
    char *folder = enter_scratch_folder();
    HoldDraft *draft = hold_draft_of(
        "[hold]\nstart = \"b ; c\" ; why\n[level B]\nrow = a\nstairs = a 0,0 "
        "to B ; C\nstairs = a to b ; back\n[level B ; C]\nrow = b\n");
    const Levels *levels = draft->hold->levels;

    cr_assert(draft->is_sound, "%s", describe_diagnostics(&draft->faults));
    assert_int(levels->start, 1);
    assert_int(level_stairs_lead(levels, 0, (Square){0, 0}), 1);
    assert_int(level_stairs_lead(levels, 0, (Square){2, 0}), 0);
    hold_draft_free(draft);
    leave_scratch_folder(folder);
}

Test(edit_hold, a_walk_must_conquer_the_level_and_leave_it)
{
    static const char *const cases[][2] = {
        {"7", "leaves 1 required room unconquered"},
        {"66", "it ends in 'b'"},
        {"66(1,1)", "move 3 places a mimic"},
        {"668", NULL}};
    char *folder = enter_scratch_folder();

    for (int i = 0; i < COUNT_OF(cases); i++) {
        char *text = xformat("[level A]\nrow = a b\nwalk = %s\n", cases[i][0]);
        HoldDraft *draft = hold_draft_of(text);
        assert_int(diagnostics_errors(&draft->faults), cases[i][1] != NULL);
        if (cases[i][1])
            assert_contains(diagnostics_first(&draft->faults)->message,
                            cases[i][1]);
        hold_draft_free(draft);
        free(text);
    }
    leave_scratch_folder(folder);
}

Test(edit_hold, rooms_swap_and_change_standing_and_entrance)
{
    char *folder = enter_scratch_folder();
    HoldDraft *draft =
        hold_draft_of("[level A]\nrow = a b c\noptional = b c\n");

    assert_becomes(draft, hold_draft_set_standing(draft, 1, ROOM_REQUIRED),
                   "[level A]\nrow = a b c\noptional = c\n");
    assert_becomes(draft, hold_draft_set_standing(draft, 1, ROOM_OPTIONAL),
                   "[level A]\nrow = a b c\noptional = c b\n");
    assert_becomes(draft, hold_draft_place_room(draft, 0, "a", (Square){2, 0}),
                   "[level A]\nrow = c  b  a\noptional = c b\nentrance = a\n");
    assert_becomes(draft, hold_draft_set_entrance(draft, 1),
                   "[level A]\nrow = c  b  a\noptional = c b\nentrance = b\n");
    assert_becomes(draft, hold_draft_remove_room(draft, 1),
                   "[level A]\nrow = c  .  a\noptional = c\n");
    assert_becomes(draft, hold_draft_place_room(draft, 0, "d", (Square){-1, 1}),
                   "[level A]\nrow = .  c  .  a\nrow = d\noptional = c\n");
    assert_becomes(draft, hold_draft_remove_room(draft, 2),
                   "[level A]\nrow = .  c  .  a\noptional = c\n");
    hold_draft_free(draft);
    leave_scratch_folder(folder);
}

Test(edit_hold, stairs_replace_only_the_lines_that_cover_the_same)
{
    char *folder = enter_scratch_folder();
    HoldDraft *draft =
        hold_draft_of("[level A]\nrow = a b\nstairs = b end\nstairs = a 0,0 "
                      "end\nstairs = a 2,0 end\n");

    assert_becomes(
        draft,
        hold_draft_set_stairs(draft, 0, (Stairs){{2, 0}, {2, 0}, 0, false}),
        "[level A]\nrow = a b\nstairs = b end\nstairs = a 2,0 to "
        "A\nstairs = a 0,0 end\n");
    assert_becomes(draft, hold_draft_set_stairs(draft, 1, ALL_STAIRS(0)),
                   "[level A]\nrow = a b\nstairs = b to A\nstairs = a 2,0 to "
                   "A\nstairs = a 0,0 end\n");
    hold_draft_free(draft);
    leave_scratch_folder(folder);
}

/* Frees the text. */
static void expect_text(char *text, const char *expected)
{
    cr_expect(string_equal(text, expected), "%s", text);
    free(text);
}

Test(edit_hold, the_list_of_chapters_gains_loses_and_shifts_rooms)
{
    char *folder = enter_scratch_folder();
    HoldDraft *draft =
        hold_draft_of("[chapter 1]\nroom = a.ini\nroom = b.ini\n");

    expect_text(hold_draft_list_room(draft, 0, "c"),
                "[chapter 1]\nroom = c.ini\nroom = a.ini\nroom = b.ini\n");
    expect_text(hold_draft_unlist_room(draft, 1),
                "[chapter 1]\nroom = b.ini\n");
    expect_text(hold_draft_shift_room(draft, 2, true),
                "[chapter 1]\nroom = b.ini\nroom = a.ini\n");
    hold_draft_free(draft);
    leave_scratch_folder(folder);
}

Test(edit_hold, undo_and_redo_are_saved_and_take_in_changes_from_outside)
{
    char *folder = enter_scratch_folder();
    HoldDraft *draft = hold_draft_of("[level A]\nrow = a\n");

    cr_assert(!hold_draft_reload(draft));
    cr_assert(!hold_draft_commit(draft, xstrdup("[level A]\nrow = a\n")));
    expect_text(hold_draft_travel(draft, true), "There is nothing to undo.");
    cr_assert(disk_write("hold.ini", "[level A]\nrow = z\n", SURVIVES_KILL));
    cr_assert(hold_draft_reload(draft));
    cr_assert(!draft->is_sound);
    cr_assert(!hold_draft_travel(draft, true));
    cr_assert(draft->is_sound);
    expect_text(read_whole("hold.ini"), "[level A]\nrow = a\n");
    cr_assert(!hold_draft_travel(draft, false));
    expect_text(read_whole("hold.ini"), "[level A]\nrow = z\n");
    expect_text(hold_draft_travel(draft, false), "There is nothing to redo.");
    hold_draft_free(draft);
    leave_scratch_folder(folder);
}

Test(edit_hold, a_new_room_fits_its_neighbours_and_is_found_by_its_file)
{
    char *folder = enter_scratch_folder();
    Diagnostics faults = {0};
    int index = NO_ROOM;
    bool is_sound = false;

    cr_assert(disk_make_folders("in"));
    cr_assert(disk_create("in/n.ini", "[map]\n#####\n#@..#\n#...#\n#.#+#\n"));
    cr_assert(disk_create("w.ini", "[map]\n###\n#@#\n#..\n#.#\n#.#\n###\n"));
    HoldDraft *draft = hold_draft_of("[level A]\nrow = . in/n\nrow = w\n");
    cr_assert(!new_room_in_level(draft, 0, (Square){1, 1}, "new"));
    Room *room = room_load("new.ini", &faults);
    cr_assert(room->width == 5 && room->height == 6);
    EACH_SQUARE (at, 5, 6) {
        const char *wanted = "#.#.##...#....##...##...######";
        assert_int(room_tile(room, at)->terrain,
                   wanted[room_index(room, at)] == '#' ? EL_WALL : EL_FLOOR);
    }
    cr_assert(!new_room_in_level(draft, 0, (Square){1, 1}, "a"));
    expect_text(read_whole("a.ini"), "[map]\nX.X\n.@.\n");
    Hold *hold = hold_search("in/n.ini", &index, &is_sound);
    cr_assert(hold && index == 0);
    assert_int(is_sound, draft->is_sound);
    cr_assert(!hold_search("new.ini", &index, &is_sound));
    hold_free(hold);
    room_free(room);
    diagnostics_free(&faults);
    hold_draft_free(draft);
    leave_scratch_folder(folder);
}

Test(edit_hold, removing_a_room_says_what_else_would_go)
{
    char *folder = enter_scratch_folder();
    HoldDraft *draft = hold_draft_of(
        "[level A]\nrow = a b c d\noptional = b\nstairs = c 0,0 end\nstairs = "
        "c to A\n[entrance Back]\nlevel = A\nat = d\n");

    expect_text(hold_draft_removal_cost(draft, 0),
                "The level will start in 'b'.");
    cr_assert(!hold_draft_removal_cost(draft, 1));
    expect_text(hold_draft_removal_cost(draft, 2),
                "hold.ini loses 'stairs = c 0,0 end', 'stairs = c to A'.");
    expect_text(hold_draft_removal_cost(draft, 3),
                "The entrance 'Back' will have no room.");
    cr_assert(!hold_draft_commit(draft, hold_draft_set_entrance(draft, 1)));
    expect_text(hold_draft_removal_cost(draft, 1),
                "The level will start in 'a'. hold.ini loses 'entrance = b'.");
    hold_draft_free(draft);
    leave_scratch_folder(folder);
}

/* A row of forty rooms, of which only the first is walled in. */
static HoldDraft *long_hold(void)
{
    Text text = {0};

    text_add(&text, "[level A]\nrow =");
    for (int i = 0; i < 40; i++) {
        char *path = xformat("r%d.ini", i);
        cr_assert(disk_create(path, i ? "[map]\n###\n.@.\n###\n"
                                      : "[map]\n###\n#@X\n###\n"));
        text_printf(&text, " r%d", i);
        free(path);
    }
    HoldDraft *draft = hold_draft_of(text.chars);
    text_free(&text);
    return draft;
}

static void await_check(HoldDraft *draft)
{
    int wake[2];
    char byte = 0;

    cr_assert(!pipe(wake));
    while (!draft->is_checked)
        if (!hold_draft_poll(draft, wake[1]))
            cr_assert(read(wake[0], &byte, 1) == 1);
    close(wake[0]);
    close(wake[1]);
}

Test(edit_hold, a_change_to_a_large_hold_reads_no_room_and_is_checked_later)
{
    char *folder = enter_scratch_folder();
    HoldDraft *draft = long_hold();

    await_check(draft);
    assert_int(draft->faults.count, 39);
    assert_contains(draft->faults.items[0].message, "'r1' cannot be reached");
    cr_assert(disk_write("r7.ini", "[map]\n@y\n", SURVIVES_KILL));
    cr_assert(!hold_draft_commit(draft, hold_draft_remove_room(draft, 39)));
    cr_assert(draft->is_sound && !draft->faults.count);
    cr_assert(!hold_draft_copy(draft));
    await_check(draft);
    cr_assert(!draft->is_sound);
    assert_contains(draft->faults.items[0].message, "'r7' cannot be read");
    cr_assert(disk_write("r7.ini", "[map]\n###\n.@.\n###\n", SURVIVES_KILL));
    hold_draft_reload(draft);
    await_check(draft);
    assert_int(draft->faults.count, 38);
    hold_draft_free(draft);
    leave_scratch_folder(folder);
}

Test(edit_hold, a_small_hold_notices_its_rooms_at_once)
{
    char *folder = enter_scratch_folder();
    HoldDraft *draft = hold_draft_of("[level A]\nrow = a b new\n");

    cr_assert(!draft->is_sound);
    cr_assert(disk_create("new.ini", "[map]\n@\n.\n"));
    cr_assert(disk_write("b.ini", "[map]\n@\n.\n", SURVIVES_KILL));
    cr_assert(!hold_draft_commit(draft, hold_draft_remove_room(draft, 0)));
    cr_assert(draft->is_sound);
    assert_int(draft->hold->levels->rooms.items[0].room->width, 1);
    hold_draft_free(draft);
    leave_scratch_folder(folder);
}

/* Until the shelf notices a change, in at most so many glances. */
static bool is_noticed(HoldDraft *draft, int glances)
{
    for (int i = 0; i < glances; i++)
        if (shelf_glance(draft->shelf))
            return true;
    return false;
}

Test(edit_hold, a_glance_finds_a_mended_room_at_once_and_any_other_in_turn)
{
    char *folder = enter_scratch_folder();
    HoldDraft *draft = long_hold();

    cr_assert(disk_write("r39.ini", "[map]\n@y\n", SURVIVES_KILL));
    cr_assert(!is_noticed(draft, 1));
    cr_assert(is_noticed(draft, 2));
    hold_draft_reload(draft);
    cr_assert(!draft->is_sound && !is_noticed(draft, 3));
    cr_assert(!unlink("r39.ini"));
    cr_assert(is_noticed(draft, 1));
    hold_draft_reload(draft);
    cr_assert(!is_noticed(draft, 3));
    cr_assert(disk_create("r39.ini", "[map]\n###\n.@.\n###\n"));
    cr_assert(is_noticed(draft, 1));
    hold_draft_reload(draft);
    cr_assert(draft->is_sound);
    hold_draft_free(draft);
    leave_scratch_folder(folder);
}

Test(edit_hold, a_path_inside_the_hold_becomes_a_name_from_the_levels_folder)
{
    static const struct {
        const char *inner, *typed, *name;
    } cases[] = {{NULL, " tomb.ini ", "tomb"},
                 {NULL, "~/my keep/tomb.ini", "tomb"},
                 {NULL, "~/my keep/crypt/../crypt/tomb", "crypt/tomb"},
                 {"crypt", "~/my keep/crypt/tomb.ini", "tomb"},
                 {"crypt", "~/my keep/tomb.ini", "../tomb"},
                 {NULL, "~/my keeper/tomb.ini", NULL},
                 {NULL, "~/my keep/hold.ini", NULL},
                 {NULL, "~/my keep/", NULL}};

    char *folder = enter_scratch_folder();
    Diagnostics faults = {0};

    cr_assert(disk_make_folders("my keep/crypt") && !setenv("HOME", folder, 1));
    HoldDraft *draft = hold_draft_open("my keep", &faults);
    for (int i = 0; i < COUNT_OF(cases); i++) {
        char *objection = NULL;
        char *name =
            new_room_name(draft, cases[i].inner, cases[i].typed, &objection);
        cr_assert(string_equal(name, cases[i].name) && !name != !objection,
                  "%s", cases[i].typed);
        free(name);
        free(objection);
    }
    hold_draft_free(draft);
    leave_scratch_folder(folder);
}
