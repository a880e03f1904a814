/* What an edit does to the lines of its file. */
#include "support.h"

#include "edit/draft.h"
#include "files/room/room_writer.h"

#include <stdio.h>
#include <unistd.h>

SUITE(edit_tidy_saves);

#define WHOLE ((Rect){{0, 0}, {0, 0}})

/* A size of 0,0 is the room's own, and so is the rectangle WHOLE. */
static void assert_becomes(const char *before, Rect rect, Placing placing,
                           Square size, const char *after)
{
    char *folder = enter_scratch_folder();
    Diagnostics faults = {0};

    cr_assert(disk_create("a.ini", before));
    Draft *draft = draft_open("a.ini", false, NULL, &faults);
    Square own = design_size(draft_design(draft));
    rect.size = rect.size.x ? rect.size : own;
    draft_commit(draft, design_rearrange(draft_design(draft), rect, placing,
                                         size.x ? size : own));
    cr_expect_str_eq(draft->text, after, "%s", draft->text);
    cr_assert(draft_travel(draft, -1));
    cr_expect_str_eq(draft->text, before);
    draft_free(draft);
    diagnostics_free(&faults);
    leave_scratch_folder(folder);
}

Test(edit_tidy_saves, mirroring_turns_the_solution_and_updates_lines_in_place)
{
    assert_becomes(
        "[room]\nsolution = 563q\n[map]\n#@.1.+.r#\n#.A..#..#\n[legend]\n1 = "
        "orb open 5,0 ; the door\nA = eye facing e ; him\n",
        WHOLE, (Placing){.mirrored = true}, (Square){0},
        "[room]\nsolution = 541w\nfacing = "
        "w\n[map]\n#r.+.1.@#\n#..#..A.#\n[legend]\n1 = orb open 3,0 ; the "
        "door\nA = eye facing w ; him\n");
}

Test(edit_tidy_saves, a_moved_monster_keeps_its_line_and_comment)
{
    assert_becomes("[map]\n@....\n.....\n[squares]\n; the boss\n4,0 = queen ; "
                   "keep her late\n2,1 = roach\n",
                   (Rect){{4, 0}, {1, 1}}, (Placing){.corner = {4, 1}},
                   (Square){0},
                   "[map]\n@....\n.....\n[squares]\n; the boss\n4,1 = queen ; "
                   "keep her late\n2,1 = roach\n");
}

Test(edit_tidy_saves, an_orb_stays_wired_to_what_is_left_of_its_door)
{
    assert_becomes("[map]\n...+.\n@1.+r\n[legend]\n1 = orb open 3,0\n", WHOLE,
                   (Placing){.corner = {0, -1}}, (Square){5, 1},
                   "[map]\n@1.+r\n[legend]\n1 = orb open 3,0\n");
}

Test(edit_tidy_saves, a_nest_that_is_moved_leaves_its_lake_whole)
{
    assert_becomes("[map]\n@....\n.N~~.\n.....\n", (Rect){{1, 1}, {1, 1}},
                   (Placing){.corner = {3, 1}}, (Square){0},
                   "[map]\n@....\n.~~N.\n.....\n");
}

Test(edit_tidy_saves, any_text_that_is_typed_reads_back)
{
    Rng rng = {14};
    DesignField name = {FIELD_OF_HEADER, 0, "name"};

    for (int i = 0; i < 3000; i++) {
        Diagnostics faults = {0};
        Design design = {.room = draw_room("@?|[legend]|? = scroll")};
        char *text = random_text(&rng, false), *typed = text_escape(text);
        cr_assert(!design_set(design, name, typed));
        room_set_scroll_text(design.room, (Square){1, 0}, text);
        char *file = room_write(design.room), *shown = design_get(design, name);
        Room *read = room_parse(file, &faults);
        cr_assert(read && !strcmp(read->name, text) &&
                      room_equal(read, design.room) && !strcmp(shown, typed),
                  "%s", file);
        room_free(read);
        design_free(design);
        free(text);
        free(typed);
        free(file);
        free(shown);
    }
}

Test(edit_tidy_saves, each_editor_has_a_spare_copy_and_one_that_is_left_stays)
{
    char *folder = enter_scratch_folder();
    Diagnostics faults = {0};
    Draft *drafts[3];

    for (int i = 0; i < COUNT_OF(drafts); i++) {
        drafts[i] = draft_open("a.ini", false, "spares", &faults);
        cr_assert(draft_find_orphan(drafts[i]) == (i == 2));
        spare_leave(&drafts[i]->orphan);
        Design design = design_clone(draft_design(drafts[i]));
        design_paint(design, (Square){4 + i, 4}, (Brush){.element = EL_WATER});
        draft_commit(drafts[i], design);
        if (i == 1)
            draft_free(drafts[0]);
    }
    cr_assert(draft_find_orphan(drafts[1]) && draft_recover(drafts[1]));
    assert_int(room_tile(draft_design(drafts[1]).room, (Square){4, 4})->terrain,
               EL_WATER);
    draft_free(drafts[1]);
    draft_free(drafts[2]);
    leave_scratch_folder(folder);
}

static void paint_water(Draft *draft, int x)
{
    Design design = design_clone(draft_design(draft));

    design_paint(design, (Square){x, 0}, (Brush){.element = EL_WATER});
    cr_assert(draft_commit(draft, design));
}

Test(edit_tidy_saves, a_stroke_is_one_step_and_a_new_step_ends_redo)
{
    char *folder = enter_scratch_folder();
    Diagnostics faults = {0};
    Draft *draft = draft_open_from("a.ini", "[map]\n@...\n", NULL, &faults);

    cr_assert(!draft->saved && !draft_is_changed(draft) &&
              !draft_is_stale(draft));
    cr_assert(!draft_commit(draft, design_clone(draft_design(draft))));
    paint_water(draft, 1);
    draft->amends = true;
    paint_water(draft, 2);
    draft->amends = false;
    cr_assert(draft_is_changed(draft) && draft_travel(draft, -1));
    cr_assert(!draft_is_changed(draft) && !draft_travel(draft, -1));
    cr_assert(draft_travel(draft, 1));
    cr_assert_str_eq(draft->text, "[map]\n@~~.\n");
    cr_assert(draft_travel(draft, -1));
    paint_water(draft, 3);
    cr_assert(!draft_travel(draft, 1));
    cr_assert_str_eq(draft->text, "[map]\n@..~\n");
    draft_free(draft);
    leave_scratch_folder(folder);
}

Test(edit_tidy_saves, saving_as_and_reloading_refuse_what_would_lose_work)
{
    char *folder = enter_scratch_folder();
    Diagnostics faults = {0};

    cr_assert(disk_create("a.ini", ""));
    Draft *draft = draft_open_from("a.ini", "[map]\n@.\n", "spares", &faults);
    cr_assert(!draft_is_changed(draft) && !draft_is_stale(draft));
    paint_water(draft, 1);
    assert_int(draft_save_as(draft, "a.ini"), SAVE_CLASHES);
    assert_int(draft_save_as(draft, "a.ini/b.ini"), SAVE_FAILED);
    assert_int(draft_save_as(draft, "b.ini"), SAVE_DONE);
    cr_assert_str_eq(draft->path, "b.ini");
    cr_assert(!draft_is_changed(draft) && !draft->spare.path);
    cr_assert(disk_write("b.ini", "[dungeon]\n[map]\nh.E\n", SURVIVES_KILL));
    cr_assert(!draft_reload(draft, &faults) && diagnostics_errors(&faults));
    diagnostics_free(&faults);
    cr_assert(disk_write("b.ini", "[map]\n@#\n", SURVIVES_KILL));
    cr_assert(draft_is_stale(draft) && draft_reload(draft, &faults));
    cr_assert(!draft_is_stale(draft) && !draft_is_changed(draft));
    cr_assert(draft_travel(draft, -1));
    cr_assert_str_eq(draft->text, "[map]\n@~\n");
    diagnostics_free(&faults);
    draft_free(draft);
    leave_scratch_folder(folder);
}

Test(edit_tidy_saves, a_patch_whose_map_has_gone_stays_at_its_step)
{
    char *folder = enter_scratch_folder();
    Diagnostics faults = {0};

    /* Two bytes a slab, and 0 is rock. */
    cr_assert(disk_create("m.slb", "") && !truncate("m.slb", 6));
    cr_assert(disk_create("m.lof", "MAPSIZE = 3 1"));
    Draft *draft = draft_open("m.slb", true, NULL, &faults);
    cr_assert(draft, "%s", describe_diagnostics(&faults));
    Design design = design_clone(draft_design(draft));
    design_paint(design, (Square){1, 0}, (Brush){.slab = SLAB_EARTH});
    cr_assert(draft_commit(draft, design));
    cr_assert_str_eq(draft->path, "m-patch.ini");
    cr_assert(!rename("m.slb", "away"));
    cr_assert(!draft_travel(draft, -1) && draft_is_changed(draft));
    cr_assert(!rename("away", "m.slb"));
    cr_assert(draft_travel(draft, -1) && !draft_is_changed(draft));
    draft_free(draft);
    diagnostics_free(&faults);
    leave_scratch_folder(folder);
}
