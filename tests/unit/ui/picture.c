/* True pictures, from art of plain shapes. */
#include "unseen_screen.h"

#ifdef HAVE_CAIRO

#include "ui/view/picture.h"

SUITE(ui_picture);

enum { SIDE = 40, ACROSS = 3, WIDTH = SIDE * ACROSS, RED = 0xff0000 };

static uint32_t pixels[WIDTH][WIDTH];
static Sheet sheet;
static char *folder;

#define CELL(x, y) sheet_at(&sheet, AT(x, y))

/* With no fonts to be found, cairo uses its own, the same on every machine. */
static void hide_fonts(void)
{
    folder = enter_scratch_folder();
    char *path = xformat("%s/fonts.conf", folder);
    FILE *file = fopen(path, "w");

    cr_assert(file);
    fputs("<fontconfig><cachedir>.</cachedir></fontconfig>\n", file);
    fclose(file);
    setenv("FONTCONFIG_FILE", path, 1);
    free(path);
}

static void finish(void)
{
    leave_scratch_folder(folder);
    sheet_free(&sheet);
    art_free(&art);
    /* The fonts that cairo keeps would pass for leaks. */
    cairo_debug_reset_static_data();
}

static void clear_sheet(void)
{
    sheet_free(&sheet);
    open_screen(IN_UNICODE);
    if (!folder)
        hide_fonts();
    sheet = sheet_of(ACROSS, ACROSS, INK_OF(FLOOR));
}

static Shape *add_shape(Ink ink, ShapeKind kind, Placement placement, Square a,
                        Square b)
{
    Shape shape = {kind, placement, .paint = {PIGMENT_FIXED, RED, 0, 100}};

    LIST_PUSH(shape.points, a);
    LIST_PUSH(shape.points, b);
    LIST_PUSH(art.of[ink].shapes, shape);
    return &art.of[ink].shapes.items[art.of[ink].shapes.count - 1];
}

/* Along the north side of the square, a fifth of it deep. */
static Shape *add_bar(Ink ink, Placement placement)
{
    return add_shape(ink, SHAPE_BOX, placement, AT(-20, -50), AT(20, -30));
}

static void paint_at(int side)
{
    cairo_surface_t *surface = cairo_image_surface_create_for_data(
        (unsigned char *)pixels, CAIRO_FORMAT_RGB24, WIDTH, WIDTH,
        sizeof *pixels);
    cairo_t *cairo = cairo_create(surface);

    set_colour(cairo, ink_back_rgb(INK_OF(FLOOR)), 1);
    cairo_paint(cairo);
    picture_paint(cairo, &sheet, (Window){{0, 0}, {ACROSS, ACROSS}}, side);
    cairo_destroy(cairo);
    cairo_surface_destroy(surface);
}

static uint32_t rgb_at(int x, int y)
{
    return pixels[y][x] & 0xffffff;
}

static bool is_inked(int x, int y)
{
    return rgb_at(x, y) != ink_back_rgb(INK_OF(FLOOR));
}

/* A '#' for each square that has more than floor, away from its edges. */
static const char *inked_squares(int side)
{
    static char marks[sizeof "...|...|..."];

    strcpy(marks, "...|...|...");
    paint_at(side);
    EACH_SQUARE (at, side * ACROSS, side * ACROSS)
        if (int_min(at.x % side, at.y % side) >= side / 5 &&
            int_max(at.x % side, at.y % side) < side - side / 5 &&
            is_inked(at.x, at.y))
            marks[at.y / side * (ACROSS + 1) + at.x / side] = '#';
    return marks;
}

/* Those of a square's sides that have a red bar. */
static const char *barred_sides(int x, int y)
{
    static const Square spots[] = {{20, 4}, {36, 20}, {20, 36}, {4, 20}};
    static char sides[5];
    int count = 0;

    paint_at(SIDE);
    for (int i = 0; i < 4; i++)
        if (rgb_at(x * SIDE + spots[i].x, y * SIDE + spots[i].y) == RED)
            sides[count++] = "nesw"[i];
    sides[count] = '\0';
    return sides;
}

static bool shows(Cell cell, int side)
{
    clear_sheet();
    cell.ground = INK_OF(FLOOR);
    *CELL(1, 1) = cell;
    return inked_squares(side)[5] == '#';
}

#define SHOWS(side, ...) shows((Cell){__VA_ARGS__}, side)

Test(ui_picture, ground_has_edges_where_another_begins, .fini = finish)
{
    Ink rock = INK_SLAB + SLAB_ROCK, room = INK_SLAB + SLAB_ROOM;

    clear_sheet();
    add_bar(rock, PLACED_EDGE);
    add_bar(room, PLACED_EDGE);
    add_bar(INK_OF(WALL), PLACED_EDGE);
    CELL(1, 1)->ground = rock;
    CELL(1, 0)->ground = INK_OF(WALL);
    CELL(2, 1)->ground = INK_SLAB + SLAB_GOLD;
    CELL(0, 1)->ground = CELL(0, 2)->ground = CELL(1, 2)->ground = room;
    CELL(1, 2)->owner = INK_OWNER;
    assert_text(barred_sides(1, 1), "sw");
    assert_text(barred_sides(1, 0), "ew");
    assert_text(barred_sides(0, 2), "e");
    assert_text(barred_sides(0, 1), "ne");
}

Test(ui_picture, things_turn_join_and_swell, .fini = finish)
{
    clear_sheet();
    add_bar(INK_OF(TAR), PLACED_JOIN);
    add_bar(INK_OF(ARROW_W), PLACED_ONCE);
    add_bar(INK_SWORD, PLACED_ONCE);
    add_bar(INK_OF(ROACH), PLACED_ONCE);
    art.of[INK_OF(ARROW_W)].turns = art.of[INK_SWORD].turns = true;
    for (int x = 0; x < ACROSS; x++)
        CELL(x, 0)->things[THING_ITEM] = INK_OF(TAR);
    CELL(2, 0)->swell = 50;
    CELL(0, 1)->things[THING_MARK] = INK_OF(ARROW_W);
    CELL(0, 1)->swell = 50;
    CELL(1, 1)->sword = (Figure){INK_OF(MIMIC), .facing = DIR_E};
    CELL(2, 2)->figure = (Figure){INK_OF(ROACH), DIR_E, DIR_NW, false, 0};
    assert_text(barred_sides(1, 0), "w");
    assert_text(barred_sides(0, 1), "w");
    assert_text(barred_sides(1, 1), "e");
    assert_text(barred_sides(2, 2), "n");
    CELL(2, 2)->figure.is_gliding = true;
    assert_text(barred_sides(2, 2), "");
    assert_int(rgb_at(80, 64), RED);
}

Test(ui_picture, shapes_have_owners_colours_and_outlines, .fini = finish)
{
    Ink room = INK_SLAB + SLAB_ROOM, orb = INK_OF(ORB);

    clear_sheet();
    add_bar(room, PLACED_ODD)->paint.pigment = PIGMENT_FORE;
    add_bar(INK_IMP, PLACED_ONCE)->paint.pigment = PIGMENT_FORE;
    add_bar(INK_REMAINS, PLACED_ONCE)->paint.light = 100;
    add_bar(INK_CURSOR, PLACED_ONCE)->paint.light = -100;
    add_shape(orb, SHAPE_OVAL, PLACED_ONCE, AT(0, 0), AT(40, 20));
    art.of[orb].is_outlined = true;
    *CELL(0, 0) = *CELL(1, 0) = (Cell){.ground = room, .owner = INK_OWNER + 1};
    *CELL(2, 0) = (Cell){.sign_ink = INK_IMP, .sign_owner = INK_OWNER + 2};
    CELL(0, 1)->has_remains = CELL(2, 1)->has_cursor = true;
    CELL(1, 1)->things[THING_ITEM] = orb;
    paint_at(SIDE);
    assert_int(rgb_at(20, 4), ink_back_rgb(room));
    assert_int(rgb_at(60, 4), ink_rgb(INK_OWNER + 1));
    assert_int(rgb_at(100, 4), ink_rgb(INK_OWNER + 2));
    assert_int(rgb_at(20, 44), 0xffffff);
    assert_int(rgb_at(100, 44), 0);
    assert_int(rgb_at(73, 60), RED);
    assert_int(rgb_at(60, 68), 0x101014);
    cr_assert(!is_inked(60, 72));
}

Test(ui_picture, ways_round_their_corners_and_keep_their_lanes, .fini = finish)
{
    clear_sheet();
    sheet_add_step(&sheet, AT(0, 0), AT(1, 0), INK_GOOD);
    sheet_add_step(&sheet, AT(1, 0), AT(2, 0), INK_GOOD);
    sheet_add_step(&sheet, AT(2, 0), AT(2, 1), INK_GOOD);
    sheet_add_step(&sheet, AT(0, 1), AT(1, 1), INK_PATH);
    sheet.lane = 2;
    sheet_add_step(&sheet, AT(0, 2), AT(1, 2), INK_BAD);
    paint_at(SIDE);
    for (int x = 18; x < 80; x++)
        assert_int(rgb_at(x, 20), ink_rgb(INK_GOOD));
    assert_int(rgb_at(97, 22), ink_rgb(INK_GOOD));
    assert_int(rgb_at(100, 58), ink_rgb(INK_GOOD));
    cr_assert(!is_inked(102, 18));
    cr_assert(is_inked(20, 60) && !is_inked(27, 60) && is_inked(34, 60));
    cr_assert(!is_inked(40, 100) && !is_inked(22, 106));
    assert_int(rgb_at(64, 106), ink_rgb(INK_BAD));
}

Test(ui_picture, tints_leave_a_gap_between_squares, .fini = finish)
{
    cr_assert(SHOWS(8, .tint = INK_BAD) && !is_inked(8, 8) && is_inked(9, 9));
    cr_assert(SHOWS(7, .highlight = INK_BAD) && is_inked(7, 7));
}

Test(ui_picture, lettering_needs_room_and_gives_way, .fini = finish)
{
    Glyph sign = {{L'H', L' '}, {1, NO_COLOUR, 0}};

    cr_assert(!SHOWS(SIDE, 0));
    cr_assert(SHOWS(8, .reading = {L'H'}) && !SHOWS(7, .reading = {L'H'}));
    cr_assert(SHOWS(8, .badge = L'H') && !SHOWS(7, .badge = L'H'));
    cr_assert(!SHOWS(SIDE, .badge = L'H', .badge_ink = INK_VACANT));
    cr_assert(SHOWS(24, .label = "8") && !SHOWS(23, .label = "8"));
    cr_assert(!SHOWS(23, .label = "8", .reading = {L'8', L' '}));
    cr_assert(!SHOWS(24, .label = " ", .reading = {L'8', L'8'}));
    cr_assert(!SHOWS(24, .label = "8", .figure.ink = INK_OF(ROACH)));
    cr_assert(SHOWS(8, .sign = sign, .sign_ink = INK_BAD));
    cr_assert(!SHOWS(7, .sign = sign, .sign_ink = INK_BAD));
    cr_assert(!SHOWS(24, .sign = sign, .sign_ink = INK_BAD, .label = " "));
    cr_assert(SHOWS(24, .sign = sign, .sign_ink = INK_PATH));
    cr_assert(
        SHOWS(24, .sign = sign, .sign_ink = INK_GOOD, .track_ink = INK_BAD));
    const Ink of_ways[] = {INK_BAD, INK_PATH, INK_ROUTE};
    for (int i = 0; i < COUNT_OF(of_ways); i++)
        cr_assert(!SHOWS(24, .sign = sign, .sign_ink = of_ways[i],
                         .track_ink = INK_BAD));
    sign.style.emphasis = STYLE_REVERSE;
    cr_assert(SHOWS(7, .sign = sign, .sign_ink = INK_BAD));
}

Test(ui_picture, a_note_goes_where_it_hides_least, .fini = finish)
{
    clear_sheet();
    sheet_note(&sheet, AT(1, 1), INK_GOOD, 8);
    assert_text(inked_squares(SIDE), "...|..#|...");
    CELL(2, 1)->figure.ink = INK_OF(ROACH);
    assert_text(inked_squares(SIDE), "...|#..|...");
    CELL(0, 1)->track_ink = INK_PATH;
    CELL(2, 0)->things[THING_ITEM] = INK_OF(ORB);
    CELL(0, 2)->sword.ink = INK_SWORD;
    assert_text(inked_squares(SIDE), "...|...|..#");
    sheet_note(&sheet, AT(1, 1), INK_GOOD, 8);
    assert_text(inked_squares(SIDE), "#..|...|..#");
    clear_sheet();
    sheet_note(&sheet, AT(2, 1), INK_GOOD, 8);
    assert_text(inked_squares(SIDE), "...|.#.|...");
}

#endif
