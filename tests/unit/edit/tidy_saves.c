/* What an edit does to the lines of its file. */
#include "support.h"

#include "edit/draft.h"
#include "files/room/room_writer.h"

SUITE(tidy_saves);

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

Test(tidy_saves, mirroring_turns_the_solution_and_updates_lines_in_place)
{
    assert_becomes(
        "[room]\nsolution = 563q\n[map]\n#@.1.+.r#\n#.A..#..#\n[legend]\n1 = "
        "orb open 5,0 ; the door\nA = eye facing e ; him\n",
        WHOLE, (Placing){.mirrored = true}, (Square){0},
        "[room]\nsolution = 541w\nfacing = "
        "w\n[map]\n#r.+.1.@#\n#..#..A.#\n[legend]\n1 = orb open 3,0 ; the "
        "door\nA = eye facing w ; him\n");
}

Test(tidy_saves, a_moved_monster_keeps_its_line_and_comment)
{
    assert_becomes("[map]\n@....\n.....\n[squares]\n; the boss\n4,0 = queen ; "
                   "keep her late\n2,1 = roach\n",
                   (Rect){{4, 0}, {1, 1}}, (Placing){.corner = {4, 1}},
                   (Square){0},
                   "[map]\n@....\n.....\n[squares]\n; the boss\n4,1 = queen ; "
                   "keep her late\n2,1 = roach\n");
}

Test(tidy_saves, an_orb_stays_wired_to_what_is_left_of_its_door)
{
    assert_becomes("[map]\n...+.\n@1.+r\n[legend]\n1 = orb open 3,0\n", WHOLE,
                   (Placing){.corner = {0, -1}}, (Square){5, 1},
                   "[map]\n@1.+r\n[legend]\n1 = orb open 3,0\n");
}

Test(tidy_saves, a_nest_that_is_moved_leaves_its_lake_whole)
{
    assert_becomes("[map]\n@....\n.N~~.\n.....\n", (Rect){{1, 1}, {1, 1}},
                   (Placing){.corner = {3, 1}}, (Square){0},
                   "[map]\n@....\n.~~N.\n.....\n");
}

Test(tidy_saves, any_text_that_is_typed_reads_back)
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

Test(tidy_saves, each_editor_has_a_spare_copy_and_one_that_is_left_stays)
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
