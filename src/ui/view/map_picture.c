#include "ui/view/map_picture.h"

Glyph slab_glyph(Slab slab)
{
    const SlabInfo *kind = &slab_kinds[slab.kind];
    Glyph glyph = glyph_new(kind->glyph, kind->ascii, INK_SLAB + slab.kind);

    if (kind->ownable)
        glyph_tint(&glyph, INK_OWNER + slab.owner);
    /* Whose it is must not be told by colour alone. */
    if (slab.owner != OWNER_NEUTRAL &&
        (slab.kind >= SLAB_HEART || (slab.owner && !canvas_has_colour())))
        glyph.chars[1] = L'0' + slab.owner;
    if (slab.marks && slab.kind == SLAB_EARTH)
        glyph = glyph_new("▒▒", "xx", INK_MARKED);
    else if (slab.marks)
        glyph_tint(&glyph, INK_MARKED);
    return glyph;
}

Sheet picture_of_map(const Map *map)
{
    Sheet sheet = sheet_new(map->width, map->height);

    EACH_SQUARE (at, map->width, map->height)
        *sheet_at(&sheet, at) = slab_glyph(*map_slab(map, at));
    return sheet;
}

Ink how_ink(How how)
{
    return how == HOW_LEFT    ? INK_LEFT
           : how == HOW_RIGHT ? INK_RIGHT
                              : INK_TRAIL;
}

static unsigned side_toward(Square at, Square other)
{
    return square_distance2(at, other) == 1 ? 1U << square_toward(at, other) / 2
                                            : 0;
}

void picture_add_track(Sheet *sheet, Square before, Square at, Square after,
                       Ink ink)
{
    /* By the sides that it leaves through: north 1, east 2, south 4, west 8. */
    const wchar_t *lines =
        canvas_has_unicode() ? L"•╵╶└╷│┌├╴┘─┴┐┤┬┼" : L"*|-+||++-+-+++++";
    unsigned sides = side_toward(at, before) | side_toward(at, after);

    glyph_overlay(
        sheet_at(sheet, at),
        (Glyph){{lines[sides], sides & 2 ? lines[10] : L' '}, ink_style(ink)});
}

void picture_add_route(Sheet *sheet, const RouteSteps *steps, int count)
{
    for (int i = 0; i < count; i++) {
        const RouteStep *step = &steps->items[i];
        picture_add_track(sheet, step[-(i > 0)].at, step->at,
                          step[i + 1 < count].at, how_ink(step->how));
    }
}

void picture_add_target(Sheet *sheet, Square at)
{
    sheet_mark(sheet, at, "><", "><", INK_TARGET);
}

void picture_add_traveller(Sheet *sheet, Square at)
{
    sheet_mark(sheet, at, "@ ", "@ ", INK_TRAVELLER);
}

void picture_map_legend(Pen *pen, const Map *map)
{
    bool present[SLAB_KIND_COUNT] = {false};

    for (int i = 0; i < map_area(map); i++)
        present[map->slabs[i].kind] = true;
    for (SlabKind kind = 0; kind < SLAB_KIND_COUNT; kind++) {
        if (!present[kind])
            continue;
        if (pen->x + 3 + canvas_width(slab_kinds[kind].word) > pen->box.width)
            pen_break(pen);
        pen_glyph(pen, slab_glyph(slab_new(
                           kind, kind == SLAB_ENTRANCE ? OWNER_NEUTRAL : 0)));
        pen_printf(pen, INK_DIM, " %s", slab_kinds[kind].word);
        pen->x++;
    }
}
