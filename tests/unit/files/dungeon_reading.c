/* What clew-dungeon(5) says that a file means, and where its faults are told.
 */
#include "support.h"

#include "base/disk.h"
#include "files/dungeon/keeperfx.h"

#include <stdio.h>

SUITE(files_dungeon_reading);

/* Exactly one fault, with this in its line. */
static void assert_fault(const char *text, const char *expected)
{
    Diagnostics faults = {0};
    Dungeon *dungeon = dungeon_parse(text, "a.ini", &faults);
    int count = faults.count;
    char *told = describe_diagnostics(&faults);

    cr_expect(!dungeon && count == 1 && strstr(told, expected), "%s\ngives %s",
              text, told);
    dungeon_free(dungeon);
    free(told);
}

#define MAP "[dungeon]\n[map]\nh.E\n"

Test(files_dungeon_reading, each_fault_is_told_once_at_its_place)
{
    static const char *const faults[][2] = {
        {"[room]\n", "not a dungeon: 'clew play' opens a room"},
        {"[map]\nh\n", "so this is not a dungeon\n"},

        {MAP "[keeper 9]", "other than 5, not '9'"},
        {MAP "[keeper 0]\nimps = 65", "f:5:8:"},
        {MAP "[keeper 0]\nbridges = maybe", "f:5:11:"},
        {MAP "[legend]\n1 =", "unknown kind of slab ''"},
        {MAP "[legend]\n1 = door ownr 1",
         "f:5:10: error: only 'owner N', with N from 0 to 8, may follow the "
         "kind; did you mean 'owner'?"},
        {MAP "[legend]\n1 = door owner", "may follow the kind\n"},
        {MAP "[legend]\n1 = door owner 1 2", "may follow the kind\n"},
        {MAP "[legend]\n1 = door keeper 1", "may follow the kind"},
        {MAP "[task a]\nkind = gold\nkeeper = 5",
         "f:6:10: error: owner 5 is neutral"},
        {MAP "[task a]\nkeeper = 5\nkind = gold", "f:5:10:"},
        {MAP "[task a]\nkind = simulate", "a simulate task needs a 'to'"},
        {MAP "[task a]\nkind = route\nto = there", "to is x,y"},
        {MAP "[task a]\nkind = route\nto = 3,0", "last slab is 2,0"},
        {MAP "[task a]\nkind = gold\nflags = none,dig", "not 'none,dig'\n"},
        {MAP "[patch]\n3,0 = rock", "f:5:1: error: 3,0 is off the map"},
        {MAP "[patch]\nhere = rock", "a line of [patch] is"},

        {MAP "[patch]\n1,0 = rock\n1, 0 = lava", "line 5"},
        {"[dungeon]\nbase = m.txt", "f:2:8: error: base is the path"},
        {"[dungeon]\nbase = no-such.slb", "f:2:8: error: no-such.slb: "}};

    for (int i = 0; i < COUNT_OF(faults); i++)
        assert_fault(faults[i][0], faults[i][1]);
}

Test(files_dungeon_reading, an_unknown_key_is_only_a_warning)
{
    Diagnostics faults = {0};
    Dungeon *dungeon = dungeon_parse(MAP "[keeper 0]\ngolf = 1", NULL, &faults);

    cr_assert(dungeon && faults.count == 1);
    assert_contains(faults.items[0].message, "did you mean 'gold'?");
    diagnostics_free(&faults);
    dungeon_free(dungeon);
}

Test(files_dungeon_reading, a_thousand_tasks_are_the_most)
{
    Text text = {0};

    text_add(&text, MAP);
    for (int i = 0; i < 1003; i++) {
        if (i == 1000) {
            Dungeon *dungeon =
                dungeon_parse(text.chars, NULL, &(Diagnostics){0});
            assert_int(dungeon->orders.count, 1000);
            dungeon_free(dungeon);
        }
        text_printf(&text, "[task t%d]\nkind = gold\n", i);
    }
    assert_fault(text.chars, "f:2004:");
    text_free(&text);
}

Test(files_dungeon_reading,
     faults_and_warnings_come_in_the_order_of_their_lines)
{
    static const char text[] = MAP "[task a]\nkind = gold\n[task b]\nkind = "
                                   "gold\nkeeper = 2\n[keeper 0]\n[keeper 3]";
    Diagnostics faults = {0};
    DungeonFile *file = dungeon_file_read(
        document_parse(text, strlen(text), &faults), NULL, &faults);

    diagnostics_warn(&faults, ((Position){99, 1}), "last");
    dungeon_file_check(file, &faults);
    assert_int(faults.count, 3);
    assert_contains(faults.items[0].message, "keeper 2 has no heart");
    assert_int(faults.items[1].position.line, 10);
    diagnostics_free(&faults);
    dungeon_file_free(file);
    cr_assert(!dungeon_parse(MAP "[keeper 9]\n[legend]\n1 = x", NULL, &faults));
    assert_int(faults.items[0].position.line, 4);
    diagnostics_free(&faults);
}

Test(files_dungeon_reading, the_heading_lesson_and_patch_are_read)
{
    Dungeon *dungeon = dungeon_parse(
        "[dungeon]\nname = N\nauthor = A\nabout = B\n[map]\nh.E\n[patch]\n; "
        "why\n\n1,0 = wall owner 2\n[lesson]\npoint = P\nsteps = 7",
        NULL, &(Diagnostics){0});

    cr_assert_str_eq(dungeon->name, "N");
    cr_assert_str_eq(dungeon->author, "A");
    cr_assert_str_eq(dungeon->about, "B");
    cr_assert_str_eq(dungeon->lesson.point, "P");
    cr_assert(dungeon->lesson.steps == 7 && dungeon->lesson.slabs == 1);
    cr_assert(slab_same(dungeon->map.slabs[1], slab_new(SLAB_WALL, 2)));
    dungeon_free(dungeon);
}

/* So many slabs of floor. */
static void write_slb(const char *path, int slabs)
{
    FILE *slb = fopen(path, "wb");

    for (int i = 0; i < slabs; i++)
        cr_assert(fwrite("\013", 2, 1, slb));
    cr_assert(!fclose(slb));
}

static void put(const char *path, const char *text)
{
    cr_assert(disk_write(path, text, SURVIVES_KILL));
}

/* Its name and size, and then its faults. */
static void assert_loads(const char *path, const char *expected)
{
    Diagnostics faults = {0};
    Dungeon *dungeon = dungeon_load(path, &faults);
    char *told = describe_diagnostics(&faults);
    char *seen = dungeon
                     ? xformat("<%s> %dx%d %s.", dungeon->name,
                               dungeon->map.width, dungeon->map.height, told)
                     : xformat("refused %s", told);

    assert_contains(seen, expected);
    free(seen);
    free(told);
    dungeon_free(dungeon);
}

Test(files_dungeon_reading, a_lof_gives_the_size_and_name_as_people_type_them)
{
    static const char *const lofs[][2] = {
        {"MAPSIZE = 3 2", "<m7> 3x2 ."},
        {"\xef\xbb\xbfmapsize=2x3\r\nNAME_TEXT\tA; B \r\n", "<A; B> 2x3 ."},
        {"MAPSIZES = 1 1\nOTHERKY = 1 1\nMAPSIZE 6, 1\nNAME_TEXT = #202",
         "<m7> 6x1 ."},
        {"NAME_TEXT =\nMAPSIZE = 5 1", "<m7> 5x1 ."},
        {"MAPSIZE = 3 1", "3x1 f:1:1: warning: the .slb has 6 slabs"},
        {"MAPSIZE = 7 1", "take 14 bytes, and it has 12"},
        {"MAPSIZE =\n3 2", "85 by 85"},
        {"MAPSIZE = 3", "not a width and a height"},
        {"MAPSIZE = 0 3", "not a width and a height"},
        {"MAPSIZE = 1 257", "the limit is 256"},
        {"RNC\nMAPSIZE = 3 2", "the .lof is compressed"}};
    char *folder = enter_scratch_folder();

    write_slb("m7.slb", 6);
    for (int i = 0; i < COUNT_OF(lofs); i++) {
        put("m7.lof", lofs[i][0]);
        assert_loads("m7.slb", lofs[i][1]);
    }
    leave_scratch_folder(folder);
}

Test(files_dungeon_reading,
     a_lif_names_the_level_of_the_maps_number_or_its_only_one)
{
    static const char *const lifs[][2] = {{"3, Only ; mine\n", "<Only>"},
                                          {"3, A\n4, B", "<m07>"},
                                          {"; 7, No\n 7, Yes\n8, No", "<Yes>"},
                                          {"7, #202", "<m07>"}};
    char *folder = enter_scratch_folder();

    write_slb("m07.slb", 85 * 85);
    assert_loads("m07.slb", "<m07> 85x85 .");
    for (int i = 0; i < COUNT_OF(lifs); i++) {
        put("m07.lif", lifs[i][0]);
        assert_loads("m07.lif", lifs[i][1]);
    }
    put("m07.lof", "NAME_TEXT = First");
    assert_loads("m07.slb", "<First>");
    write_slb("12.slb", 85 * 85);
    put("12.lif", "2, No\n12, Twelve");
    assert_loads("12.slb", "<Twelve>");
    leave_scratch_folder(folder);
}

Test(files_dungeon_reading,
     of_a_maps_files_the_one_in_its_own_case_is_taken_and_none_may_be_short)
{
    char *folder = enter_scratch_folder();

    put("Ab.LOF", "MAPSIZE = 2 1");
    assert_loads("Ab.LOF", "there is no .slb beside this file");
    write_slb("Ab.slb", 2);
    put("AB.lof", "MAPSIZE = 1 2");
    put("ab.lof", "MAPSIZE = 1 2");
    assert_loads("Ab.slb", "2x1 .");
    cr_assert(disk_make_folders("Ab.lif"));
    assert_loads("Ab.slb", "refused");
    cr_assert(!remove("Ab.lif"));
    put("Ab.own", "short");
    assert_loads(
        "Ab.slb",
        "refused f:1:1: error: the .own is too short: 2 by 1 slabs take 28");
    leave_scratch_folder(folder);
}

Test(files_dungeon_reading,
     a_base_goes_from_the_files_folder_and_a_copy_can_have_it_from_anywhere)
{
    char *folder = enter_scratch_folder();
    Diagnostics faults = {0};

    cr_assert(disk_make_folders("in"));
    write_slb("in/m.slb", 2);
    put("in/m.lof", "MAPSIZE = 2 1\nNAME_TEXT = Based");
    put("in/a.ini", "[dungeon]\nbase = m.slb\n");
    assert_loads("in/a.ini", "<Based> 2x1 .");
    DungeonFile *file = dungeon_file_read(document_load("in/a.ini", &faults),
                                          "in/a.ini", &faults);
    char *texts[] = {dungeon_rebase(file), dungeon_write_patch("in/m.slb"),
                     dungeon_rewrite(file, file->dungeon)};
    assert_contains(texts[0], "base = /");
    put("in/b.ini", texts[0]);
    assert_loads("in/b.ini", "<Based> 2x1 .");
    cr_assert_str_eq(texts[1], "[dungeon]\nbase = in/m.slb\n\n[patch]\n");
    cr_assert_str_eq(texts[2], "[dungeon]\nbase = m.slb\n");
    cr_assert(!dungeon_parse(texts[1], NULL, &faults));
    diagnostics_free(&faults);
    assert_fault("[dungeon]\nbase = in/m.slb\n[map]\nh",
                 "f:3:1: error: a dungeon has a base or a [map], not both");
    for (int i = 0; i < COUNT_OF(texts); i++)
        free(texts[i]);
    dungeon_file_free(file);
    leave_scratch_folder(folder);
}
