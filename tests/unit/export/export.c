#include "support.h"

#include "base/disk.h"
#include "edit/design.h"
#include "export/export.h"
#include "export/padding.h"
#include "files/drod/drod.h"
#include "files/hold/hold_file.h"
#include "files/room/room_writer.h"

#include <zlib.h>

static char *scratch;

static void begin(void)
{
    use_utf8();
    scratch = enter_scratch_folder();
}

static void end(void)
{
    leave_scratch_folder(scratch);
}

TestSuite(export, .timeout = 900, .init = begin, .fini = end);

static Export export_path(const char *path)
{
    Diagnostics faults = {0};
    Hold *hold = hold_open(path, &faults);

    cr_assert(hold, "%s", describe_diagnostics(&faults));
    Export export = export_hold(hold, 1700000000);
    diagnostics_free(&faults);
    hold_free(hold);
    return export;
}

static Hold *import(Export export)
{
    Diagnostics faults = {0};
    FILE *file = fmemopen(export.bytes.chars, export.bytes.length, "rb");
    Hold *hold = drod_read(file, SCRIPTS_HEEDED, &faults);

    cr_assert(hold, "%s", describe_diagnostics(&faults));
    fclose(file);
    return hold;
}

static char *xml_of(Export export)
{
    uLongf length = 1 << 16;
    char *xml = xcalloc(length + 1, 1);

    for (size_t i = 0; i < export.bytes.length; i++)
        export.bytes.chars[i] = (char)~export.bytes.chars[i];
    assert_int(uncompress((Bytef *)xml, &length, (Bytef *)export.bytes.chars,
                          export.bytes.length),
               Z_OK);
    return xml;
}

static void put(const char *path, const char *text)
{
    cr_assert(disk_write(path, text, SURVIVES_KILL));
}

Test(export, every_element_comes_back_where_it_was)
{
    Rng rng = {20};
    int compared = 0;

    for (int i = 0; i < 150; i++) {
        Room *drawn = random_room(&rng, 12, 8);
        char *text = room_write(drawn);
        Diagnostics faults = {0};
        Room *room = room_parse(text, &faults);
        put("a.ini", text);
        Export export = room ? export_path("a.ini") : (Export){0};
        Hold *hold = export.rooms ? import(export) : NULL;
        const Room *back = hold ? hold->rooms.items[0].room : NULL;
        if (room && back) {
            Room *sent = room_pad(room, false, 0).room;
            assert_int(back->creatures.count, sent->creatures.count);
            int wires = 0;
            LIST_EACH (const Wire, wire, sent->wires)
                wires += element_is_yellow_door(
                    room_tile(sent, wire->door)->terrain);
            assert_int(back->wires.count, wires);
            EACH_SQUARE (at, back->width, back->height)
                cr_assert(
                    tile_equal(*room_tile(back, at), *room_tile(sent, at)) &&
                        room_creature_at(back, at) ==
                            room_creature_at(sent, at),
                    "%s", text);
            for (int j = 0; j < sent->creatures.count; j++)
                assert_int(back->creatures.items[j].kind,
                           sent->creatures.items[j].kind);
            compared++;
            room_free(sent);
        }
        hold_free(hold);
        export_free(&export);
        diagnostics_free(&faults);
        room_free(room);
        room_free(drawn);
        free(text);
    }
    cr_assert(compared > 30, "only %d", compared);
}

Test(export, demos_go_out_with_an_entrance_and_only_a_victory_is_marked)
{
    put("a.ini", "[room]\nname = Café 𝄞\nsolution = "
                 "66666\n[map]\n#######\n#@.B.X#\n#######\n"
                 "[demo Half way]\nstart = 2,1 facing n\nmoves = w\n");
    Export export = export_path("a.ini");
    Hold *hold = import(export);
    const Room *back = hold->rooms.items[0].room;
    char *xml = xml_of(export);

    cr_assert_str_eq(back->name, "Café 𝄞");
    cr_assert(moves_equal(back->solution, moves_of("6666")),
              "no move follows the last");
    assert_int(back->demos.count, 1);
    cr_assert_str_eq(back->demos.items[0].title, "Half way");
    assert_int(back->demos.items[0].start.x, back->start.x + 1);
    assert_contains(xml, "EndTurnNo='3' Checksum='0' Flags='2' DemoID='1'");
    assert_contains(xml, "EndTurnNo='0' Checksum='0' Flags='0' DemoID='2'");
    assert_contains(xml, "X='17' Y='15' O='1' IsMainEntrance='0'");
    assert_contains(
        xml,
        "<Exits EntranceID='0' Left='20' Right='20' Top='15' Bottom='15'/>");
    free(xml);
    hold_free(hold);
    export_free(&export);
}

Test(export, small_rooms_of_a_level_still_meet_and_a_demo_walks_on_to_the_edge)
{
    put("hold.ini", "[level One]\nrow = a b c\n");
    put("a.ini", "[room]\nsolution = 6666\n[map]\n#####\n#@.B.\n#####\n");
    put("b.ini", "[map]\n####\n@.X.\n####\n");
    put("c.ini", "[room]\nrule = direct\n[map]\n###\n@.#\n###\n");
    Export export = export_path(".");
    Hold *hold = import(export);
    const Room *first = hold->levels->rooms.items[0].room;
    char *xml = xml_of(export);

    assert_int(export.left_out.count, 1);
    assert_contains(export.left_out.items[0], "classic");
    assert_int(hold->levels->rooms.count, 2);
    assert_int(
        level_facing_square(hold->levels, 0, DIR_E, first->start.y, false).x,
        0);
    assert_int(moves_to_finish(first, first->solution),
               first->width - first->start.x);
    assert_contains(xml, "Flags='2'");
    free(xml);
    hold_free(hold);
    export_free(&export);
}

Test(export, a_demo_is_mirrored_with_its_room_and_keeps_its_comment)
{
    static const char text[] =
        "[map]\n#####\n#@.B#\n#####\n\n[demo Mine]\n; quick\nstart = 2,1 "
        "facing n\nmoves = w6 ; two\n";
    Diagnostics faults = {0};
    RoomFile *file =
        room_file_read(document_parse(text, strlen(text), &faults), &faults);
    Square size = {5, 3};
    Room *mirrored =
        design_rearrange((Design){.room = file->room}, (Rect){{0, 0}, size},
                         (Placing){.mirrored = true}, size)
            .room;
    char *same = room_rewrite(file, file->room),
         *changed = room_rewrite(file, mirrored);

    cr_assert_str_eq(same, text);
    assert_contains(changed,
                    "; quick\nstart = 2,1 facing n\nmoves = q4 ; two\n");
    free(changed);
    free(same);
    room_free(mirrored);
    room_file_free(file);
    diagnostics_free(&faults);
}

Test(export, nameless_rooms_are_different_holds_to_drod)
{
    put("moat.ini", "[map]\n#####\n#@.X#\n#####\n");
    Export export = export_path("moat.ini");
    Hold *hold = import(export);

    cr_assert_str_eq(hold->name, "moat");
    cr_assert_str_eq(hold->rooms.items[0].name, "moat: The Entrance");
    hold_free(hold);
    export_free(&export);
}

Test(export, loose_rooms_keep_their_names_and_are_chained_as_they_are_played)
{
    put("room10.ini", "[room]\nname = Ten?>\n[map]\n#####\n#@.X#\n#####\n");
    put("room2.ini", "[room]\nname = Two\n[map]\n#####\n#@.X#\n#####\n");
    Export export = export_path(".");
    Hold *hold = import(export);

    cr_assert_str_eq(hold->rooms.items[0].room->name, "Two");
    cr_assert_str_eq(hold->rooms.items[1].room->name, "Ten?>");
    assert_int(export.warnings.count, 0);
    hold_free(hold);
    export_free(&export);
}

Test(export, chapters_that_no_stairs_lead_to_are_warned_of)
{
    put("hold.ini", "[level One]\nrow = a\n");
    put("a.ini", "[map]\n#####\n#@.X#\n#####\n");
    put("b.ini", "[map]\n#####\n#@.X#\n#####\n");
    Export export = export_path(".");

    assert_int(export.warnings.count, 1);
    assert_contains(export.warnings.items[0], "starts in its levels");
    export_free(&export);
}
