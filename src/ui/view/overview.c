/* With colour, each character is two square dots, one above the other. Without,
 * it is the first column of one glyph. */
#include "ui/view/map_picture.h"

/* Where the picture goes, in dots: two to a row. */
static Box dots_for(Box box, Square size)
{
    int width = int_min(int_min(box.width, 2 * size.x),
                        2 * box.height * size.x / size.y);
    int height = int_max(2, width * size.y / size.x);

    /* Whole dots a slab look tidier than one and a bit. */
    if (width > size.x && width < 2 * size.x) {
        width = size.x;
        height = size.y;
    }
    Box dots = box_centred(box, int_max(width, 1), (height + 1) / 2);
    dots.height = int_min(height, 2 * box.height);
    return dots;
}

static const Glyph *best_glyph(const Sheet *sheet, const uint8_t *ranks,
                               Box dots, Square dot, int tall)
{
    Square first = {
        dot.x * sheet->width / dots.width,
        int_min(dot.y * sheet->height / dots.height, sheet->height - 1)};
    Square end = {
        (dot.x + 1) * sheet->width / dots.width,
        int_min((dot.y + tall) * sheet->height / dots.height, sheet->height)};
    int best = first.y * sheet->width + first.x;

    EACH_SQUARE (offset, end.x - first.x, end.y - first.y) {
        int index = (first.y + offset.y) * sheet->width + first.x + offset.x;
        best = ranks[index] > ranks[best] ? index : best;
    }
    return &sheet->glyphs[best];
}

static int16_t colour_of(const Glyph *glyph)
{
    bool faint = glyph->style.fore == NO_COLOUR || glyph->chars[0] == L'░' ||
                 glyph->chars[0] == L'∙' || glyph->chars[0] == L'@' ||
                 glyph->chars[0] == L'>';
    return (int16_t)(faint ? glyph->style.back : glyph->style.fore);
}

void overview_draw(Box box, Sheet *sheet, const uint8_t *ranks)
{
    Box dots = dots_for(box, (Square){sheet->width, sheet->height});

    EACH_SQUARE (at, dots.width, (dots.height + 1) / 2) {
        Square dot = {at.x, 2 * at.y};
        const Glyph *whole = best_glyph(sheet, ranks, dots, dot, 2);
        if (canvas_has_shades() && canvas_has_unicode() &&
            whole->chars[0] != L'@' && whole->chars[0] != L'>')
            canvas_put(
                dots.x + at.x, dots.y + at.y, L'▀',
                (Style){colour_of(best_glyph(sheet, ranks, dots, dot, 1)),
                        colour_of(best_glyph(sheet, ranks, dots,
                                             square_step(dot, DIR_S), 1)),
                        0});
        else
            canvas_put(dots.x + at.x, dots.y + at.y, whole->chars[0],
                       whole->style);
    }
    free(sheet->glyphs);
}

Square overview_square(Box box, Square size, Square on_screen)
{
    Box dots = dots_for(box, size);
    Square dot = {on_screen.x - dots.x, 2 * (on_screen.y - dots.y)};

    return square_within(dot, dots.width, dots.height)
               ? (Square){dot.x * size.x / dots.width,
                          dot.y * size.y / dots.height}
               : NOWHERE;
}
