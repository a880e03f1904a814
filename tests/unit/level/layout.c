/* Which room lies where, and what edges, stairs and entrances lead to. */
#include "drawn_levels.h"

SUITE(level_layout);

#define assert_at(square, column, row) \
    cr_assert(square_equal(square, (Square){column, row}))

Test(level_layout, every_pattern_of_rooms_on_a_small_grid_is_found_and_joined)
{
    for (unsigned pattern = 1; pattern < 1U << 9; pattern++) {
        Levels *levels = begin_levels();
        int grid[5][5]; /* with a border */
        Square size = {0, 0};

        add_room(levels, 1, 1, "@");
        add_level(levels, "Two");
        EACH_SQUARE (at, 5, 5)
            grid[at.y][at.x] = NO_ROOM;
        EACH_SQUARE (at, 3, 3) {
            if (!(pattern & 1U << (3 * at.y + at.x)))
                continue;
            grid[at.y + 1][at.x + 1] = levels->rooms.count;
            add_room(levels, at.x, at.y, "@");
            size = (Square){int_max(size.x, at.x + 1), at.y + 1};
        }
        add_level(levels, "Three");
        add_room(levels, 2, 2, "@");
        assert_at(level_size(levels, 1), size.x, size.y);
        EACH_SQUARE (at, 3, 3) {
            int room = grid[at.y + 1][at.x + 1];
            assert_int(level_room_at(levels, 1, at), room);
            if (room == NO_ROOM)
                continue;
            int around[SIDES] = {grid[at.y][at.x + 1], grid[at.y + 1][at.x + 2],
                                 grid[at.y + 2][at.x + 1],
                                 grid[at.y + 1][at.x]};
            cr_assert_arr_eq(levels->rooms.items[room].neighbours, around,
                             sizeof around);
        }
        levels_free(levels);
    }
}

Test(level_layout, a_level_with_no_rooms_has_no_size)
{
    Levels *levels = begin_levels();

    assert_at(level_size(levels, 0), 0, 0);
    levels_free(levels);
    levels_free(NULL);
}

Test(level_layout, a_blank_is_bare_floor_with_beethro_in_the_middle)
{
    Room *blank = level_blank(13, 8);

    assert_at(room_extent(blank), 13, 8);
    assert_at(blank->start, 6, 4);
    assert_int(blank->facing, DIR_E);
    EACH_SQUARE (at, 13, 8)
        assert_int(tile_top(*room_tile(blank, at)), EL_FLOOR);
    room_free(blank);
}

Test(level_layout, a_title_is_found_in_any_case)
{
    Levels *levels = begin_levels();

    add_level(levels, "The Crypt");
    assert_int(levels_find_title(levels, "one"), 0);
    assert_int(levels_find_title(levels, "THE cRYPT"), 1);
    assert_int(levels_find_title(levels, "The"), -1);
    cr_assert_str_eq(level_title(levels, 1), "The Crypt");
    levels_free(levels);
}

Test(level_layout, only_a_required_room_that_is_there_is_required)
{
    char lacks[] = "mud";

    cr_assert(level_room_is_required(&(LevelRoom){.standing = ROOM_REQUIRED}));
    cr_assert(!level_room_is_required(&(LevelRoom){.standing = ROOM_OPTIONAL}));
    cr_assert(!level_room_is_required(&(LevelRoom){.standing = ROOM_SECRET}));
    cr_assert(!level_room_is_required(&(LevelRoom){.lacks = lacks}));
}

Test(level_layout, stairs_cover_a_rectangle_given_by_any_opposite_corners)
{
    static const char *const covered[] = {".....", ".....", ".XXX.", ".XXX.",
                                          "....."};
    static const Square corners[][2] = {
        {{1, 2}, {3, 3}}, {{3, 3}, {1, 2}}, {{3, 2}, {1, 3}}, {{1, 3}, {3, 2}}};

    for (int i = 0; i < COUNT_OF(corners); i++) {
        Stairs stairs = stairs_between(corners[i][0], corners[i][1]);
        EACH_SQUARE (at, 5, 5)
            assert_int(stairs_cover(stairs, at), covered[at.y][at.x] == 'X');
    }
    cr_assert(stairs_cover(ALL_STAIRS(0), (Square){0, 0}));
    cr_assert(stairs_cover(ALL_STAIRS(0), (Square){63, 63}));
}

Test(level_layout, stairs_go_by_the_first_line_and_else_to_the_next_level)
{
    Levels *levels = begin_levels();
    LevelRoom *room = add_room(levels, 0, 0, "@XXX");

    LIST_PUSH(room->stairs, (Stairs){{1, 0}, {1, 0}, 2, false});
    LIST_PUSH(room->stairs, (Stairs){{1, 0}, {2, 0}, END_OF_HOLD, false});
    add_level(levels, "Two");
    add_room(levels, 0, 0, "@X");
    add_level(levels, "Three");
    add_room(levels, 0, 0, "@X");
    assert_int(level_stairs_lead(levels, 0, (Square){1, 0}), 2);
    assert_int(level_stairs_lead(levels, 0, (Square){2, 0}), END_OF_HOLD);
    assert_int(level_stairs_lead(levels, 0, (Square){3, 0}), 1);
    assert_int(level_stairs_lead(levels, 1, (Square){1, 0}), 2);
    assert_int(level_stairs_lead(levels, 2, (Square){1, 0}), END_OF_HOLD);
    levels_free(levels);
}

Test(level_layout, only_the_side_that_neighbours_share_has_to_match)
{
    Levels *levels = side_by_side("@..|...", "@|.");

    add_room(levels, 0, 1, "@.|..");
    add_room(levels, 1, 1, "@");
    cr_assert(!level_sides_differ(levels, 0, DIR_E));
    cr_assert(!level_sides_differ(levels, 3, DIR_N));
    cr_assert(!level_sides_differ(levels, 0, DIR_W));
    cr_assert(level_sides_differ(levels, 0, DIR_S));
    cr_assert(level_sides_differ(levels, 3, DIR_W));
    assert_at(level_facing_square(levels, 0, DIR_S, 2, true), -1, -1);
    room_free(levels->rooms.items[2].room);
    levels->rooms.items[2].room = NULL;
    cr_assert(!level_sides_differ(levels, 0, DIR_S));
    cr_assert(!level_sides_differ(levels, 2, DIR_N));
    levels_free(levels);
}

Test(level_layout, the_facing_square_is_in_line_on_the_near_edge)
{
    Levels *levels = side_by_side("@...|....|....", "@.|..|..");

    add_room(levels, 0, 1, "@...|....");
    assert_at(level_facing_square(levels, 0, DIR_E, 2, false), 0, 2);
    assert_at(level_facing_square(levels, 1, DIR_W, 1, false), 3, 1);
    assert_at(level_facing_square(levels, 0, DIR_S, 3, false), 3, 0);
    assert_at(level_facing_square(levels, 2, DIR_N, 0, false), 0, 2);
    assert_at(level_facing_square(levels, 0, DIR_N, 0, false), -1, -1);
    levels_free(levels);
}

Test(level_layout, only_walls_pits_water_and_what_fills_a_square_refuse_him)
{
    for (const char *symbol = "#_~oOt.%+GRUK,'X<*r!m"; *symbol; symbol++) {
        char *east = xformat("%c@", *symbol);
        Levels *levels = side_by_side("@", east);
        bool refuses = strchr("#_~oOt", *symbol);

        assert_int(level_facing_square(levels, 0, DIR_E, 0, false).x,
                   refuses ? -1 : 0);
        assert_int(level_is_doorway(levels, 0, DIR_E, 0), !refuses);
        levels_free(levels);
        free(east);
    }
}

Test(level_layout, any_part_of_a_serpent_refuses_him_until_it_is_gone)
{
    Levels *levels = side_by_side("@|.|.", ".@|..|..");
    Room *east = levels->rooms.items[1].room;

    room_add_creature(east, (Square){0, 0}, EL_SERPENT, DIR_N);
    room_add_body(east, 0, DIR_S);
    for (int y = 0; y < 2; y++) {
        assert_int(level_obstacle(east, (Square){0, y}, false), EL_SERPENT);
        assert_int(level_obstacle(east, (Square){0, y}, true), EL_NONE);
        assert_at(level_facing_square(levels, 0, DIR_E, y, false), -1, -1);
        assert_at(level_facing_square(levels, 0, DIR_E, y, true), 0, y);
        cr_assert(level_is_doorway(levels, 0, DIR_E, y));
    }
    assert_at(level_facing_square(levels, 0, DIR_E, 2, false), 0, 2);
    cr_assert(!demo_can_start(east, &(Demo){.start = {0, 1}}));
    levels->entrances.items[0].room = 1;
    levels->entrances.items[0].at = (Square){0, 1};
    assert_at(level_entrance(levels, 0).at, 1, 0);
    levels_free(levels);
}

Test(level_layout, a_doorway_is_where_he_could_come_to_stand)
{
    static const bool expected[] = {true, false, true, false, true, false};
    Levels *levels =
        side_by_side("@.|.o|.+|.#|.#|[digs]|3 = 1,4", "@|.|.|.|.|.");

    for (int y = 0; y < COUNT_OF(expected); y++)
        assert_int(level_is_doorway(levels, 0, DIR_E, y), expected[y]);
    cr_assert(!level_is_doorway(levels, 0, DIR_W, 0));
    levels_free(levels);
}

Test(level_layout, an_entrance_falls_back_on_the_rooms_own_beethro)
{
    static const struct {
        Square given;
        int x;
    } cases[] = {{{-1, -1}, 1}, {{0, 0}, 0}, {{2, 0}, 1},
                 {{3, 0}, 1},   {{4, 0}, 4}, {{5, 0}, 1}};

    Levels *levels = begin_levels();

    add_room(levels, 0, 0, "#@otr")->room->facing = DIR_SW;
    for (int i = 0; i < COUNT_OF(cases); i++) {
        levels->entrances.items[0].at = cases[i].given;
        assert_at(level_entrance(levels, 0).at, cases[i].x, 0);
    }
    assert_int(level_entrance(levels, 0).facing, DIR_SW);
    levels->entrances.items[0].facing = DIR_N;
    assert_int(level_entrance(levels, 0).facing, DIR_N);
    levels_free(levels);
}

Test(level_layout, a_demo_cannot_start_outside_or_on_an_obstacle)
{
    Room *room = draw_room("o@.");

    cr_assert(demo_can_start(room, &(Demo){.start = NOWHERE}));
    cr_assert(demo_can_start(room, &(Demo){.start = {2, 0}}));
    cr_assert(!demo_can_start(room, &(Demo){.start = {0, 0}}));
    cr_assert(!demo_can_start(room, &(Demo){.start = {3, 0}}));
    room_free(room);
}
