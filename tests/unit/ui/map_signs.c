/* The signs that are laid on a sheet, and on a dungeon's map. */
#include "unseen_screen.h"

#include "ui/view/map_picture.h"

SUITE(ui_map_signs);

static Sheet sheet;

static void finish(void)
{
    sheet_free(&sheet);
}

static void begin(Display display, const char *drawing)
{
    Dungeon *dungeon = draw_dungeon(drawing);

    finish();
    open_screen(display);
    sheet = picture_of_map(&dungeon->map);
    dungeon_free(dungeon);
}

Test(ui_map_signs, steps_join_into_ways_of_one_ink_and_lane, .fini = finish)
{
    sheet = sheet_new(6, 1);
    sheet_join(&sheet, AT(0, 0), AT(1, 0), INK_PATH);
    sheet_join(&sheet, AT(1, 0), AT(2, 0), INK_PATH);
    sheet_join(&sheet, AT(2, 0), AT(4, 0), INK_PATH);
    cr_assert(sheet.ways.count == 1 && sheet.ways.items[0].squares.count == 3);
    assert_int(sheet.cells[1].track, 1 << DIR_E | 1 << DIR_W);
    assert_int(sheet.cells[4].track, 0);
    sheet_add_step(&sheet, AT(2, 0), AT(3, 0), INK_BAD);
    sheet.lane = 1;
    sheet_add_step(&sheet, AT(3, 0), AT(4, 0), INK_BAD);
    sheet_add_step(&sheet, AT(5, 0), AT(4, 0), INK_BAD);
    assert_int(sheet.ways.count, 4);
}

Test(ui_map_signs, a_square_is_the_goal_of_two_zones_at_most, .fini = finish)
{
    begin(IN_ASCII, "h__");
    sheet_zone(&sheet, AT(1, 0), L'z', zone_ink(0));
    sheet_zone_goal(&sheet, AT(1, 0), L'a', zone_ink(0));
    sheet_zone_goal(&sheet, AT(1, 0), L'b', zone_ink(1));
    sheet_zone_goal(&sheet, AT(1, 0), L'c', zone_ink(2));
    assert_text(sheet_text(&sheet), "H0ab");
    cr_assert(sheet.cells[1].sign.style.emphasis & STYLE_REVERSE);
}

Test(ui_map_signs, owners_are_numbered_where_colour_fails, .fini = finish)
{
    begin(IN_ASCII, "hhfF?H|h____H");
    assert_text(sheet_text(&sheet), "H0H . . []H1|H         H");
    begin(WITHOUT_COLOUR, "hhfF?H");
    assert_text(sheet_text(&sheet), "♥0♥0∙ ∙1▪▪♥1");
}

Test(ui_map_signs, a_route_turns_and_dots_give_way_to_it, .fini = finish)
{
    RouteStep steps[] = {{.at = {1, 0}},
                         {.at = {2, 0}, .how = HOW_LEFT},
                         {.at = {2, 1}, .how = HOW_RIGHT},
                         {.at = {3, 1}},
                         {.at = {0, 0}},
                         {.at = {3, 0}}};
    RouteSteps route = {.items = steps, .count = COUNT_OF(steps)};

    begin(IN_UNICODE, "h___|____");
    picture_add_route(&sheet, &route, 3);
    picture_add_target(&sheet, AT(3, 0));
    picture_add_ghost(&sheet, &route, INK_GOOD);
    assert_text(sheet_text(&sheet), "♥0╶─┐ ><|    ╵ •");
    assert_int(sheet.cells[1].track_ink, INK_TRAIL);
    assert_int(sheet.cells[2].track_ink, INK_LEFT);
    assert_int(sheet.cells[6].track_ink, INK_RIGHT);
    assert_int(sheet.ways.count, 2);
}

Test(ui_map_signs, the_ring_is_the_rim_of_what_is_nearer, .fini = finish)
{
    begin(IN_ASCII, "h______|_______|_______|_______|_______");
    picture_add_ring(&sheet, AT(3, 2), 0, square_distance2);
    picture_add_ring(&sheet, AT(3, 2), 4, square_distance2);
    assert_text(sheet_text(&sheet), "H0|    oooooo|    oo  oo|    oooooo|");
}

Test(ui_map_signs, robots_leave_prints_behind_their_heads, .fini = finish)
{
    PlannerEvent events[] = {
        {PLANNER_ROBOT, {1, 0}, .how = HOW_LEFT, .round = 1},
        {PLANNER_ROBOT, {2, 0}, .how = HOW_RIGHT, .round = 1},
        {PLANNER_ROBOT, {3, 0}, .how = HOW_RIGHT, .round = 2},
        {PLANNER_ROBOT, {3, 0}, .how = HOW_LEFT, .round = 2},
        {PLANNER_ROBOT, {4, 0}, .how = HOW_LEFT, .round = 2},
        {PLANNER_ROBOT, {4, 0}, .how = HOW_RIGHT, .round = 2},
        {PLANNER_STOPPED, {5, 0}, .how = HOW_LEFT, .round = 2},
        {PLANNER_LOOKED, {8, 0}, .round = 2},
        {PLANNER_LOOKED, {9, 0}, .round = 3},
        {PLANNER_ROBOT, {7, 0}, .how = HOW_DIRECT, .round = 3},
        {PLANNER_ROBOT, {6, 0}, .how = HOW_RIGHT, .round = 3}};

    begin(IN_ASCII, "h_________");
    picture_add_robots(
        &sheet, &(PlannerEvents){.items = events, .count = COUNT_OF(events)});
    assert_text(sheet_text(&sheet), "H0l  rlrlrLxR +");
    cr_assert(sheet.cells[6].sign.style.emphasis & STYLE_REVERSE);
    assert_int(sheet.cells[8].tint, INK_SHADE + 3);
    assert_int(sheet.cells[9].tint, INK_SHADE);
}
