/* Whatever is written reads back the same, and no more is written than must be.
 */
#include "support.h"

#include "base/disk.h"

#include <stdio.h>

SUITE(files_dungeon_writing);

static Dungeon *random_dungeon(Rng *rng)
{
    static const char *const names[] = {NULL, "One", "Two; or more"};
    int width = rng_between(rng, 2, 3);
    Dungeon *dungeon = dungeon_new(width, rng_between(rng, 2, 3));

    for (int i = 0; i < map_area(&dungeon->map); i++) {
        SlabKind kind = (SlabKind)rng_below(rng, SLAB_KIND_COUNT);
        dungeon->map.slabs[i] = slab_new(kind, rng_below(rng, OWNER_COUNT));
    }
    dungeon->name = xstrdup(names[rng_between(rng, 1, 2)]);
    dungeon->author = xstrdup(names[rng_below(rng, 3)]);
    dungeon->about = xstrdup(names[rng_below(rng, 3)]);
    KeeperSetup *keeper = &dungeon->keepers[rng_below(rng, 2)];
    keeper->gold = 500 * rng_below(rng, 3);
    keeper->imps = rng_between(rng, 3, 4);
    keeper->bridges = rng_percent(rng, 50);
    keeper->planner = planner_usual(planners[rng_below(rng, 2)]);
    for (int i = 0; i < 3; i++) {
        Order order = order_new(
            (TaskKind)rng_between(rng, TASK_PASSAGE, TASK_NEUTRAL), 0);
        order.keeper = rng_below(rng, 2);
        order.flags = (Flags)rng_below(rng, FLAGS_USUAL + 1);
        if (rng_percent(rng, 50))
            order.from = (Square){0, 1};
        if (rng_percent(rng, 50))
            order.to = (Square){1, 0};
        if (rng_percent(rng, 50))
            order.planner = planner_usual(&astar_planner);
        if (rng_percent(rng, 60))
            LIST_PUSH(dungeon->orders, (NamedOrder){xformat("t%d", i), order});
    }
    return dungeon;
}

static char *describe(const Dungeon *dungeon)
{
    const char *texts[] = {dungeon->name, dungeon->author, dungeon->about};
    Text text = {0};

    for (int i = 0; i < COUNT_OF(texts); i++)
        text_printf(&text, "%s|", texts[i] ? texts[i] : "");
    EACH_SQUARE (at, dungeon->map.width, dungeon->map.height)
        text_printf(&text, "%s%d.%d", at.x ? " " : "\n",
                    map_slab(&dungeon->map, at)->kind,
                    map_slab(&dungeon->map, at)->owner);
    for (int i = 0; i < OWNER_COUNT; i++) {
        const KeeperSetup *keeper = &dungeon->keepers[i];
        text_printf(&text, "\n%d %d %d %s", keeper->gold, keeper->imps,
                    keeper->bridges, keeper->planner.type->name);
    }
    LIST_EACH (const NamedOrder, named, dungeon->orders) {
        Order order = named->order;
        text_printf(&text, "\n%s %d %d %d %d %d %s", named->name, order.kind,
                    order.keeper, order.flags, order.from.x, order.to.x,
                    order.planner.type ? order.planner.type->name : "");
    }
    return text_take(&text);
}

static DungeonFile *file_from(const char *text)
{
    Diagnostics faults = {0};
    DungeonFile *file = dungeon_file_read(
        document_parse(text, strlen(text), &faults), "a.ini", &faults);

    cr_assert(file->dungeon, "%s\n%s", text, describe_diagnostics(&faults));
    diagnostics_free(&faults);
    return file;
}

/* Frees the text. */
static void assert_reads_as(char *text, const Dungeon *dungeon)
{
    DungeonFile *file = file_from(text);
    char *read = describe(file->dungeon);
    char *expected = describe(dungeon);
    char *again = dungeon_rewrite(file, file->dungeon);

    cr_assert_str_eq(read, expected, "%s", text);
    cr_assert_str_eq(again, text);
    free(again);
    free(expected);
    free(read);
    dungeon_file_free(file);
    free(text);
}

Test(files_dungeon_writing,
     a_dungeon_reads_back_the_same_when_written_whole_or_over_any_file)
{
    static const char *const olds[] = {
        "[dungeon]\nabout = x\n[map]\nh.\n.E\n[patch]\n0,1 = lava\n1,0 = "
        "gold\n[keeper 1]\ngold = 0\n[task t0]\nkind = gold\nto = 0,0\n[task "
        "t2]\nkind = attack\n",
        "[dungeon]\nbase = m.slb\n[patch]\n1,1 = lava\n"};
    char *folder = enter_scratch_folder();
    FILE *slb = fopen("m.slb", "wb");
    Rng rng = {1};

    cr_assert(fwrite("\2\0\2\0\2\0\2", 8, 1, slb) && !fclose(slb) &&
              disk_create("m.lof", "MAPSIZE = 2 2"));
    for (int i = 0; i < 120; i++) {
        Dungeon *dungeon = random_dungeon(&rng);
        DungeonFile *old = file_from(olds[i % 2]);
        assert_reads_as(dungeon_write(dungeon), dungeon);
        assert_reads_as(dungeon_rewrite(old, dungeon), dungeon);
        dungeon_file_free(old);
        dungeon_free(dungeon);
    }
    leave_scratch_folder(folder);
}

Test(files_dungeon_writing,
     defaults_are_left_out_and_a_new_slab_gets_one_spare_symbol)
{
    Dungeon *dungeon = draw_dungeon(
        "hxxy|[legend]|x = door owner 2|y = door|[task a]|kind = gold");
    char *text = dungeon_write(dungeon);

    cr_assert_str_eq(text, "[dungeon]\n\n[map]\nrow = h112\n\n[legend]\n1 = "
                           "door owner 2\n2 = door\n\n[task a]\nkind = gold\n");
    free(text);
    dungeon_free(dungeon);
}

Test(files_dungeon_writing,
     a_slab_keeps_the_symbol_that_its_designer_chose_when_the_map_grows)
{
    DungeonFile *file =
        file_from("[dungeon]\n[map]\nrow = hzE\n[legend]\nz = earth\n");
    Dungeon *grown = draw_dungeon(".h.E");
    char *text = dungeon_rewrite(file, grown);

    assert_contains(text, "row = .hzE\n");
    free(text);
    dungeon_free(grown);
    dungeon_file_free(file);
}
