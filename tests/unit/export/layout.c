/* Where a small room lies in its padding, and how a walk is followed there. */
#include "level/drawn_levels.h"

#include "export/facing.h"
#include "export/retrace.h"

SUITE(export_layout);

#define WIDE "@....................................."

/* Frees the levels. */
static int column_of(Levels *levels, int room)
{
    Layout layout = layout_new(levels);
    int column = layout.origins[room].x;

    layout_free(&layout);
    levels_free(levels);
    return column;
}

Test(export_layout, a_small_room_moves_up_to_a_neighbour_that_has_no_padding)
{
    assert_int(column_of(side_by_side("@...", "@..."), 0), 17);
    assert_int(column_of(side_by_side("@...", WIDE), 0), 34);
    assert_int(column_of(side_by_side(WIDE, "@..."), 1), 0);
}

Test(export_layout, only_a_brained_queen_keeps_her_room_in_the_middle)
{
    assert_int(column_of(side_by_side(WIDE, "@.QB"), 1), 17);
    assert_int(column_of(side_by_side(WIDE, "@.Q."), 1), 0);
    assert_int(column_of(side_by_side(WIDE, "@.rB"), 1), 0);
}

Test(export_layout, a_small_room_moves_down_to_a_tall_neighbour)
{
    Levels *levels = begin_levels();
    Text tall = {0};

    text_add(&tall, "@");
    for (int y = 1; y < DROD_ROOM_HEIGHT; y++)
        text_add(&tall, "|.");
    add_room(levels, 0, 0, "@|.");
    add_room(levels, 0, 1, tall.chars);
    Layout layout = layout_new(levels);
    assert_int(layout.origins[0].y, 30);
    layout_free(&layout);
    levels_free(levels);
    text_free(&tall);
}

static DoorwayKind doorway_east_of(const char *drawing)
{
    Levels *levels = side_by_side(drawing, ".@|##");
    Layout layout = layout_new(levels);
    DoorwayKind kind = layout_doorway(&layout, 0, DIR_E, 0).kind;

    layout_free(&layout);
    levels_free(levels);
    return kind;
}

Test(export_layout, a_passage_needs_an_edge_on_which_nothing_can_change)
{
    assert_int(doorway_east_of("@.|##"), DOORWAY_PASSAGE);
    assert_int(doorway_east_of("@.|#%"), DOORWAY_STAIRS);
}

Test(export_layout, a_side_with_no_padding_keeps_its_doorway_despite_monsters)
{
    assert_int(doorway_east_of("@.|r#"), DOORWAY_STAIRS);
    assert_int(doorway_east_of(WIDE "|r#####################################"),
               DOORWAY_PASSAGE);
}

/* The roach kills him unless he comes in with his sword toward it. */
Test(export_layout, an_entrance_faces_a_way_from_which_the_room_is_won)
{
    Levels *levels = side_by_side("#X#|#@.|###|###", "####|.###|r###|###@");
    Walk none = {0};
    FacingChoice choice = {&none, journey_blank(levels, RULE_COUNT), 1000000,
                           NULL};

    assert_int(facing_choose(&choice, (Visit){1, {0, 1}, DIR_E, -1, 0}),
               DIR_SE);
    journey_free(choice.journey);
    levels_free(levels);
}

static Levels *one_room(const char *drawing)
{
    Levels *levels = begin_levels();

    add_room(levels, 0, 0, drawing);
    return levels;
}

typedef enum { SOLVER_HELPS, SOLVER_IS_OFF } Help;

/* Whether a walk through one or two rooms is made to fit other levels, with no
 * padding. A room that those lack has been left out. Frees both. */
static bool is_retraced(Levels *drawn, const char *moves, Levels *imported,
                        Help help)
{
    Hold hold = {.levels = drawn};
    Walk walk = walk_new(drawn, 0, moves_of(moves));
    atomic_bool cancel = help == SOLVER_IS_OFF;
    Exporter exporter = {
        .hold = &hold,
        .cancel = &cancel,
        .layout = {drawn, (Square[]){{0, 0}, {0, 0}}},
        .placed = (int[]){0, imported->rooms.count > 1 ? 1 : NO_ROOM},
        .walks = &walk};

    cr_assert(walk.stages.count);
    LIST_PUSH(exporter.out.rooms, (DrodRoom){.level = 0});
    int failed = retrace_walk(&exporter, 0, imported);
    free(exporter.out.rooms.items);
    walk_free(&walk);
    levels_free(imported);
    levels_free(drawn);
    return failed == NO_ROOM;
}

Test(export_layout, the_solver_stands_in_where_the_walks_own_moves_fail)
{
    static const char open[] = "#####|#@.X#|#...#|#####";

    cr_assert(is_retraced(one_room(open), "66",
                          one_room("#####|#@#X#|#...#|#####"), SOLVER_HELPS));
    cr_assert(!is_retraced(one_room(open), "66",
                           one_room("#####|#@#X#|#.#.#|#####"), SOLVER_HELPS));
}

#define AT_THE_EAST "....................................X@"

Test(export_layout, a_walk_that_fits_crosses_edges_without_the_solver)
{
    cr_assert(is_retraced(side_by_side(AT_THE_EAST, "@X"), "66",
                          side_by_side(AT_THE_EAST, "@X"), SOLVER_IS_OFF));
}

Test(export_layout, a_trip_to_a_room_that_is_left_out_is_skipped)
{
    cr_assert(is_retraced(side_by_side("X@", "@."), "644", one_room("X@"),
                          SOLVER_HELPS));
}

Test(export_layout, stairs_do_not_finish_a_level_with_a_room_left_to_conquer)
{
    cr_assert(!is_retraced(one_room("X@"), "4", side_by_side("X@", "@r"),
                           SOLVER_HELPS));
}
