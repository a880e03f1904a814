#include "support.h"

#include "base/disk.h"
#include "edit/plan_edit.h"

SUITE(plan);

static Plan *plan_of(const char *text)
{
    Diagnostics faults = {0};

    for (const char *name = "abcd"; *name; name++) {
        char *path = xformat("%c.ini", *name);
        cr_assert(disk_write(path, "[map]\nX.X\n.@.\n", SURVIVES_KILL));
        free(path);
    }
    cr_assert(disk_write("hold.ini", text, SURVIVES_KILL));
    return plan_open(".", &faults);
}

static void assert_becomes(Plan *plan, char *text, const char *expected)
{
    cr_assert(!plan_commit(plan, text));

    char *saved = read_whole("hold.ini");
    cr_assert_str_eq(saved, expected, "%s", saved);
    cr_assert(plan->is_sound, "%s", describe_diagnostics(&plan->faults));
    free(saved);
}

Test(plan, a_change_to_a_level_touches_only_its_own_lines)
{
    char *folder = enter_scratch_folder();
    Plan *plan = plan_of("[Level A]\nRow: a.ini, b ; top\nrow = c ; low\n");

    assert_becomes(plan, plan_place_room(plan, 0, "d", (Square){1, 1}),
                   "[Level A]\nRow: a.ini, b ; top\nrow = c  d ; low\n");
    assert_becomes(plan, plan_place_room(plan, 0, "d", (Square){1, -1}),
                   "[Level A]\nrow = .  d\nRow: a.ini, b ; top\nrow = c ; "
                   "low\nentrance = a\n");
    assert_becomes(plan, plan_set_standing(plan, 0, ROOM_SECRET),
                   "[Level A]\nrow = .  d\nRow: a.ini, b ; top\nrow = c ; "
                   "low\nentrance = a\nsecret = d\n");
    assert_becomes(plan, plan_set_stairs(plan, 0, ALL_STAIRS(END_OF_HOLD)),
                   "[Level A]\nrow = .  d\nRow: a.ini, b ; top\nrow = c ; "
                   "low\nentrance = a\nsecret = d\nstairs = d end\n");
    assert_becomes(
        plan, plan_set_stairs(plan, 0, (Stairs){{2, 0}, {2, 0}, 0}),
        "[Level A]\nrow = .  d\nRow: a.ini, b ; top\nrow = c ; low\nentrance = "
        "a\nsecret = d\nstairs = d 2,0 to A\nstairs = d end\n");
    assert_becomes(plan, plan_remove_room(plan, 0),
                   "[Level A]\nrow = .\nRow: a.ini, b ; top\nrow = c ; "
                   "low\nentrance = a\n");
    plan_free(plan);
    leave_scratch_folder(folder);
}

Test(plan, a_room_moves_between_chapters_with_its_comment)
{
    char *folder = enter_scratch_folder();
    Plan *plan = plan_of("[chapter 1]\nroom = a.ini ; first\n[chapter "
                         "2]\nabout = x\nroom = b.ini\n");

    assert_becomes(plan, plan_add_part(plan, "L]; \"1\"", "a"),
                   "[chapter 1]\nroom = a.ini ; first\n[chapter 2]\nabout = "
                   "x\nroom = b.ini\n\n[level \"L]; \"1\"\"]\nrow = a\n");
    cr_assert_str_eq(level_title(plan->hold->levels, 0), "L]; \"1\"");
    cr_assert(!plan_travel(plan, true));
    cr_assert(!plan_commit(plan, plan_shift_room(plan, 1, false)));
    cr_assert_str_eq(plan->history.text,
                     "[chapter 1]\n[chapter 2]\nabout = x\nroom = a.ini ; "
                     "first\nroom = b.ini\n");
    plan_free(plan);
    leave_scratch_folder(folder);
}

Test(plan, a_change_is_refused_rather_than_overwrite_another)
{
    char *folder = enter_scratch_folder();
    Plan *plan = plan_of("[level A]\nrow = a b\n");

    cr_assert(
        disk_write("hold.ini", "[level A]\nrow = a b c\n", SURVIVES_KILL));
    char *refusal = plan_commit(plan, plan_remove_room(plan, 1));
    cr_assert(refusal && plan->hold->levels->rooms.count == 3);
    free(refusal);
    plan_free(plan);
    leave_scratch_folder(folder);
}

Test(plan, a_title_may_hold_what_would_start_a_comment)
{
    char *folder = enter_scratch_folder();
    Plan *plan = plan_of(
        "[hold]\nstart = \"b ; c\" ; why\n[level B]\nrow = a\nstairs = a 0,0 "
        "to B ; C\nstairs = a to b ; back\n[level B ; C]\nrow = b\n");
    const Levels *levels = plan->hold->levels;

    cr_assert(plan->is_sound, "%s", describe_diagnostics(&plan->faults));
    assert_int(levels->start, 1);
    assert_int(level_stairs_lead(levels, 0, (Square){0, 0}), 1);
    assert_int(level_stairs_lead(levels, 0, (Square){2, 0}), 0);
    plan_free(plan);
    leave_scratch_folder(folder);
}

Test(plan, a_walk_must_conquer_the_level_and_leave_it)
{
    static const char *const cases[][2] = {
        {"7", "leaves 1 required room unconquered"},
        {"66", "it ends in 'b'"},
        {"66(1,1)", "move 3 places a mimic"},
        {"668", NULL}};
    char *folder = enter_scratch_folder();

    for (int i = 0; i < COUNT_OF(cases); i++) {
        char *text = xformat("[level A]\nrow = a b\nwalk = %s\n", cases[i][0]);
        Plan *plan = plan_of(text);
        assert_int(diagnostics_errors(&plan->faults), cases[i][1] != NULL);
        if (cases[i][1])
            assert_contains(diagnostics_first(&plan->faults)->message,
                            cases[i][1]);
        plan_free(plan);
        free(text);
    }
    leave_scratch_folder(folder);
}
