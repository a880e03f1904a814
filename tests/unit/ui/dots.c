/* A whole sheet shrunk to dots. */
#include "unseen_screen.h"

#include "ui/term/colour.h"

SUITE(ui_dots);

/* Four squares in one character: two in its upper dot, and two in its lower. */
static Glyph shrink(Cell first, Cell second, Cell lower)
{
    Cell cells[] = {first, second, lower, lower};

    paint_dots((Box){0, 0, 1, 1},
               &(Sheet){.width = 2, .height = 2, .cells = cells});
    return shown_at(0, 0);
}

static void assert_each_outranks_the_last(const Cell *cells, const char *signs)
{
    open_screen(IN_ASCII);
    for (int i = 1; signs[i]; i++) {
        assert_int(shrink(cells[i - 1], cells[i], cells[0]).chars[0], signs[i]);
        assert_int(shrink(cells[i], cells[i - 1], cells[0]).chars[0], signs[i]);
        assert_int(shrink(cells[0], cells[0], cells[i]).chars[0], signs[i]);
    }
}

Test(ui_dots, what_matters_most_in_a_room_shows)
{
    Ink floor = INK_OF(FLOOR);
    Cell cells[] = {{.ground = INK_OF(WALL), .track_ink = INK_PATH},
                    {.ground = floor},
                    {.ground = INK_OF(YELLOW_DOOR)},
                    {.ground = INK_OF(STAIRS)},
                    {.ground = floor, .sword = {INK_SWORD, .facing = DIR_E}},
                    {.ground = floor, .figure.ink = INK_OF(ROACH)},
                    {.ground = floor, .figure.ink = INK_OF(BEETHRO)},
                    {.ground = INK_OF(WATER), .has_cursor = true}};

    assert_each_outranks_the_last(cells, "#.+X-r@~");
    cells[2] = (Cell){.ground = floor, .things[THING_ITEM] = INK_OF(ORB)};
    assert_each_outranks_the_last(cells, "#.oX");
    assert_int(
        shrink(cells[0], (Cell){.ground = INK_OF(WATER)}, cells[0]).chars[0],
        '#');
}

Test(ui_dots, what_matters_most_on_a_map_shows)
{
    Ink path = INK_SLAB + SLAB_PATH;
    Cell cells[] = {
        {.ground = INK_SLAB + SLAB_EARTH},
        {.ground = INK_SLAB + SLAB_ROCK},
        {.ground = INK_SLAB + SLAB_WATER},
        {.ground = INK_SLAB + SLAB_GOLD},
        {.ground = INK_SLAB + SLAB_ROOM},
        {.ground = INK_SLAB + SLAB_GEMS},
        {.ground = INK_SLAB + SLAB_HEART},
        {.ground = path, .track_ink = INK_TRAIL, .track = 1 << DIR_E},
        {.ground = path, .sign_ink = INK_TARGET, .sign.chars = {L'>', L'<'}},
        {.ground = path,
         .sign_ink = INK_TRAVELLER,
         .sign.chars = {L'@', L' '}}};

    assert_each_outranks_the_last(cells, ":#~$[*H->@");
    cells[7] =
        (Cell){.ground = path, .sign_ink = INK_GOOD, .sign.chars = {L'+'}};
    assert_each_outranks_the_last(cells, ":#~$[*H+>");
}

Test(ui_dots, ground_is_two_dots_of_colour_and_creatures_are_letters)
{
    Cell floor = {.ground = INK_OF(FLOOR)}, water = {.ground = INK_OF(WATER)};
    Cell door = {.ground = INK_OF(RED_DOOR)}, other = floor;

    open_screen(IN_UNICODE);
    Glyph dots = shrink(floor, door, water);
    assert_int(dots.chars[0], L'▀');
    assert_int(dots.style.fore, ink_style(door.ground).fore);
    assert_int(dots.style.back, ink_style(water.ground).back);
    assert_int(shrink(floor, floor, door).style.fore,
               ink_style(floor.ground).back);
    other.figure.ink = INK_OF(SERPENT_BODY);
    assert_int(shrink(floor, other, floor).chars[0], L'▀');
    assert_int(shown_at(0, 0).style.fore, ink_style(other.figure.ink).fore);
    other.figure.ink = INK_OF(ROACH);
    assert_int(shrink(floor, other, floor).chars[0], 'r');
    other = (Cell){.ground = floor.ground, .has_cursor = true};
    assert_int(shrink(floor, other, floor).chars[0], L'∙');
    other = (Cell){.ground = floor.ground, .sign.chars = {L'>'}};
    other.sign_ink = INK_TARGET;
    assert_int(shrink(other, floor, floor).chars[0], '>');
    other.sign_ink = INK_TRAVELLER;
    assert_int(shrink(other, floor, floor).chars[0], '>');
    open_screen(WITHOUT_COLOUR);
    assert_int(shrink(door, door, door).chars[0], L'╪');
}

Test(ui_dots, a_keepers_land_is_duller_than_a_route)
{
    Cell room = {.ground = INK_SLAB + SLAB_ROOM, .owner = INK_OWNER};
    Cell earth = {.ground = INK_SLAB + SLAB_EARTH};

    open_screen(IN_UNICODE);
    int bright = ink_style(INK_OWNER).fore;
    Glyph dots = shrink(room, room, earth);
    assert_int(dots.style.fore,
               colour_blend(bright, ink_style(INK_PLAIN).back, 35));
    assert_int(dots.style.back, ink_style(earth.ground).back);
    room.track_ink = INK_OWNER;
    assert_int(shrink(room, room, earth).style.fore, bright);
    room = (Cell){.ground = INK_SLAB + SLAB_FLOOR, .owner = INK_OWNER};
    assert_int(shrink(room, room, earth).style.fore,
               ink_style(room.ground).back);
}

Test(ui_dots, an_odd_last_row_has_nothing_under_it)
{
    Sheet sheet = sheet_of(3, 3, INK_OF(WATER));

    open_screen(IN_UNICODE);
    paint_dots((Box){1, 1, 5, 4}, &sheet);
    assert_shown(0, 1, 7, 4, "|  ▀▀▀|  ▀▀▀|");
    assert_int(shown_at(2, 2).style.back, ink_style(INK_OF(WATER)).back);
    assert_int(shown_at(2, 3).style.back, ink_style(INK_PLAIN).back);
    sheet_free(&sheet);
}

Test(ui_dots, clicks_find_their_squares_and_shrinking_spares_the_edges)
{
    Box box = {10, 5, 4, 2};

    assert_square(dots_square(box, AT(2, 2), AT(11, 5)), 0, 0);
    assert_square(dots_square(box, AT(2, 2), AT(12, 6)), 1, 1);
    assert_square(dots_square(box, AT(4, 4), AT(13, 6)), 3, 2);
    assert_square(dots_square(box, AT(10, 10), AT(10, 5)), 0, 0);
    assert_square(dots_square(box, AT(10, 10), AT(11, 6)), 1, 5);
    assert_square(dots_square(box, AT(10, 10), AT(13, 5)), 9, 0);
    assert_square(dots_square(box, AT(10, 10), AT(14, 5)), -1, -1);
    assert_square(dots_square((Box){0, 0, 2, 1}, AT(8, 8), AT(1, 0)), 4, 0);
}
