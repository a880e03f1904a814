#include "ui/view/map_picture.h"

#include "ui/view/paint.h"

static Cell slab_cell(Slab slab)
{ /* Whose it is must not be told by colour alone. */
    bool numbered =
        slab.owner != OWNER_NEUTRAL &&
        (slab.kind >= SLAB_HEART || (slab.owner && !canvas_has_colour()));

    return (Cell){.ground = INK_SLAB + slab.kind,
                  .owner = slab_kinds[slab.kind].ownable
                               ? INK_OWNER + slab.owner
                               : INK_PLAIN,
                  .tint = slab.marks ? INK_MARKED : INK_PLAIN,
                  .badge = numbered ? L'0' + slab.owner : 0};
}

Glyph slab_glyph(Slab slab)
{
    Cell cell = slab_cell(slab);

    return cell_glyph(&cell);
}

Sheet picture_of_map(const Map *map)
{
    Sheet sheet = sheet_new(map->width, map->height);

    EACH_SQUARE (at, map->width, map->height)
        *sheet_at(&sheet, at) = slab_cell(*map_slab(map, at));
    return sheet;
}

Ink how_ink(How how)
{
    return how == HOW_LEFT    ? INK_LEFT
           : how == HOW_RIGHT ? INK_RIGHT
                              : INK_TRAIL;
}

void picture_add_track(Sheet *sheet, Square before, Square at, Square after,
                       Ink ink)
{
    Cell *cell = sheet_at(sheet, at);

    cell->track = 0;
    cell->badge = 0;
    cell->sign_ink = INK_PLAIN;
    sheet_track(sheet, at, square_straight_steps(at, before) == 1 ? before : at,
                ink);
    sheet_track(sheet, at, square_straight_steps(at, after) == 1 ? after : at,
                ink);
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
    sheet_at(sheet, at)->badge = 0;
}

void picture_add_traveller(Sheet *sheet, Square at)
{
    sheet_mark(sheet, at, "@ ", "@ ", INK_TRAVELLER);
    sheet_at(sheet, at)->badge = 0;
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
