/* The keys of a file as they are typed, and the brush in a dungeon. */
#include "support.h"

#include "edit/design.h"

SUITE(edit_fields);

static void expect_field(Design design, DesignField field, const char *typed,
                         bool accepted, const char *after)
{
    char *objection = design_set(design, field, typed);
    char *value = design_get(design, field);

    cr_expect(accepted == !objection, "%s = %s", field.key, typed);
    cr_expect(string_equal(value, after), "%s is %s", field.key, value);
    free(objection);
    free(value);
}

static DesignField header(const char *key)
{
    return (DesignField){FIELD_OF_HEADER, 0, key};
}

Test(edit_fields, a_room_takes_sound_values_and_an_empty_one_is_the_default)
{
    static const char *const values[][2] = {
        {"name", "N"},     {"author", "A"},    {"about", "a\\nb"},
        {"facing", "sw"},  {"rule", "direct"}, {"goal", "clear"},
        {"needs", "rule"}, {"solution", "66"}};
    Design design = {.room = draw_room("@.B")};

    for (int i = 0; i < COUNT_OF(values); i++)
        expect_field(design, header(values[i][0]), values[i][1], true,
                     values[i][1]);
    expect_field(design, header("facing"), "up", false, "sw");
    cr_assert_str_eq(design.room->about, "a\nb");
    assert_int(design.room->solution.count, 2);
    for (int i = 0; i < COUNT_OF(values); i++)
        expect_field(design, header(values[i][0]), "", true, NULL);
    design_free(design);
}

Test(edit_fields, a_dungeon_has_texts_keepers_and_tasks)
{
    Design design = {.dungeon =
                         draw_dungeon("h..E|[task a]|kind = route|to = 2,0")};
    DesignField gold = {FIELD_OF_KEEPER, 1, "gold"};
    DesignField to = {FIELD_OF_TASK, 0, "to"};

    expect_field(design, header("name"), "N", true, "N");
    expect_field(design, header("author"), "A", true, "A");
    expect_field(design, header("about"), "B", true, "B");
    cr_assert_str_eq(design.dungeon->name, "N");
    cr_assert_str_eq(design.dungeon->author, "A");
    expect_field(design, gold, "5", true, "5");
    expect_field(design, gold, "lots", false, "5");
    expect_field(design, (DesignField){FIELD_OF_KEEPER, 1, "imps"}, "2", true,
                 "2");
    assert_int(design.dungeon->keepers[1].gold, 5);
    expect_field(design, to, "1,0", true, "1,0");
    expect_field(design, to, "", false, "1,0");
    expect_field(design, to, "0,0", true, "0,0");
    expect_field(design, (DesignField){FIELD_OF_TASK, 0, "kind"}, "gold", true,
                 "gold");
    expect_field(design, to, "", true, NULL);
    design_free(design);
}

Test(edit_fields, slabs_are_painted_picked_and_moved_with_their_tasks)
{
    Design design = {
        .dungeon = draw_dungeon("h..E|####|[task a]|kind = route|to = 3,0")};
    Brush brush = design_pick(design, (Square){0, 1}, (Brush){.owner = 1});

    assert_int(brush.slab, SLAB_ROCK);
    assert_int(brush.owner, 1);
    assert_int(design_pick(design, (Square){0, 0}, brush).owner, 0);
    assert_int(design_most_side(design), 256);
    design_fill(design, (Square){1, 0}, brush);
    design_erase(design, (Square){0, 1});
    Design moved =
        design_rearrange(design, (Rect){{3, 0}, {1, 1}},
                         (Placing){.corner = {2, 1}}, (Square){4, 2});
    Dungeon *wanted = draw_dungeon("h##.|.#E#");
    EACH_SQUARE (at, 4, 2)
        assert_int(map_slab(&moved.dungeon->map, at)->kind,
                   map_slab(&wanted->map, at)->kind);
    Order order = moved.dungeon->orders.items[0].order;
    cr_assert(square_equal(order.to, (Square){2, 1}));
    cr_assert(square_equal(order.from, NOWHERE));
    dungeon_free(wanted);
    design_free(moved);
    design_free(design);
}
