/* Draws each square as two characters, which any terminal can show. */
#include "ui/view/paint.h"

Glyph element_glyph(Element element)
{
    return glyph_new(elements[element].glyph, elements[element].ascii,
                     INK_ELEMENT + element);
}

Glyph direction_glyph(Direction way, Ink ink)
{
    static const char *const arrows[][2] = {
        {"↑", "^"}, {"↗", "/"}, {"→", ">"},  {"↘", "\\"}, {"↓", "v"},
        {"↙", "/"}, {"←", "<"}, {"↖", "\\"}, {"∘", "o"}};

    return glyph_new(arrows[way][0], arrows[way][1], ink);
}

/* What lies on a square takes the left column, and leaves the right to say what
 * is underneath, so that this is not told by colour alone. */
static void lay_on(Glyph *glyph, Glyph over)
{
    wchar_t under = glyph->chars[1];

    /* A solid block would take on the colour of what lies on it. */
    if (under == L'█')
        under = canvas_has_shades() ? L' ' : L'▐';
    glyph_overlay(glyph, over);
    if (over.chars[1] == L' ')
        glyph->chars[1] = under;
}

static Glyph ground_glyph(const Cell *cell)
{
    if (cell->ground < INK_SLAB)
        return element_glyph(ink_element(cell->ground));

    const SlabInfo *kind = &slab_kinds[cell->ground - INK_SLAB];
    Glyph glyph = cell->tint == INK_MARKED && kind == &slab_kinds[SLAB_EARTH]
                      ? glyph_new("▒▒", "xx", INK_MARKED)
                      : glyph_new(kind->glyph, kind->ascii, cell->ground);
    if (cell->owner)
        glyph_tint(&glyph, cell->owner);
    return glyph;
}

/* The straight ways of a set, as north 1, east 2, south 4 and west 8. */
static unsigned sides_of(unsigned ways)
{
    return (ways & 1) | (ways >> 1 & 2) | (ways >> 2 & 4) | (ways >> 3 & 8);
}

static Glyph track_glyph(const Cell *cell)
{
    const wchar_t *lines =
        canvas_has_unicode() ? L"•╵╶└╷│┌├╴┘─┴┐┤┬┼" : L"*|-+||++-+-+++++";
    unsigned sides = sides_of(cell->track);

    return (Glyph){{lines[sides], sides & 2 ? lines[10] : L' '},
                   ink_style(cell->track_ink)};
}

static void add_sword(Glyph *glyph, const Cell *cell)
{
    static const char *const blades[][2] = {
        {"↑", "|"}, {"↗", "/"},   {"→", "-"},   {"↘", "\\"},
        {"↓", "|"}, {" ↙", " /"}, {"←─", "--"}, {" ↖", " \\"}};
    Glyph blade = glyph_new(blades[cell->sword.facing][0],
                            blades[cell->sword.facing][1], cell->sword.ink);
    Element item = ink_element(cell->things[THING_ITEM]);

    /* These are still worth seeing under the sword. */
    if (item == EL_ORB || element_is_potion(item))
        blade = (Glyph){{glyph->chars[0], blade.chars[blade.chars[0] == L' ']},
                        blade.style};
    lay_on(glyph, blade);
}

static Glyph figure_glyph(Figure figure)
{
    const wchar_t *lines =
        canvas_has_unicode() ? L" ╹╺┗╻┃┏ ╸┛━ ┓" : L" zz+z|+ z+- +";
    Element kind = ink_element(figure.ink);
    Glyph glyph = kind ? element_glyph(kind) : glyph_new("@", "@", figure.ink);
    unsigned sides = sides_of(figure.joins);

    if (elements[kind].part_of)
        glyph.chars[0] = lines[sides];
    if (figure.joins)
        glyph.chars[1] = sides & 2 ? lines[10] : L' ';
    else if (elements[kind].sleeps)
        glyph.chars[1] =
            canvas_has_unicode()
                ? direction_glyph(figure.facing, INK_PLAIN).chars[0]
                : L"89632147"[figure.facing];
    else if ((!kind || elements[kind].armed) && figure.facing == DIR_E)
        glyph.chars[1] = canvas_has_unicode() ? L'─' : L'-';
    return glyph;
}

/* Whether the ground can be told without its characters, and has nothing on it.
 */
static bool is_bare(const Cell *cell)
{
    Element ground = ink_element(cell->ground);

    for (Thing thing = 0; thing < THING_COUNT; thing++)
        if (cell->things[thing])
            return false;
    return ground == EL_FLOOR || (canvas_has_shades() && !cell->tint &&
                                  (ground == EL_WATER || ground == EL_WALL));
}

static void add_reading(Glyph *glyph, const Cell *cell)
{
    Glyph reading = {{cell->reading[0], cell->reading[1]},
                     ink_style(cell->reading_ink)};

    reading.style.back = NO_COLOUR;
    if (!cell->sign_ink && is_bare(cell))
        glyph_overlay(glyph, reading);
    else
        glyph->chars[1] = reading.chars[0];
}

Glyph cell_glyph(const Cell *cell)
{
    Glyph glyph = ground_glyph(cell);

    if (cell->has_remains)
        lay_on(&glyph, glyph_new("∴", "\"", INK_REMAINS));
    for (Thing thing = 0; thing < THING_COUNT; thing++)
        if (cell->things[thing])
            lay_on(&glyph,
                   thing == THING_ITEM && cell->swell
                       ? glyph_new("▪", "*", cell->things[thing])
                       : element_glyph(ink_element(cell->things[thing])));
    if (cell->tint)
        glyph_tint(&glyph, cell->tint);
    /* In a room, a line is too fine for this scale, and a sign stands for it.
     */
    if (cell->track_ink && cell->ground >= INK_SLAB)
        glyph_overlay(&glyph, track_glyph(cell));
    if (cell->sign_ink)
        glyph_overlay(&glyph, cell->sign);
    if (cell->reading[0])
        add_reading(&glyph, cell);
    if (cell->sword.ink)
        add_sword(&glyph, cell);
    if (cell->figure.ink)
        (canvas_has_shades() ? glyph_overlay
                             : lay_on)(&glyph, figure_glyph(cell->figure));
    if (cell->badge) {
        /* A blade that points west leans into the column that this takes. */
        if (cell->sword.ink && !cell->figure.ink && glyph.chars[0] == L' ')
            glyph.chars[0] = glyph.chars[1];
        glyph.chars[1] = cell->badge;
        if (cell->badge_ink)
            glyph_tint(&glyph, cell->badge_ink);
    }
    if (cell->highlight)
        glyph_tint(&glyph, cell->highlight);
    if (cell->has_cursor)
        glyph_point_at(&glyph);
    return glyph;
}

void paint_glyphs(Box box, const Sheet *sheet, Window window)
{
    Pen pen = pen_in(box);

    EACH_SQUARE (at, window.count.x, window.count.y)
        pen_glyph(&pen, cell_glyph(sheet_cell(
                            sheet, (Square){window.first.x + at.x,
                                            window.first.y + at.y})));
}
