/* The editor's palette, and its list of a file's texts and settings. */
#include "editing.h"

SCREEN_SUITE(edit_fields);

#define FIELD "[dungeon]\n[map]\nh...E\n"

/* A line of the list has its key at the left and its value at the right. */
static void see_field(const char *key, const char *value)
{
    enum { LINE = 63 };

    char *line = xformat(" %s%*s", key, LINE - (int)strlen(key), value);

    see(line);
    free(line);
}

static void close_and_save(void)
{
    press(ESC, "e palette");
    press("s", "Saved a.ini");
}

Test(edit_fields, a_rooms_fields_show_their_values_or_else_what_holds)
{
    edit_text("[room]\nauthor = Me\n[map]\n@..\n...\n");
    press("t", "Any text.");
    see_field("name", "none");
    see_field("author", "Me");
    see_field("rule", "the default");
    see_field("needs", "none");
    see_field("size", "3x2");
    assert_unseen("keeper");
    assert_unseen("task");
    press("22", "A hint, shown beside the map.");
    assert_unseen("wallhug");
    click_on(" rule ", 1, 0);
    see("classic (the default) or direct.");
    press("\025direct\r", "Enter changes a line");
    see_field("rule", "direct");
    close_and_save();
    assert_holds("a.ini", "rule = direct\n");
}

Test(edit_fields, a_size_may_be_from_1_to_64_each_way)
{
    edit_text("[map]\n@.~\n%..\n");
    press("t1\r", "Width and height");
    press("\0252x0\r", "each from 1 to 64");
    press("\02564X1\r", "64x1  unsaved");
    press("\r\025wide\r", "each from 1 to 64");
    press("\0251,64\r", "1x64  unsaved");
    press("\r\0252x1\r", "2x1  unsaved");
    close_and_save();
    assert_holds("a.ini", "[map]\n@.\n");
}

Test(edit_fields, only_a_keeper_with_a_heart_has_fields)
{
    edit_text("[dungeon]\n[map]\nH.1.2\n[legend]\n1 = heart owner 4\n"
              "2 = heart owner 2\n[keeper 2]\nimps = 7\n");
    press("t", "keeper 1");
    see("keeper 2");
    assert_unseen("keeper 0");
    assert_unseen("keeper 4");
    see_field("imps", "7");
    press("18", "Parameters may follow");
    see("astar");
    press("888\r", "1000 by default.");
    press("\02550\r", "Enter changes a line");
    close_and_save();
    assert_holds("a.ini", "gold = 50\n");

    char *text = read_whole("a.ini");
    cr_assert(!strstr(text, "[keeper 1]"), "%s", text);
    free(text);
}

Test(edit_fields, tasks_are_numbered_and_the_one_chosen_is_removed)
{
    edit_text(FIELD "[task far]\nkind = route\nto = 3,0\n");
    press("4t1", "It digs to the slab under the cursor");
    press("\r", "task 2");
    see_field("to", "1,0");
    click_on("(remove this task)", 0, 0);
    see_no("task far");
    see("task 2");
    close_and_save();
    assert_holds("a.ini", "[task 2]\nkind = route\nto = 1,0\n");
}

Test(edit_fields, the_second_task_is_removed_and_the_first_stays)
{
    edit_text(FIELD "[task far]\nkind = route\nto = 3,0\n"
                    "[task near]\nkind = route\nto = 1,0\n");
    press("t18", "task near");
    press("\r", "task far");
    see_no("task near");
    see("task far");
}

Test(edit_fields, the_palette_opens_on_the_brush_and_enter_paints_nothing)
{
    edit_text("[map]\n@.~..\n");
    press("g6e", "> ~ ");
    see(" floor");
    assert_unseen("awake-eye");
    assert_unseen("hidden-spider");
    press("\r", "3,0 floor");
    see_no("Type a symbol");
    see("5x1  saved");
    press("ey", "Type a symbol");
    press("_", "3,0 pit");
    see_no("Type a symbol");
}

Test(edit_fields, a_dungeons_palette_has_slabs_and_makes_a_portal_neutral)
{
    edit_text(FIELD);
    press("e", "> # ");
    see(" gems");
    see(" heart");
    assert_unseen("roach");
    click_on(" entrance ", 1, 0);
    see("entrance neutral");
    press(" ", "2,0 entrance neutral");
    press("e", "Type a symbol");
    click_on(" door", 1, 0);
    press(" ", "2,0 door of owner 0");
    press("Oe", "Type a symbol");
    click_on(" bridge ", 1, 0);
    press(" ", "2,0 bridge of owner 1");
    press("~", "2,0 water");
    assert_unseen("water of owner");
    assert_unseen("water neutral");
}

Test(edit_fields, a_scroll_offers_the_text_that_it_has)
{
    edit_text("[map]\n@1.\n[legend]\n1 = scroll One\\ntwo\n");
    press("t", "What Beethro reads");
    see("One\\ntwo");
    press(" more\r", "unsaved");
    press("s", "Saved a.ini");
    assert_holds("a.ini", "One\\ntwo more");
}
