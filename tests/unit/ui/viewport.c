/* Scales, scrolling, clicks and the ruler. */
#include "unseen_screen.h"

#include "ui/view/ruler.h"

SUITE(ui_viewport);

static Viewport placed(Scale wanted, Square size, Box space)
{
    Viewport viewport = {.wanted = wanted};

    viewport_fit(&viewport, size, space, space);
    viewport_place(&viewport, space,
                   &(Sheet){.width = size.x, .height = size.y});
    return viewport;
}

static Square clicked(const Viewport *viewport, Square at, Square pixel)
{
    return viewport_square(viewport, (Input){.at = at, .pixel = pixel});
}

Test(ui_viewport, large_squares_are_chosen_only_where_all_fit)
{
    Box exact = {0, 0, 24, 9}, narrow = {0, 0, 23, 9}, low = {0, 0, 24, 8};
    Viewport viewport = {0};

    open_screen(IN_UNICODE);
    viewport_fit(&viewport, AT(4, 3), narrow, low);
    assert_int(viewport.scale, SCALE_GLYPHS);
    cr_assert(!viewport_is_fine(&viewport));
    viewport_fit(&viewport, AT(4, 3), exact, low);
    assert_int(viewport.scale, SCALE_LARGE);
    viewport_fit(&viewport, AT(4, 3), low, exact);
    cr_assert(viewport_shows_labels(&viewport));
    cr_assert(!viewport_zoom(&viewport, 1) && viewport_zoom(&viewport, -1));
    assert_int(viewport.wanted, SCALE_SMALL);
    cr_assert(viewport_is_fine(&viewport) && !viewport_shows_labels(&viewport));
    cr_assert(viewport_zoom(&viewport, 1));
    assert_int(viewport.wanted, SCALE_FITTING);
    cr_assert(viewport_zoom(&viewport, -3) && !viewport_zoom(&viewport, -1));
    assert_square(viewport_extent(&viewport, AT(5, 5)), 5, 3);
    open_screen(IN_ASCII);
    assert_int(placed(SCALE_LARGE, AT(4, 3), exact).scale, SCALE_GLYPHS);
}

Test(ui_viewport, it_scrolls_as_little_as_it_must)
{
    open_screen(IN_UNICODE);
    Viewport viewport = placed(SCALE_GLYPHS, AT(30, 20), (Box){2, 1, 20, 6});

    viewport_follow(&viewport, AT(12, 8), 1);
    assert_square(viewport.origin, 4, 4);
    viewport_follow(&viewport, NOWHERE, 1);
    assert_square(clicked(&viewport, AT(7, 3), NOWHERE), 6, 6);
    assert_square(clicked(&viewport, AT(1, 3), NOWHERE), -1, -1);
    viewport_follow(&viewport, AT(0, 19), 9);
    assert_square(viewport.origin, 0, 14);
    viewport_centre(&viewport, AT(10, 2), AT(13, 8));
    assert_square(viewport.origin, 7, 14);
    viewport_centre(&viewport, AT(28, 2), AT(29, 7));
    assert_square(viewport.origin, 20, 2);
    assert_square(viewport_step(&viewport, AT(29, 0), DIR_NE), 29, 0);
    assert_square(viewport_step(&viewport, AT(0, 19), DIR_SW), 0, 19);
}

Test(ui_viewport, what_is_out_of_view_has_signs_at_the_edges)
{
    open_screen(IN_ASCII);
    Viewport viewport = placed(SCALE_GLYPHS, AT(9, 9), (Box){1, 0, 6, 5});
    Sheet sheet = sheet_of(9, 9, INK_OF(PIT));

    viewport.origin = AT(3, 2);
    sheet_at(&sheet, AT(0, 3))->figure.ink = INK_OF(ROACH);
    sheet_at(&sheet, AT(6, 5))->figure.ink = INK_OF(QUEEN);
    sheet_at(&sheet, AT(4, 8))->figure.ink = INK_OF(GOBLIN);
    sheet_at(&sheet, AT(3, 4))->figure.ink = INK_OF(BRAIN);
    sheet_at(&sheet, AT(0, 5))->figure.ink = INK_OF(SERPENT_BODY);
    viewport_draw(&viewport, &sheet);
    assert_shown(0, 0, 9, 5, "       ^|r|<B     >|       Q|    g  v");
    assert_int(shown_at(0, 1).style.fore, ink_style(INK_OF(ROACH)).fore);
    cr_assert(!sheet.cells);
    open_screen(IN_ASCII);
    sheet = sheet_of(9, 9, INK_OF(PIT));
    viewport.origin = AT(6, 4);
    viewport_draw(&viewport, &sheet);
    assert_shown(0, 0, 9, 5, "       ^||<||");
}

static const char *with_strips(Square origin)
{
    open_screen(IN_ASCII);
    Viewport viewport = placed(SCALE_GLYPHS, AT(3, 3), (Box){3, 2, 4, 2});

    viewport.origin = origin;
    for (Direction edge = DIR_N; edge < DIR_NONE; edge += 2) {
        Sheet strip = direction_dy(edge) ? sheet_of(3, 1, INK_OF(WALL))
                                         : sheet_of(1, 3, INK_OF(WALL));
        strip.cells[2].ground = INK_OF(WATER);
        viewport_draw_beside(&viewport, &strip, edge);
        cr_assert(!strip.cells);
    }
    return shown_in((Box){0, 0, 12, 6});
}

Test(ui_viewport, strips_stand_beside_the_edges_that_are_in_view)
{
    assert_text(with_strips(AT(0, 0)), "   ####||##|##||");
    assert_text(with_strips(AT(1, 1)), "||        ##|        ~~||   ##~~");
}

Test(ui_viewport, the_ruler_numbers_every_second_narrow_column_from_ten)
{
    Box space = {3, 0, 12, 3};

    open_screen(IN_UNICODE);
    Viewport viewport = placed(SCALE_GLYPHS, AT(30, 30), (Box){3, 1, 12, 2});
    viewport.origin = AT(8, 9);
    ruler_draw(&viewport, space);
    assert_shown(0, 0, 16, 3, "   8 9 10  12| 9|10");
    open_screen(IN_UNICODE);
    viewport.box.x = 2;
    ruler_draw(&viewport, viewport.box);
    assert_shown(0, 0, 16, 3, "||");
    viewport.origin.x = 0;
    ruler_draw(&viewport, viewport.box);
    assert_shown(0, 0, 16, 3, "| 9|10");
    open_screen(IN_UNICODE);
    viewport = placed(SCALE_LARGE, AT(30, 30), (Box){3, 1, 12, 3});
    viewport.origin = AT(10, 0);
    ruler_draw(&viewport, space);
    assert_shown(0, 0, 16, 4, "     10    11|| 0|");
}

Test(ui_viewport, the_ruler_takes_no_row_that_would_make_glyphs_scroll)
{
    Viewport viewport = {.scale = SCALE_GLYPHS};
    Box space = {0, 0, 10, 10};

    assert_box(ruler_leaves(&viewport, space, AT(5, 8)), 0, 0, 10, 10);
    assert_box(ruler_leaves(&viewport, space, AT(5, 9)), 0, 1, 10, 9);
    assert_box(ruler_leaves(&viewport, space, AT(5, 10)), 0, 0, 10, 10);
    assert_box(ruler_leaves(&viewport, space, AT(5, 11)), 0, 1, 10, 9);
    viewport.scale = SCALE_DOTS;
    assert_box(ruler_leaves(&viewport, space, AT(5, 30)), 0, 0, 10, 10);
}

#ifdef HAVE_CAIRO

Test(ui_viewport, a_picture_zooms_to_the_nearest_side)
{
    Box space = {0, 0, 30, 15};

    open_screen(WITH_PICTURES);
    Viewport viewport = placed(SCALE_FITTING, AT(10, 10), space);
    assert_int(viewport.side, 30);
    cr_assert(viewport_zoom(&viewport, 1) && viewport.side == 40);
    cr_assert(viewport_zoom(&viewport, 1) && viewport.side == 60);
    cr_assert(!viewport_zoom(&viewport, 1) && viewport.side == 60);
    cr_assert(viewport_zoom(&viewport, -1) && viewport.side == 40);
    cr_assert(viewport_zoom(&viewport, -1) && viewport.side == 30);
    assert_int(viewport.wanted, SCALE_FITTING);
    viewport_place(&viewport, (Box){0, 0, 24, 15},
                   &(Sheet){.width = 10, .height = 10});
    cr_assert(viewport.side == 24 && viewport_shows_labels(&viewport));
    assert_int(placed(SCALE_FITTING, AT(2, 2), space).side, 60);
    assert_int(placed(SCALE_FITTING, AT(60, 60), space).side, 10);
    assert_int(placed(SCALE_DOTS, AT(60, 60), space).side, 5);
    assert_square(placed(SCALE_LARGE, AT(60, 60), space).span, 5, 5);
}

Test(ui_viewport, a_click_on_a_picture_goes_by_its_pixel_or_its_middle)
{
    open_screen(WITH_PICTURES);
    Viewport viewport = placed(SCALE_FITTING, AT(3, 3), (Box){4, 2, 9, 5});

    /* Squares of 30 pixels, from 40,45. */
    assert_square(clicked(&viewport, AT(6, 3), AT(69, 74)), 0, 0);
    assert_square(clicked(&viewport, AT(7, 3), AT(70, 75)), 1, 1);
    assert_square(clicked(&viewport, AT(7, 5), NOWHERE), 1, 2);
    assert_square(clicked(&viewport, AT(12, 6), AT(129, 139)), 2, 2);
    ruler_draw(&viewport, (Box){0, 0, 20, 9});
    assert_shown(0, 1, 14, 6, "     0  1  2||  0|  1||  2");
    assert_box(ruler_leaves(&viewport, viewport.box, AT(3, 3)), 6, 3, 7, 4);
    assert_box(ruler_leaves(&viewport, ((Box){0, 0, 13, 7}), AT(3, 3)), 0, 0,
               13, 7);
}

Test(ui_viewport, a_small_picture_has_every_fifth_number)
{
    open_screen(WITH_PICTURES);
    Viewport viewport = placed(SCALE_FITTING, AT(8, 8), (Box){3, 1, 8, 4});

    ruler_draw(&viewport, (Box){0, 0, 20, 9});
    assert_shown(0, 0, 12, 5, "   0    5| 0|| 5|");
    assert_box(ruler_leaves(&viewport, viewport.box, AT(8, 8)), 3, 1, 8, 4);
}

#endif
