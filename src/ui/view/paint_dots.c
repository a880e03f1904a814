/* With colour, each character is two square dots, one above the other, or the
 * letter of a creature. Without, it is the first column of one glyph. */
#include "ui/view/paint.h"

#include "ui/term/colour.h"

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

/* Of the squares that share a dot, the highest shows. */
static int rank_of(const Cell *cell)
{
    static const uint8_t slabs[SLAB_KIND_COUNT] = {
        [SLAB_ROCK] = 1, [SLAB_WALL] = 1, [SLAB_WATER] = 2, [SLAB_LAVA] = 2,
        [SLAB_PATH] = 2, [SLAB_GOLD] = 3, [SLAB_FLOOR] = 3, [SLAB_BRIDGE] = 3,
        [SLAB_DOOR] = 3, [SLAB_ROOM] = 4, [SLAB_GEMS] = 5,  [SLAB_ENTRANCE] = 5,
        [SLAB_HEART] = 6};
    Element terrain = ink_element(cell->ground);

    if (cell->has_cursor)
        return 11;
    if (cell->sign_ink == INK_TRAVELLER ||
        elements[ink_element(cell->figure.ink)].armed)
        return 10;
    if (cell->sign_ink == INK_TARGET || cell->figure.ink)
        return 9;
    if (cell->sword.ink ||
        ((cell->track_ink || cell->sign_ink == INK_GOOD) && !terrain))
        return 7;
    if (!terrain)
        return cell->ground >= INK_SLAB &&
                       cell->ground < INK_SLAB + SLAB_KIND_COUNT
                   ? slabs[cell->ground - INK_SLAB]
                   : 0;
    if (terrain == EL_STAIRS)
        return 4;
    if (elements[terrain].door || cell->things[THING_ITEM])
        return 3;
    return terrain == EL_FLOOR ? 1 : 0;
}

/* The first square under a dot, along one side. Shrinking spares the edges,
 * which show a room's ways out. */
static int square_under(int dot, int dots, int squares)
{
    if (dot >= dots)
        return squares;
    return dots < squares && dots > 2 && dot
               ? 1 + (dot - 1) * (squares - 2) / (dots - 2)
               : dot * squares / dots;
}

static const Cell *best_cell(const Sheet *sheet, Box dots, Square dot, int tall)
{
    Square first = {square_under(dot.x, dots.width, sheet->width),
                    int_min(square_under(dot.y, dots.height, sheet->height),
                            sheet->height - 1)};
    Square end = {square_under(dot.x + 1, dots.width, sheet->width),
                  square_under(dot.y + tall, dots.height, sheet->height)};
    const Cell *best = sheet_cell(sheet, first);

    EACH_SQUARE (offset, end.x - first.x, end.y - first.y) {
        const Cell *cell =
            sheet_cell(sheet, (Square){first.x + offset.x, first.y + offset.y});
        if (rank_of(cell) > rank_of(best))
            best = cell;
    }
    return best;
}

static int16_t colour_of(const Cell *cell)
{
    Glyph glyph = cell_glyph(cell);
    bool faint = glyph.style.fore == NO_COLOUR || glyph.chars[0] == L'░' ||
                 glyph.chars[0] == L'∙' || glyph.chars[0] == L'≈';
    bool is_owners = cell->owner >= INK_OWNER && !cell->track_ink &&
                     glyph.style.fore == ink_colour(cell->owner);

    /* A dot has no shape, so a keeper's own is kept duller than any route. */
    if (is_owners && !faint && !cell->has_cursor &&
        ink_style(INK_PLAIN).back != NO_COLOUR)
        return colour_blend(glyph.style.fore, ink_style(INK_PLAIN).back, 35);
    return (int16_t)(cell->figure.ink && !cell->has_cursor
                         ? ink_colour(cell->figure.ink)
                     : faint && !cell->has_cursor ? glyph.style.back
                                                  : glyph.style.fore);
}

static bool needs_letter(const Cell *cell)
{
    return cell->has_cursor || cell->sign_ink == INK_TRAVELLER ||
           cell->sign_ink == INK_TARGET ||
           (cell->figure.ink &&
            !elements[ink_element(cell->figure.ink)].part_of);
}

void paint_dots(Box box, const Sheet *sheet)
{
    Box dots = dots_for(box, (Square){sheet->width, sheet->height});

    EACH_SQUARE (at, dots.width, (dots.height + 1) / 2) {
        Square dot = {at.x, 2 * at.y};
        const Cell *whole = best_cell(sheet, dots, dot, 2);
        Glyph glyph = cell_glyph(whole);
        if (canvas_has_shades() && canvas_has_unicode() && !needs_letter(whole))
            glyph = (Glyph){
                {L'▀'},
                {colour_of(best_cell(sheet, dots, dot, 1)),
                 colour_of(best_cell(sheet, dots, square_step(dot, DIR_S), 1)),
                 0}};
        /* An odd last row has nothing under it. */
        if (glyph.chars[0] == L'▀' && dot.y + 1 == dots.height)
            glyph.style.back = NO_COLOUR;
        canvas_put(dots.x + at.x, dots.y + at.y, glyph.chars[0], glyph.style);
    }
}

Square dots_square(Box box, Square size, Square on_screen)
{
    Box dots = dots_for(box, size);
    Square dot = {on_screen.x - dots.x, 2 * (on_screen.y - dots.y)};

    return square_within(dot, dots.width, dots.height)
               ? (Square){square_under(dot.x, dots.width, size.x),
                          square_under(dot.y, dots.height, size.y)}
               : NOWHERE;
}
