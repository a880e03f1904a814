#include "support.h"

#include "edit/draft.h"
#include "files/room/room_writer.h"

#include <sys/stat.h>
#include <unistd.h>

SUITE(edit_draft);

static Square any_square(Rng *rng, Design design)
{
    int x = rng_below(rng, design_size(design).x);
    return (Square){x, rng_below(rng, design_size(design).y)};
}

static Design rearrange(Rng *rng, Design design)
{
    Square size = design_size(design), at = any_square(rng, design),
           shift = {rng_below(rng, 3) - 1, 0};
    Rect rect = rect_between(at, any_square(rng, design));
    Placing placing = {.mirrored = rng_percent(rng, 30)};

    placing.rotated = rng_percent(rng, 30);
    placing.corner = any_square(rng, design);
    if (rng_percent(rng, 60))
        return design_rearrange(design, rect, placing, size);
    shift.y = rng_below(rng, 3) - 1;
    return design_rearrange(
        design, (Rect){{0, 0}, size},
        (Placing){.corner = rng_percent(rng, 50) ? shift : (Square){0, 0}},
        (Square){int_max(2, size.x + shift.x), int_max(2, size.y + shift.y)});
}

static Design edit_at_random(Rng *rng, Design old)
{
    static const char *const fields[][2] = {
        {"name", "\" x\\n\""}, {"name", ""}, {"about", "a ; b"},
        {"rule", "direct"},    {"rule", ""}, {"needs", "steering"},
        {"facing", "sw"}};
    int choice = rng_below(rng, 12),
        field = rng_below(rng, old.room ? COUNT_OF(fields) : 3);
    Square at = any_square(rng, old), other = any_square(rng, old);
    Brush brush = {.element =
                       (Element)rng_between(rng, EL_FLOOR, ELEMENT_COUNT - 1)};

    if (choice == 0)
        return rearrange(rng, old);
    Design design = design_clone(old);
    brush = (Brush){
        elements[brush.element].born ? EL_YELLOW_DOOR : brush.element,
        (Direction)(at.x % 8), (SlabKind)(brush.element % SLAB_KIND_COUNT),
        other.x % OWNER_COUNT};
    if (choice == 1)
        design_erase(design, at);
    else if (choice == 2)
        design_paste(design, old, rect_between(at, other),
                     (Placing){.corner = other});
    else if (choice == 3)
        free(design_set(design,
                        (DesignField){FIELD_OF_HEADER, 0, fields[field][0]},
                        fields[field][1]));
    else if (choice == 4 && design.room)
        room_reorder(design.room, at, 1);
    else if (choice == 5 && design.room)
        room_turn(design.room, at, 1);
    else if (choice == 6 && design.room &&
             room_tile(design.room, at)->item == EL_ORB)
        room_cycle_wire(design.room, at, other);
    else if (choice == 7 && design.room &&
             room_tile(design.room, at)->item == EL_SCROLL)
        room_set_scroll_text(design.room, at, "new ; text");
    else if (choice == 4)
        free(design_set(design,
                        (DesignField){FIELD_OF_KEEPER, at.x % 3, "imps"},
                        at.y % 2 ? "7" : ""));
    else if (choice == 8 && design.room && design.room->creatures.count)
        room_draw_serpent(
            design.room,
            creature_square(&design.room->creatures
                                 .items[at.x % design.room->creatures.count]),
            other);
    else if (choice == 9)
        design_paint(
            design, at,
            (Brush){EL_SERPENT, brush.facing, brush.slab, brush.owner});
    else
        design_paint(design, at, brush);
    return design;
}

static void assert_reads_back(const Draft *draft)
{
    Diagnostics faults = {0};
    Design shown = draft_design(draft),
           read = {shown.room ? room_parse(draft->text, &faults) : NULL,
                   shown.dungeon ? dungeon_parse(draft->text, NULL, &faults)
                                 : NULL};

    cr_assert(read.room || read.dungeon, "%s\n%s", draft->text,
              describe_diagnostics(&faults));
    char *expected =
             shown.room ? room_write(shown.room) : dungeon_write(shown.dungeon),
         *actual =
             shown.room ? room_write(read.room) : dungeon_write(read.dungeon);
    cr_assert(shown.room ? room_equal(shown.room, read.room)
                         : !strcmp(expected, actual),
              "from\n%s\nwrote\n%s\nfor\n%s", draft->base, draft->text,
              expected);
    free(expected);
    free(actual);
    design_free(read);
    diagnostics_free(&faults);
}

Test(edit_draft, any_sequence_of_edits_saves_and_reads_back)
{
    static const char quirky[] =
        "; c\r\n[squares]\r\n0,0 = roach facing n ; first\r\n3,1 = facing "
        "w\r\n2,0 = close 4,0 toggle k\r\n4,2 = beethro facing "
        "s\r\n[map]\r\n..o.+\r\nkk.rk\r\n1?w..\r\n[legend]\r\nk = "
        "yellow-door\r\n1 = orb open k\r\n? = scroll a ; b\r\n. = "
        "floor\r\n[digs]\r\n03 = 2,2 ; soon";
    char *folder = enter_scratch_folder();
    Rng rng = {9};

    for (int i = 0; i < 90; i++) {
        Diagnostics faults = {0};
        unlink("f.ini");
        cr_assert(i % 3 || disk_create("f.ini", quirky));
        Draft *draft = draft_open("f.ini", i % 3 == 2, NULL, &faults);
        for (int step = 0; step < 60; step++) {
            draft_commit(draft, edit_at_random(&rng, draft_design(draft)));
            if (step % 17 == 16)
                draft_travel(draft, -1);
            assert_reads_back(draft);
            if (step % 25 == 24)
                assert_int(draft_save(draft, false), SAVE_DONE);
        }
        draft_free(draft);
    }
    leave_scratch_folder(folder);
}

Test(edit_draft, mirroring_turns_facings_and_carries_wires)
{
    Design
        before =
            {.room = draw_room(
                 "@>1|.r+|[legend]|1 = orb open +|[squares]|1,1 = facing ne")},
        after = design_rearrange(before, (Rect){{0, 0}, {3, 2}},
                                 (Placing){.mirrored = true}, (Square){3, 2});
    Room *expected = draw_room("1<@|+r.|[legend]|1 = orb open +|[squares]|1,1 "
                               "= facing nw|[room]|facing = w");

    cr_assert(room_equal(after.room, expected));
    room_free(expected);
    design_free(before);
    design_free(after);
}

static void assert_is_room(Design design, const char *drawing)
{
    Room *expected = draw_room(drawing);

    cr_assert(room_equal(design.room, expected), "%s", room_write(design.room));
    room_free(expected);
}

Test(edit_draft, a_serpent_is_drawn_from_its_head_and_shortened_by_going_back)
{
    Design design = {.room = draw_room("@....|.....|...O.")};
    Brush brush = {.element = EL_SERPENT, .facing = DIR_S};

    design_paint(design, (Square){1, 1}, brush);
    assert_is_room(design, "@z...|.S...|...O.");
    design_stroke(design, (Square){1, 1}, (Square){4, 1}, brush);
    design_stroke(design, (Square){4, 1}, (Square){3, 1}, brush);
    design_stroke(design, (Square){3, 1}, (Square){3, 2}, brush);
    assert_is_room(design, "@....|.Szz.|...O.");
    design_erase(design, (Square){3, 1});
    assert_is_room(design, "@....|.Sz..|...O.");
    design_paint(design, (Square){2, 1}, (Brush){.element = EL_TAR});
    assert_is_room(design, "@....|..t..|...O.");
    design_free(design);
}

Test(edit_draft, rotating_carries_serpents_digs_and_placements)
{
    Design before =
               {.room = draw_room(
                    "@!#|Sz.|.z.|[digs]|4 = 2,0|[room]|solution = 6(2,1)")},
           after = design_rearrange(before, (Rect){{0, 0}, {3, 3}},
                                    (Placing){.rotated = true}, (Square){3, 3});

    assert_is_room(
        after,
        ".S@|zz!|..#|[digs]|4 = 2,2|[room]|solution = 2(1,2)|facing = s");
    design_free(before);
    design_free(after);
}

static Draft *open_and_paint(const char *path)
{
    Diagnostics faults = {0};
    Draft *draft = draft_open(path, false, "spares", &faults);
    Design design = design_clone(draft_design(draft));

    design_paint(design, (Square){1, 0}, (Brush){.element = EL_WALL});
    cr_assert(draft_commit(draft, design));
    return draft;
}

Test(edit_draft, a_save_keeps_the_mode_and_the_link_and_notices_a_clash)
{
    char *folder = enter_scratch_folder();
    struct stat status;

    cr_assert(disk_create("real.ini", "[map]\n@.\n") &&
              !chmod("real.ini", 0640) && !symlink("real.ini", "link.ini"));
    Draft *draft = open_and_paint("link.ini");
    cr_assert(disk_write("real.ini", "[map]\n@~\n", SURVIVES_KILL));
    assert_int(draft_save(draft, false), SAVE_CLASHES);
    assert_int(draft_save_as(draft, "real.ini"), SAVE_CLASHES);
    assert_int(draft_save(draft, true), SAVE_DONE);
    cr_assert(!lstat("link.ini", &status) && S_ISLNK(status.st_mode));
    cr_assert(!stat("real.ini", &status) && (status.st_mode & 0777) == 0640);
    cr_assert(!chmod("real.ini", 0444) && draft_travel(draft, -1));
    assert_int(draft_save(draft, false), SAVE_FAILED);
    char *text = read_whole("real.ini");
    cr_assert_str_eq(text, "[map]\n@#\n");
    free(text);
    draft_free(draft);
    leave_scratch_folder(folder);
}

Test(edit_draft, unsaved_work_outlives_the_editor)
{
    char *folder = enter_scratch_folder();
    Diagnostics faults = {0};

    cr_assert(disk_create("a.ini", "[map]\n@.\n"));
    draft_free(open_and_paint("a.ini"));
    Draft *draft = draft_open("./a.ini", false, "spares", &faults);
    cr_assert(draft_find_orphan(draft) && draft_recover(draft) &&
              draft_is_changed(draft));
    cr_assert_str_eq(draft->text, "[map]\n@#\n");
    assert_int(draft_save(draft, false), SAVE_DONE);
    cr_assert(!draft_find_orphan(draft));
    draft_free(draft);
    leave_scratch_folder(folder);
}

Test(edit_draft, recovered_work_does_not_overwrite_later_changes_to_the_file)
{
    char *folder = enter_scratch_folder();
    Diagnostics faults = {0};

    cr_assert(disk_create("a.ini", "[map]\n@.\n"));
    draft_free(open_and_paint("a.ini"));
    cr_assert(disk_write("a.ini", "[map]\n@.\n; later\n", SURVIVES_KILL));
    for (int kills = 0; kills < 2; kills++) {
        Draft *draft = draft_open("a.ini", false, "spares", &faults);
        cr_assert(draft_find_orphan(draft) && draft_recover(draft));
        assert_int(draft_save(draft, false), SAVE_CLASHES);
        draft_free(draft);
    }
    leave_scratch_folder(folder);
}

Test(edit_draft, a_spare_copy_that_cannot_be_written_is_noted)
{
    char *folder = enter_scratch_folder();

    cr_assert(disk_create("a.ini", "[map]\n@.\n") && disk_create("spares", ""));
    Draft *draft = open_and_paint("a.ini");
    cr_assert(draft->spare_error);
    draft_free(draft);
    leave_scratch_folder(folder);
}
