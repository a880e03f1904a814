/* The file of shapes that pictures are drawn from. */
#include "support.h"

#include "config/art.h"
#include "files/ini/document.h"

SUITE(art);

/* Returns the faults. */
static char *read_art(Art *art, const char *text)
{
    Diagnostics faults = {0};
    Document *document = document_parse(text, strlen(text), &faults);

    art_read(art, document, &faults);
    document_free(document);
    return describe_diagnostics(&faults);
}

static const Drawing *drawing_of(const Art *art, Element element)
{
    return &art->of[INK_ELEMENT + element];
}

Test(art, a_shape_has_a_placement_a_paint_a_width_and_points)
{
    static Art art;
    char *faults = read_art(&art, "[roach goblin]\nturns = yes\n"
                                  "line = both back-30/50 7 1,2 -3,4 100,-100\n"
                                  "oval = FF8800+10 0,0 5,6\n");
    const Drawing *goblin = drawing_of(&art, EL_GOBLIN);
    const Shape *line = &goblin->shapes.items[0], *oval = line + 1;

    cr_assert_str_eq(faults, "");
    assert_int(drawing_of(&art, EL_ROACH)->shapes.count, 2);
    cr_assert(goblin->turns && !goblin->is_outlined);
    cr_assert(line->kind == SHAPE_LINE && line->placement == PLACED_BOTH);
    cr_assert(line->paint.pigment == PIGMENT_BACK);
    assert_int(line->paint.light, -30);
    assert_int(line->paint.opacity, 50);
    assert_int(line->width, 7);
    assert_int(line->points.count, 3);
    cr_assert(square_equal(line->points.items[1], (Square){-3, 4}));
    cr_assert(oval->placement == PLACED_ONCE && oval->paint.rgb == 0xff8800);
    assert_int(oval->paint.light, 10);
    assert_int(oval->paint.opacity, 100);
    free(faults);
    art_free(&art);
}

Test(art, a_later_section_replaces_the_drawing)
{
    static Art art;

    free(read_art(&art, "[roach]\nbox = red 0,0 1,1\nbox = red 0,0 2,2\n"));
    free(read_art(&art, "[roach]\noutline = yes\noval = gold 0,0 9,9\n"));
    assert_int(drawing_of(&art, EL_ROACH)->shapes.count, 1);
    cr_assert(drawing_of(&art, EL_ROACH)->is_outlined);
    art_free(&art);
}

Test(art, each_fault_is_named)
{
    static const char *const files[][2] = {
        {"box = red 0,0 1,1\n", "must come first"},
        {"[rooach]\n", "did you mean 'roach'"},
        {"[roach]\novel = red 0,0 1,1\n", "did you mean 'oval'"},
        {"[roach]\nbox = mauve 0,0 1,1\n", "'mauve' is no paint"},
        {"[roach]\nbox = red/101 0,0 1,1\n", "'red/101' is no paint"},
        {"[roach]\nbox = ff88 0,0 1,1\n", "'ff88' is no paint"},
        {"[roach]\nbox = red 0,0\n", "it takes two points"},
        {"[roach]\npolygon = red 0,0\n", "from 2 to 100 points"},
        {"[roach]\nring = red 0,0 1,1\n", "it needs a width"},
        {"[roach]\nbox = red 0, 0 1,1\n", "'0,' is no point"},
        {"[roach]\nbox = red 0,0 1;1\n", "is no point"},
        {"[roach]\nbox = red 0,101 1,1\n", "'0,101' is no point"},
        {"[roach]\nbox = red -101,0 1,1\n", "'-101,0' is no point"}};

    for (int i = 0; i < COUNT_OF(files); i++) {
        static Art art;
        char *faults = read_art(&art, files[i][0]);
        assert_contains(faults, files[i][1]);
        free(faults);
        art_free(&art);
    }
}

Test(art, the_shipped_file_draws_every_element_and_slab)
{
    static Art art;
    char *text = read_whole(SOURCE_FOLDER "/data/art.ini");
    char *faults = read_art(&art, text);

    cr_assert_str_eq(faults, "");
    for (Ink ink = INK_ELEMENT + EL_FLOOR; ink < INK_COUNT; ink++)
        cr_expect(art.of[ink].shapes.count, "%s", ink_word(ink).chars);
    free(faults);
    free(text);
    art_free(&art);
}
