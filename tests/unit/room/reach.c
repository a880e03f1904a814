/* Where Beethro could ever stand, walk and strike. */
#include "support.h"

#include "room/reach.h"

SUITE(room_reach);

/* Both on the drawing and on a board. `expected` has a + where he could. */
static void assert_may_stand(const char *row, const char *expected)
{
    Room *room = draw_room(row);
    Workspace *workspace = workspace_alone(room);

    EACH_SQUARE (at, room->width, 1) {
        assert_int(room_may_be_stood_on(room, at), expected[at.x] == '+');
        assert_int(board_may_open(&workspace->board, cell_at(at)),
                   expected[at.x] == '+');
    }
    cr_assert(
        !board_may_open(&workspace->board, cell_at((Square){room->width, 0})));
    workspace_free(workspace);
    room_free(room);
}

Test(room_reach, he_could_stand_on_whatever_is_open_or_can_open)
{
    assert_may_stand("@.X,'%+/GRUKt!<r", "++++++++++++++++");
    assert_may_stand("@#~_oOsw", "+-------");
}

Test(room_reach, a_dig_makes_a_place_to_stand_but_moves_no_orb)
{
    assert_may_stand("@#~#~|[digs]|7 = 1,0 2,0", "+++--");
    cr_assert(!tile_may_be_stood_on((Tile){.terrain = EL_WALL, .item = EL_ORB},
                                    true));
    cr_assert(!tile_may_be_stood_on(
        (Tile){.terrain = EL_YELLOW_DOOR, .item = EL_OBSTACLE}, false));
}

static void assert_walks(const char *drawing, Square from, Reach reach,
                         int squares)
{
    Room *room = draw_room(drawing);
    Workspace *workspace = workspace_alone(room);
    Bitboard walkable;
    int marked = 0;

    assert_int(reach_by_foot(&workspace->board, from, reach, &walkable),
               squares);
    EACH_SQUARE (at, room->width, room->height)
        if (bitboard_has(&walkable, at))
            marked++;
    assert_int(marked, squares);
    workspace_free(workspace);
    room_free(room);
}

Test(room_reach, a_walk_stops_at_doors_arrows_and_stairs)
{
    assert_walks("@.+.#.", (Square){0, 0}, REACH_AS_IT_STANDS, 2);
    assert_walks("@.+.#.", (Square){0, 0}, REACH_ONCE_OPENED, 4);
    assert_walks("@>.<.", (Square){0, 0}, REACH_ONCE_OPENED, 3);
    assert_walks("@#.|#.#", (Square){0, 0}, REACH_AS_IT_STANDS, 3);
    assert_walks("@X..", (Square){0, 0}, REACH_AS_IT_STANDS, 2);
    assert_walks("@X..", (Square){1, 0}, REACH_AS_IT_STANDS, 4);
}

Test(room_reach, the_sword_strikes_the_eight_squares_round_him)
{
    Room *room = room_new(5, 5);
    Bitboard walkable = {{0}};

    bitboard_put(&walkable, (Square){2, 1}, true);
    Bitboard struck = reach_by_sword(room, &walkable);
    EACH_SQUARE (at, 5, 5)
        assert_int(bitboard_has(&struck, at),
                   square_distance(at, (Square){2, 1}) == 1);
    room_free(room);
}
