/* Rooms and demos as DROD gets them, and as they come back. */
#include "exporting.h"

#include "edit/design.h"
#include "export/padding.h"
#include "files/room/room_writer.h"
#include "room/need.h"

#include <zlib.h>

FOLDER_SUITE(export);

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
            Room *sent = room_pad(room, NOWHERE).room;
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
    assert_contains(xml, "X='18' Y='16' O='1' IsMainEntrance='0'");
    assert_contains(
        xml,
        "<Exits EntranceID='0' Left='21' Right='21' Top='16' Bottom='16'/>");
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

Test(export, a_demo_that_faces_another_way_than_its_entrance_is_dropped)
{
    put_file("a.ini",
             "[room]|facing = e|solution = 6666|[map]|#######|#@.r.X#|"
             "#######|[demo Askew]|start = 1,1 facing ne|moves = "
             "w6666|[demo Nearer]|start = 2,1 facing n|moves = w|[demo "
             "Nearer, askew]|start = 2,1 facing s|moves = q");
    Export export = export_path("a.ini");
    Hold *hold = import(export);
    const Room *back = hold->rooms.items[0].room;

    assert_int(export.warnings.count, 2);
    assert_contains(export.warnings.items[0],
                    "'Askew', which starts on an "
                    "entrance that has another facing");
    assert_contains(export.warnings.items[1], "'Nearer, askew', which starts");
    assert_int(hold->levels->entrances.count, 2);
    assert_int(moves_to_finish(back, back->solution), 4);
    assert_int(back->demos.count, 1);
    cr_assert_str_eq(back->demos.items[0].title, "Nearer");
    hold_free(hold);
    export_free(&export);
}

Test(export, a_demo_that_leaves_over_an_edge_to_nowhere_is_dropped)
{
    static const char *const maps[] = {"###|#@.|###", "#.#|#@#|###",
                                       "###|.@#|###", "###|#@#|#.#"};
    static const char *const moves[] = {"66", "88", "44", "22"};

    for (int i = 0; i < COUNT_OF(maps); i++) {
        char *text = xformat("[map]|%s|[demo Out]|moves = %s|[demo Stay]|moves "
                             "= %c",
                             maps[i], moves[i], moves[i][0]);
        put_file("a.ini", text);
        Export export = export_path("a.ini");
        assert_int(export.demos, 1);
        assert_warns(export, "'Out', which leaves over an edge");
        export_free(&export);
        free(text);
    }
}

Test(export, about_needs_and_long_titles_come_back)
{
#define LONG_TITLE "A long way round by the north passage and back, the café's "
    put_file("a.ini",
             "[room]|about = One ?> line. And 𝄞 more.|needs = steering "
             "3,1|[map]|#######|#@.>.B#|#######|[demo " LONG_TITLE
             "first try]|moves = 55|[demo " LONG_TITLE
             "second try]|moves = 5q");
    Diagnostics faults = {0};
    Room *sent = room_load("a.ini", &faults);
    Export export = export_path("a.ini");
    Hold *hold = import(export);
    const Room *back = hold->rooms.items[0].room;

    assert_contains(back->about, "And 𝄞 more.");
    cr_assert_str_eq(back->about, sent->about);
    assert_int(back->needs.count, 2);
    assert_int(back->needs.items[0].kind, NEED_STEERING);
    assert_int(back->needs.items[1].at.x, back->start.x + 2);
    assert_int(back->needs.items[1].at.y, back->start.y);
    cr_assert_str_eq(back->demos.items[0].title, LONG_TITLE "first try");
    cr_assert_str_eq(back->demos.items[1].title, LONG_TITLE "second try");
    hold_free(hold);
    export_free(&export);
    room_free(sent);
}

Test(export, a_folder_inside_a_hold_says_so)
{
    put_file("hold/hold.ini", "[level One]|folder = deep/down|row = a");
    put_file("hold/deep/down/a.ini", "[map]|#####|#@.X#|#####");
    put_file("loose/a.ini", "[map]|#####|#@.X#|#####");
    Export inner = export_path("hold/deep/down/");
    Export whole = export_path("hold/deep/..");
    Export loose = export_path("loose");

    assert_warns(inner, "lies inside a hold");
    assert_int(inner.rooms, 1);
    assert_int(whole.warnings.count, 0);
    assert_int(loose.warnings.count, 0);
    export_free(&loose);
    export_free(&whole);
    export_free(&inner);
}

Test(export, a_level_with_no_room_yet_gives_nothing)
{
    put_file("hold.ini", "[level One]|row = gap|missing = gap 5x3 bomb");
    Export export = export_path(".");

    assert_int(export.rooms, 0);
    assert_int(export.bytes.length, 0);
    assert_int(export.left_out.count, 1);
    export_free(&export);
}
