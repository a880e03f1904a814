#include "support.h"

#include "base/disk.h"
#include "files/dungeon/keeperfx.h"

#include <stdio.h>

SUITE(files_dungeon);

Test(files_dungeon, keepers_tasks_and_owners_are_read)
{
    Dungeon *dungeon = draw_dungeon(
        "h1E|[Legend]|1 = Door, owner 7|[KEEPER 0]|gold: 5|bridges = "
        "NO|planner = astar|[task a]|kind = gold|to = 2, 0|flags = gold, "
        "dig|[task b]|kind = attack|keeper = 7");

    cr_assert(slab_same(dungeon->map.slabs[1], slab_new(SLAB_DOOR, 7)));
    cr_assert(dungeon->keepers[0].gold == 5 && !dungeon->keepers[0].bridges);
    cr_assert_str_eq(dungeon->keepers[0].planner.type->name, "astar");
    assert_int(dungeon->orders.items[0].order.flags, FLAG_DIG | FLAG_GOLD);
    assert_int(dungeon->orders.items[1].order.keeper, 7);
    dungeon_free(dungeon);
}

Test(files_dungeon, every_fault_is_named)
{
    static const char text[] =
        "[dungeon]\n[map]\nh.z\n[legend]\n1 = erth\n2 = lava owner 1\n3 = door "
        "owner 9\n[keeper 5]\nimps = many\n[keeper 0]\n[keeper 0]\n[task "
        "a]\nto = 9,9\nflags = dig,brige\nfrom = here\nplanner = astra\n[task "
        "b]\nkind = route";
    static const char *const expected[] = {
        "f:3:3: error: unknown symbol 'z'",
        "did you mean 'earth'?",
        "f:6:10: error: lava cannot have an owner",
        "N from 0 to 8",
        "other than 5",
        "not 'many'",
        "[keeper 0] is repeated",
        "has no 'kind'",
        "9,9 is off the map",
        "did you mean 'bridge'?",
        "from is x,y, not 'here'",
        "did you mean 'astar'?",
        "needs a 'to'"};
    Diagnostics faults = {0};

    cr_assert(!dungeon_parse(text, NULL, &faults));
    char *described = describe_diagnostics(&faults);
    for (int i = 0; i < COUNT_OF(expected); i++)
        assert_contains(described, expected[i]);
    free(described);
}

Test(files_dungeon, a_save_changes_drops_and_adds_only_the_tasks_that_differ)
{
    static const char text[] =
        "[dungeon]\n[map]\nh.E\n[task a]\nkind = gold\n; why\n[task b]\nkind = "
        "route ; mine\nto=1,0\nflags=gold\n";
    Diagnostics faults = {0};
    DungeonFile *file = dungeon_file_read(
        document_parse(text, strlen(text), &faults), NULL, &faults);
    Dungeon *changed = dungeon_clone(file->dungeon);

    free(changed->orders.items[0].name);
    LIST_REMOVE(changed->orders, 0);
    changed->orders.items[0].order.to.x = 2;
    LIST_PUSH(changed->orders,
              (NamedOrder){xstrdup("c"), order_new(TASK_ATTACK, 1)});
    char *saved = dungeon_rewrite(file, changed);
    cr_assert_str_eq(
        saved,
        "[dungeon]\n[map]\nh.E\n; why\n[task b]\nkind = route ; "
        "mine\nto=2,0\nflags=gold\n\n[task c]\nkind = attack\nkeeper = 1\n",
        "%s", saved);
    free(saved);
    dungeon_free(changed);
    dungeon_file_free(file);
}

Test(files_dungeon, a_keeper_without_a_heart_is_warned_of)
{
    static const char text[] = "[dungeon]\n[map]\nh.E\n[keeper 1]\ngold = 5";
    Diagnostics faults = {0};
    DungeonFile *file = dungeon_file_read(
        document_parse(text, strlen(text), &faults), NULL, &faults);

    dungeon_file_check(file, &faults);
    assert_int(faults.count, 1);
    assert_contains(faults.items[0].message, "keeper 1 has no heart");
    diagnostics_free(&faults);
    dungeon_file_free(file);
}

static void assert_refused(const char *slb, const char *lof, const char *cause)
{
    Diagnostics faults = {0};

    cr_assert(disk_write("bad.slb", slb, SURVIVES_KILL) &&
              disk_write("bad.LOF", lof, SURVIVES_KILL));
    cr_assert(!dungeon_load("bad.slb", &faults));
    char *described = describe_diagnostics(&faults);
    assert_contains(described, cause);
    free(described);
}

Test(files_dungeon, a_bad_keeperfx_map_is_refused_with_the_cause)
{
    char *folder = enter_scratch_folder();

    assert_refused("abc", "", "too short: 85 by 85");
    assert_refused("RNC\1", "MAPSIZE = 1 1", "compressed");
    assert_refused("ab", "MAPSIZE = 9999 2", "the limit is 256");
    assert_refused("ab", "MAPSIZE = big", "not a width and a height");
    leave_scratch_folder(folder);
}

static Dungeon *read_map(Text slb, Text own, Text lof)
{
    char name[] = "map";
    MapFiles files = {.paths = {name, own.length ? name : NULL, name},
                      .texts = {slb, own, lof}};
    Diagnostics faults = {0};
    Dungeon *dungeon = keeperfx_read(&files, &faults);

    diagnostics_free(&faults);
    return dungeon;
}

Test(files_dungeon, keeperfx_numbers_become_kinds_and_owners)
{
    const Slab expected[] = {slab_new(SLAB_HEART, 1), slab_new(SLAB_GOLD, 5),
                             slab_new(SLAB_WALL, 1),  slab_new(SLAB_ROOM, 5),
                             slab_new(SLAB_DOOR, 1),  slab_new(SLAB_ROCK, 5)};
    char numbers[] = {26, 0, 60, 0, 17, 0, 40, 0, 59, 0, 2, 1}, owners[4 * 19],
         size[] = "; map\r\nMAPSIZE = 6 1\r\n";

    memset(owners, 1, sizeof owners);
    owners[2 * 19 + 3 * 3 + 2] = 9;
    Dungeon *dungeon = read_map((Text){numbers, sizeof numbers, 0},
                                (Text){owners, sizeof owners, 0},
                                (Text){size, sizeof size - 1, 0});
    for (int i = 0; i < COUNT_OF(expected); i++)
        cr_assert(slab_same(dungeon->map.slabs[i], expected[i]), "slab %d", i);
    dungeon_free(dungeon);
}

Test(files_dungeon, a_keeperfx_map_may_have_a_name_and_no_owners)
{
    static const SlabKind expected[] = {
        SLAB_ROCK,  SLAB_EARTH,    SLAB_PATH,   SLAB_FLOOR, SLAB_LAVA,
        SLAB_WATER, SLAB_ENTRANCE, SLAB_BRIDGE, SLAB_GEMS,  SLAB_ROOM};
    char numbers[] = {0,  0, 9,  0, 10, 0, 11, 0, 12, 0,
                      13, 0, 14, 0, 51, 0, 52, 0, 53, 0},
         about[] = "NAME_TEXT = Ten Slabs\r\nMAPSIZE = 10 1";
    Dungeon *dungeon = read_map((Text){numbers, sizeof numbers, 0}, (Text){0},
                                (Text){about, sizeof about - 1, 0});

    cr_assert_str_eq(dungeon->name, "Ten Slabs");
    for (int i = 0; i < COUNT_OF(expected); i++)
        cr_assert(slab_same(dungeon->map.slabs[i],
                            slab_new(expected[i], OWNER_NEUTRAL)),
                  "slab %d", i);
    dungeon_free(dungeon);
}

Test(files_dungeon, a_keeperfx_maps_files_may_differ_in_case_and_a_lif_names_it)
{
    char *folder = enter_scratch_folder();
    Diagnostics faults = {0};
    FILE *slb = fopen("MAP00109.SLB", "wb");

    cr_assert(fwrite("\013\0", 1, 2, slb) == 2 && !fclose(slb));
    cr_assert(
        disk_create("Map00109.own", "\1\1\1\1\1\1\1\1\1\1\1\1\1\1\1\1") &&
        disk_create("map00109.lof", "MAPSIZE = 1 1\n") &&
        disk_create("map00109.LIF",
                    "; levels\r\n108, Another\r\n109, A Name ; mine\r\n"));
    Dungeon *dungeon = dungeon_load("MAP00109.SLB", &faults);
    assert_int(dungeon->map.slabs[0].owner, 1);
    cr_assert_str_eq(dungeon->name, "A Name");
    dungeon_free(dungeon);
    leave_scratch_folder(folder);
}

static void assert_rewrites(const char *text, Square at, Slab slab,
                            const char *expected)
{
    Diagnostics faults = {0};
    DungeonFile *file = dungeon_file_read(
        document_parse(text, strlen(text), &faults), "a.ini", &faults);

    cr_assert(file->dungeon, "%s", describe_diagnostics(&faults));
    Dungeon *changed = dungeon_clone(file->dungeon);
    *map_slab(&changed->map, at) = slab;
    char *written = dungeon_rewrite(file, changed);
    cr_assert_str_eq(written, expected);
    free(written);
    dungeon_free(changed);
    dungeon_file_free(file);
    diagnostics_free(&faults);
}

Test(files_dungeon, a_patch_keeps_its_lines_and_over_a_base_takes_every_change)
{
    static const char drawn[] =
        "[dungeon]\n[map]\nrow = h..\n[patch]\n1,0 = lava ; hot\n",
                      based[] = "[dungeon]\nbase = m.slb\n[patch]\n";
    char *scratch = enter_scratch_folder();
    FILE *slb = fopen("m.slb", "w");

    cr_assert(fwrite("\2\0\2\0", 4, 1, slb) && !fclose(slb) &&
              disk_create("m.lof", "MAPSIZE = 2 1\n"));
    assert_rewrites(
        drawn, (Square){1, 0}, slab_new(SLAB_DOOR, 1),
        "[dungeon]\n[map]\nrow = h..\n[patch]\n1,0 = door owner 1 ; hot\n");
    assert_rewrites(drawn, (Square){1, 0}, slab_new(SLAB_EARTH, 0),
                    "[dungeon]\n[map]\nrow = h..\n[patch]\n");
    assert_rewrites(drawn, (Square){2, 0}, slab_new(SLAB_ROCK, 0),
                    "[dungeon]\n[map]\nrow = h.#\n[patch]\n1,0 = lava ; hot\n");
    assert_rewrites(based, (Square){1, 0}, slab_new(SLAB_ROCK, 0),
                    "[dungeon]\nbase = m.slb\n[patch]\n1,0 = rock\n");
    leave_scratch_folder(scratch);
}
